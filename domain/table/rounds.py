"""How a round begins and ends."""

from domain.events import Dealt, Entry, Event
from domain.moves import Move
from domain.refusals import Refused
from domain.shuffle import shuffler
from domain.table.commands import Moment
from domain.table.events import Finished, RoundBegan, SeatOpened, SeedCommitted, SeedRevealed
from domain.table.evolve import evolve
from domain.table.state import PLAYING, Table

MOST_ROUNDS = 1_000
MOST_EVENTS = 500_000
"""Checked before a deal, so a round is never cut short."""


class Draft:
    """A command's events so far, and the table as they leave it."""

    def __init__(self, table: Table, moment: Moment) -> None:
        self.table = table
        self.moment = moment
        self.events: list[Event] = []

    def add(self, *events: Event) -> None:
        self.events += events
        self.table = evolve(self.table, Entry(self.table.version + len(events), self.moment.at, events))


def begin_round(draft: Draft) -> None:
    table = draft.table
    setup, ruleset, number = table.setup, table.ruleset, table.number + 1
    if setup.deal and number == 1:
        deal, opener, past_moves = setup.deal, setup.opener, setup.moves
    else:
        assert table.seed is not None
        shuffle = shuffler(table.seed, [seat.salt for seat in table.seats])
        deal = ruleset.deal(shuffle, setup.seats, table.rules)
        opener, past_moves = ruleset.opener(number, setup.seats, _last_winner(table), table.round), ()
    lineup = tuple((seat.name or "", seat.player, seat.bot, seat.score) for seat in table.seats)
    draft.add(RoundBegan(number, opener, table.host, table.seed, lineup), Dealt(deal))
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
    if table.number == (table.setup.rounds or MOST_ROUNDS):
        draft.add(Finished("played_out"))
    elif table.deserted:
        draft.add(Finished("deserted"))
    elif table.version >= MOST_EVENTS:
        draft.add(Finished("too_long"))
    else:
        draft.add(*(SeatOpened(number) for number, seat in enumerate(table.seats) if seat.stand_in))
        draft.add(SeedCommitted(draft.moment.seed))


def _last_winner(table: Table) -> int | None:
    if 1 in table.places and table.seats[winner := table.places.index(1)].dealt_in:
        return winner
    return None


def _repeat(draft: Draft, seat: int, move: Move) -> None:
    if seat in draft.table.turn:
        draft.add(*draft.table.ruleset.decide(draft.table.round, seat, move))
        if draft.table.status == PLAYING:
            return
    raise Refused(
        "invalid_request", "the moves that lead to a fork must be in turn, and leave the round open"
    )
