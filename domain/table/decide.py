"""From a command to its events, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from domain.events import Entry, Event, Readied, RoundEnded
from domain.refusals import IllegalMove, Invalid, Refused
from domain.rulesets import RULESETS
from domain.table import seats
from domain.table.commands import (
    Abandon,
    Act,
    Close,
    Command,
    DealNext,
    Join,
    Leave,
    Moment,
    Occupant,
    RestartClock,
    Start,
)
from domain.table.events import (
    Abandoned,
    ClockRestarted,
    Created,
    Finished,
    Salted,
    Seated,
    SeedCommitted,
    TimedOut,
)
from domain.table.evolve import empty_table
from domain.table.rounds import Draft, after_round, begin_round_if_ready
from domain.table.state import BETWEEN_ROUNDS, WAITING, Table


def create(setup: Created, occupants: Sequence[Occupant | None], moment: Moment) -> Entry:
    """A game's first entry. `None` leaves a seat open. A new game takes its `rules` from `Ruleset.new_rules`."""
    ruleset = RULESETS[setup.game]
    if setup.seats not in ruleset.players:
        raise Invalid("seats", f"{ruleset.title} takes {ruleset.players[0]} to {ruleset.players[-1]} players")
    players = [occupant.player for occupant in occupants if occupant and occupant.player]
    if len(set(players)) < len(players):
        raise Invalid("seats", "a player can take only one seat")
    rules = ruleset.played_under(setup.rules)
    ruleset.check_rules(rules)
    if setup.deal is not None:
        setup = replace(setup, deal=ruleset.preset(setup.deal, setup.seats, rules))
    draft = Draft(empty_table(setup, moment.at), moment)
    draft.add(setup, *(Seated(seat, *occupant) for seat, occupant in enumerate(occupants) if occupant))
    if setup.deal is None:
        draft.add(SeedCommitted(moment.seed))
    begin_round_if_ready(draft)
    return Entry(len(draft.events), moment.at, tuple(draft.events))


def decide(table: Table, command: Command, moment: Moment) -> Entry:
    if table.is_over:
        raise Refused("game_not_playing", "the game is over")
    events = _act(table, command, moment) if isinstance(command, Act) else _manage(table, command, moment)
    return Entry(table.version + len(events), moment.at, tuple(events))


def _act(table: Table, act: Act, moment: Moment) -> list[Event]:
    if table.status == WAITING:
        raise Refused("game_not_playing", "the cards are dealt once every seat is taken")
    if act.version not in (None, table.version):
        raise Refused("stale_version", "the game has gone on since you chose this move").adding(
            version=table.version
        )
    if table.status == BETWEEN_ROUNDS and act.move.type != "ready":
        raise Refused("game_not_playing", "the round is over: send ready for the next one")
    if act.seat not in table.turn:
        ready = act.move.type == "ready"
        raise Refused(
            "not_your_turn", "there is nothing to get ready for now" if ready else "it is not your turn"
        )
    draft = Draft(table, moment)
    if act.timed_out:
        if table.deadline is None or moment.at < table.deadline or not table.seats[act.seat].player:
            raise Refused("forbidden", "the seat's time has not run out")
        draft.add(TimedOut(act.seat))
    if table.status == BETWEEN_ROUNDS:
        draft.add(Readied(act.seat), *([Salted(act.seat, act.salt)] if act.salt else []))
        begin_round_if_ready(draft)
        return draft.events
    if act.move.type not in table.ruleset.moves or act.salt:
        raise IllegalMove("wrong_phase", "the round is still being played; ready and salt come after it")
    outcome = table.ruleset.decide(table.round, act.seat, act.move)
    if not isinstance(outcome[-1], RoundEnded):
        return draft.events + outcome
    draft.add(*outcome)
    after_round(draft)
    return draft.events


def _manage(
    table: Table, command: Join | Leave | Start | Close | DealNext | RestartClock | Abandon, moment: Moment
) -> list[Event]:
    draft = Draft(table, moment)
    match command:
        case Join():
            seats.join(draft, command)
        case Leave():
            seats.leave(draft, command)
        case Start(by):
            seats.start(draft, by)
        case Close(by):
            seats.require_host(table, by, "close the game")
            draft.add(Finished("closed"))
        case DealNext():
            if not table.can_deal:
                raise Refused("game_not_playing", "the table is not ready for a new round")
            begin_round_if_ready(draft)
        case RestartClock():
            draft.add(ClockRestarted())
        case Abandon():
            draft.add(Abandoned())
        case _:
            assert_never(command)
    return draft.events
