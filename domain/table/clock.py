"""What is done when a deadline on the agenda passes."""

from collections.abc import Callable

from cardshed.domain.moves import Move
from cardshed.domain.table.agenda import Item, Need
from cardshed.domain.table.commands import Act, Command, DealLate, MarkAbsent, RestartClock
from cardshed.domain.table.state import PLAYING, Table

_READY = Move("ready")
_SKEW = 5_000
"""A wait that began further ahead than two servers' clocks can differ shows that the time was set back."""


def command_due(
    table: Table, deadline: Item, now: int, up_since: int, stand_in_act: Callable[[int], Act]
) -> Command | None:
    """What a deadline calls for, if anything yet. `stand_in_act` chooses the move of a seat that is late.

    Nobody loses time in which they could not play: a wait that began before the server came up begins again.
    """
    if not up_since <= _running_since(table) <= now + _SKEW:
        return RestartClock()
    if now < deadline.at:
        return None
    if deadline.need is Need.ABSENCE:
        return MarkAbsent(deadline.player)
    if deadline.need is Need.LATE_DEAL:
        return DealLate()
    if table.status != PLAYING or _READY in table.ruleset.choices(table.round, deadline.seat)[0]:
        return Act(deadline.seat, _READY, timed_out=True)
    return stand_in_act(deadline.seat)._replace(timed_out=True)


def _running_since(table: Table) -> int:
    if table.hurry and table.hurried:
        return table.hurry.at
    return table.wait_began if table.deadline else table.clock_started
