"""State is the fold of events. Nothing here decides a rule, so a rule fix never changes a stored game."""

from collections.abc import Iterable
from typing import Any

from domain.events import Dealt, Entry, Event, PhaseBegan, Readied, RoundEnded, TurnBegan
from domain.rulesets import RULESETS
from domain.seating import put
from domain.table.events import (
    TABLE_EVENTS,
    Abandoned,
    ClockRestarted,
    Created,
    Finished,
    HostChanged,
    Left,
    RoundBegan,
    Salted,
    Seated,
    SeatOpened,
    SeedCommitted,
    SeedRevealed,
    Started,
    TimedOut,
)
from domain.table.state import ABANDONED, BETWEEN_ROUNDS, FINISHED, PLAYING, Seat, Table

_ABOUT_THE_TABLE = frozenset({*TABLE_EVENTS, Dealt, RoundEnded})
_STARTS_THE_CLOCK = frozenset({TurnBegan, PhaseBegan, RoundEnded, ClockRestarted})


def empty_table(created: Created, at: int) -> Table:
    ruleset = RULESETS[created.game]
    return Table(
        created, ruleset, ruleset.played_under(created.rules), created.host, (Seat(),) * created.seats, at
    )


def table_before(first: Entry) -> Table:
    """The empty table from which a game's fold starts."""
    created = first.events[0]
    assert isinstance(created, Created)
    return empty_table(created, first.at)


def fold(table: Table, entries: Iterable[Entry]) -> Table:
    for entry in entries:
        table = evolve(table, entry)
    return table


def evolve(table: Table, entry: Entry) -> Table:
    round, clock_started = table.round, table.clock_started
    for event in entry.events:
        kind = type(event)
        if kind in _ABOUT_THE_TABLE or (kind is Readied and table.status != PLAYING):
            table = _evolve_table(table._replace(round=round), event)
            round = table.round
        else:
            round = table.ruleset.evolve(round, event)
        if kind in _STARTS_THE_CLOCK:
            clock_started = entry.at
    return table._replace(version=entry.version, at=entry.at, round=round, clock_started=clock_started)


def _evolve_table(table: Table, event: Event) -> Table:
    match event:
        case Created() | Started() | TimedOut() | ClockRestarted():
            return table
        case SeedCommitted(seed):
            return table._replace(seed=seed)
        case SeedRevealed():
            return table._replace(seed=None)
        case Seated(seat, name, player, bot):
            return table._replace(seats=put(table.seats, seat, Seat(name, player, bot)))
        case Salted(seat, salt):
            return _change_seat(table, seat, salt=salt)
        case Readied(seat):
            return _change_seat(table, seat, ready=True)
        case Left(seat, name, bot):
            after = _change_seat(table, seat, name=name, player=None, bot=bot, stand_in=True)
            return after._replace(deserted=table.deserted or bool(table.people and not after.people))
        case SeatOpened(seat):
            return table._replace(seats=put(table.seats, seat, Seat()))
        case HostChanged(host):
            return table._replace(host=host)
        case RoundBegan(number, opener, host, seed, lineup):
            seats = tuple(Seat(*occupant, dealt_in=True) for occupant in lineup)
            return table._replace(
                status=PLAYING, number=number, opener=opener, host=host, seed=seed, seats=seats, places=()
            )
        case Dealt(deal):
            return table._replace(round=table.ruleset.new_round(deal, table.opener, table.rules))
        case RoundEnded(places, points):
            seats = tuple(
                seat._replace(score=seat.score + won) for seat, won in zip(table.seats, points, strict=True)
            )
            return table._replace(status=BETWEEN_ROUNDS, places=places, seats=seats)
        case Finished():
            return table._replace(status=FINISHED)
        case Abandoned():
            return table._replace(status=ABANDONED)
    raise TypeError(f"a table has no event {event.type}")


def _change_seat(table: Table, seat: int, **changes: Any) -> Table:
    return table._replace(seats=put(table.seats, seat, table.seats[seat]._replace(**changes)))
