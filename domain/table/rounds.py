"""How a round begins and ends."""

from hashlib import sha256

from cardshed.domain.events import Dealt, Entry, Event
from cardshed.domain.moves import Move
from cardshed.domain.refusals import Refused
from cardshed.domain.shuffle import shuffler
from cardshed.domain.table import checkpoints
from cardshed.domain.table.commands import Moment
from cardshed.domain.table.events import (
    Finished,
    RoundBegan,
    Seated,
    SeatOpened,
    SeatsRearranged,
    SeedCommitted,
    SeedRevealed,
)
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.state import MAX_ROUNDS as MAX_ROUNDS
from cardshed.domain.table.state import PLAYING, Table

MAX_EVENTS = 500_000
"""Checked before a deal, so a round is never cut short."""


class Draft:
    """A command's events so far, and the table as they leave it."""

    def __init__(self, table: Table, moment: Moment) -> None:
        self.table = table
        self.moment = moment
        self.events: list[Event] = []

    @property
    def is_too_long(self) -> bool:
        return self.moment.out_of_room or self.table.version >= MAX_EVENTS

    def add(self, *events: Event) -> None:
        if not events:
            return
        self.events += events
        self.table = evolve(self.table, Entry(self.table.version + len(events), self.moment.at, events))


def secret_from(seed: str, purpose: str) -> str:
    """Another secret, which tells nothing of the seed when it is made known."""
    return sha256(f"{purpose} {seed}".encode()).hexdigest()


def begin_round(draft: Draft) -> None:
    if draft.table.setup.shuffle_seats and not draft.table.number:
        draft.add(SeatsRearranged(_drawn_seats(draft.table), "shuffled"))
    table = draft.table
    setup, ruleset, number = table.setup, table.ruleset, table.number + 1
    if setup.deal and number == 1:
        deal, opener, past_moves = setup.deal, setup.opener, setup.moves
    else:
        assert table.seed is not None
        shuffle = shuffler(table.seed, [seat.salt for seat in table.seats])
        deal = ruleset.deal(shuffle, len(table.seats), table.rules)
        opener, past_moves = ruleset.opener(number, len(table.seats), _last_winner(table), table.round), ()
    lineup, roster = checkpoints.lineup_rows(table), checkpoints.roster_rows(table)
    invite = None if table.invite == setup.invite else table.invite
    draft.add(RoundBegan(number, opener, table.host, table.seed, lineup, roster, invite), Dealt(deal))
    draft.add(*ruleset.begin(deal, opener, table.rules))
    for seat, *move in past_moves:
        _repeat(draft, seat, Move._make(move))
    if draft.table.status != PLAYING:  # won at the deal
        after_round(draft)


def begin_round_if_ready(draft: Draft) -> None:
    if draft.table.can_deal:
        begin_round(draft)


def after_round(draft: Draft) -> None:
    table = draft.table
    if table.seed:
        draft.add(SeedRevealed(table.seed))
    if table.in_last_round:
        draft.add(Finished("played_out"))
    elif table.deserted:
        draft.add(Finished("deserted"))
    elif draft.is_too_long:
        draft.add(Finished("too_long"))
    else:
        draft.add(*(SeatOpened(number) for number, seat in enumerate(table.seats) if seat.stand_in))
        draft.add(SeedCommitted(draft.moment.seed))
        draft.add(
            *(Seated(number, *seat.reserved) for number, seat in enumerate(table.seats) if seat.reserved)
        )


def _drawn_seats(table: Table) -> tuple[int, ...]:
    assert table.seed is not None
    shuffle = shuffler(table.seed, [*(seat.salt for seat in table.seats), "seats"])
    return shuffle(tuple(range(len(table.seats))))


def _last_winner(table: Table) -> int | None:
    if 1 in table.places and table.seats[winner := table.places.index(1)].dealt_in:
        return winner
    return None


def _repeat(draft: Draft, seat: int, move: Move) -> None:
    if seat in draft.table.turn:
        draft.add(*draft.table.ruleset.decide(draft.table.round, seat, move))
        if draft.table.status == PLAYING:
            return
    raise Refused("invalid_request", "table-fork-moves")
