"""Events as a viewer may see them. What is not listed here or in a game's `show` stays secret."""

from collections.abc import Iterable
from itertools import chain, dropwhile
from typing import Any

from cardshed.domain.cards import nested_names
from cardshed.domain.events import (
    Entry,
    Event,
    OpeningSet,
    PhaseBegan,
    Readied,
    RoundEnded,
    TurnBegan,
    WentOut,
)
from cardshed.domain.moves import Json, Move, write_move
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.shuffle import commitment
from cardshed.domain.sight import ALL, SPECTATOR, Sight
from cardshed.domain.table import events as at_table
from cardshed.domain.table.checkpoints import seats_in
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import timestamp

_OPEN_FIELDS: dict[type[Event], tuple[str, ...]] = {
    TurnBegan: ("seat",),
    OpeningSet: ("seat",),
    PhaseBegan: ("phase",),
    Readied: ("seat",),
    WentOut: ("seat", "place"),
    at_table.SeedRevealed: ("seed",),
    at_table.Seated: ("seat", "name", "player", "bot", "stand_in"),
    at_table.Salted: ("seat", "salt"),
    at_table.Left: ("seat", "name", "bot", "reason", "player", "who"),
    at_table.SeatOpened: ("seat", "reason", "player", "who"),
    at_table.Returned: ("seat", "name", "player", "takes_over"),
    at_table.Reserved: ("seat", "name", "player"),
    at_table.ReservationEnded: ("seat", "name", "player", "reason"),
    at_table.InviteReplaced: (),
    at_table.HostChanged: ("host", "name"),
    at_table.Started: (),
    at_table.TimedOut: ("seat",),
    at_table.ClockRestarted: (),
    at_table.Finished: ("reason",),
    at_table.Abandoned: (),
    at_table.RematchOffered: ("seat", "name", "player", "game_id"),
}
_PAYMENT = ("from", "to", "points", "for")
_OPEN_SETUP = (
    *("game", "seats", "host", "rounds", "turn_seconds", "public", "hints"),
    *("style", "shuffle_seats", "bot_seconds", "match", "rated", "bots_after_seconds"),
    *("edition", "quitting_forfeits", "tournament", "stage"),
)


def sight_of(table: Table, player: str | None) -> Sight:
    """Whose cards a player sees in the entry that left the table like this."""
    seat = table.seat_of(player)
    return SPECTATOR if seat is None else seat


def show_entry(ruleset: Ruleset[Any], entry: Entry, sight: Sight) -> list[Json]:
    at = timestamp(entry.at)
    return [
        {"version": version, "type": event.type, "at": at, **_show(ruleset, event, sight)}
        for version, event in enumerate(entry.events, entry.version - len(entry.events) + 1)
    ]


def show_round(ruleset: Ruleset[Any], entries: Iterable[Entry], seat: int) -> list[Json]:
    """A bot's memory: one round's entries as seen from a seat, from `round_began` on."""
    shown = chain.from_iterable(show_entry(ruleset, entry, seat) for entry in entries)
    return list(dropwhile(lambda event: event["type"] != at_table.RoundBegan.type, shown))


def _show(ruleset: Ruleset[Any], event: Event, sight: Sight) -> Json:
    if type(event) in _OPEN_FIELDS:
        return {field: getattr(event, field) for field in _OPEN_FIELDS[type(event)]}
    match event:
        case RoundEnded():
            return {
                "places": list(event.places),
                "points": list(event.points),
                "stalemate": event.stalemate,
                "payments": [dict(zip(_PAYMENT, payment, strict=True)) for payment in event.payments],
            }
        case at_table.SeedCommitted():
            return {"commitment": commitment(event.seed)}
        case at_table.RoundBegan():
            lineup = [{"name": s.name, "player": s.player, "bot": s.bot} for s in seats_in(event.lineup)]
            return {"round": event.number, "opener": event.opener, "lineup": lineup}
        case at_table.SeatsRearranged():
            return {"order": list(event.order), "reason": event.reason}
        case at_table.Hurried():
            return {"seat": event.seat, "seats": list(event.seats), "deadline": timestamp(event.deadline)}
        case at_table.Created():
            return _show_setup(ruleset, event, sight)
    return ruleset.show_event(event, sight)


def _show_setup(ruleset: Ruleset[Any], setup: at_table.Created, sight: Sight) -> Json:
    shown = {field: getattr(setup, field) for field in _OPEN_SETUP}
    shown |= {"rules": dict(setup.rules), "preset": setup.deal is not None}
    if setup.deal is not None and sight == ALL:
        moves = ((seat, Move._make(move)) for seat, *move in setup.moves)
        shown["deal"] = {part: nested_names(cards) for part, cards in setup.deal.items()}
        shown["opener"] = setup.opener
        shown["moves"] = [
            {"seat": seat, "move": write_move(move, ruleset.moves[move.type])} for seat, move in moves
        ]
    return shown
