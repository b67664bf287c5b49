"""What the passing of time does to a table. A worker asks when that is next due, and then what it is."""

from collections.abc import Callable

from domain.moves import Move
from domain.table.commands import Act, Command, DealLate, MarkAbsent, RestartClock
from domain.table.state import PLAYING, Table
from domain.table.waiting import about_to_be_absent

_READY = Move("ready")
_SKEW = 5_000
"""A wait that began further ahead than two servers' clocks can differ shows that the time was set back."""


def next_due(table: Table) -> int | None:
    return table.deadline or table.bots_at


def command_due(table: Table, now: int, up_since: int, stand_in_act: Callable[[int], Act]) -> Command | None:
    """What the clock calls for, if anything. `stand_in_act` chooses the move of a seat that is late.

    Nobody loses time in which they could not play: a wait that began before the server came up begins again.
    """
    due = next_due(table)
    if due is None:
        return None
    if not up_since <= _running_since(table) <= now + _SKEW:
        return RestartClock()
    if now < due:
        return None
    if absent := about_to_be_absent(table):
        return MarkAbsent(absent[0])
    seat = next((seat for seat in table.turn if table.seats[seat].player), None)
    if seat is None:
        return DealLate()
    if table.status != PLAYING or _READY in table.ruleset.choices(table.round, seat)[0]:
        return Act(seat, _READY, timed_out=True)
    return stand_in_act(seat)._replace(timed_out=True)


def _running_since(table: Table) -> int:
    if table.hurry and table.hurried:
        return table.hurry.at
    return table.wait_began if table.deadline else table.clock_started
