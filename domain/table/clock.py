"""What is done when a deadline on the agenda passes."""

from collections.abc import Callable
from typing import NamedTuple

from cardshed.domain.moves import Move
from cardshed.domain.table.agenda import Item, Need
from cardshed.domain.table.commands import Act, Command, DealLate, MarkAbsent, RestartClock
from cardshed.domain.table.state import PLAYING, SLOW_SECONDS, Table

_READY = Move("ready")
_SKEW = 5_000
"""A wait that began further ahead than two servers' clocks can differ shows that the time was set back."""
LONGEST_GRACE = 12 * 3_600_000
"""It covers a night."""


class Outage(NamedTuple):
    """The latest time in which nobody could play."""

    ended: int = 0
    grace: int = 0
    """For how long after its end no slow clock runs out."""

    def end_of_wait(self, began: int, length: int, least: int) -> int:
        """A short wait begins again after the outage. A long one runs on, with the grace and `least` to spare."""
        return max(began + length, self.ended + min(length, self.grace + least))


NO_OUTAGE = Outage()


def command_due(
    table: Table, deadline: Item, now: int, outage: Outage, stand_in_act: Callable[[int], Act]
) -> Command | None:
    """What a deadline calls for, if anything yet. `stand_in_act` chooses the move of a seat that is late.

    Nobody loses time in which they could not play: a wait that began before the server came up begins again.
    A slow one would then never end, so it runs on, and only `with_grace` puts its end off.
    """
    since = _running_since(table)
    if since > now + _SKEW or (since < outage.ended and not _runs_slowly(table)):
        return RestartClock()
    if now < with_grace(table, deadline, outage).at:
        return None
    if deadline.need is Need.ABSENCE:
        return MarkAbsent(deadline.player)
    if deadline.need is Need.LATE_DEAL:
        return DealLate()
    if table.status != PLAYING or _READY in table.ruleset.choices(table.round, deadline.seat)[0]:
        return Act(deadline.seat, _READY, timed_out=True)
    return stand_in_act(deadline.seat)._replace(timed_out=True)


def with_grace(table: Table, item: Item, outage: Outage) -> Item:
    """Nobody's grace is longer than half their time."""
    if item.at != table.deadline or not _runs_slowly(table):
        return item
    grace = min((item.at - _running_since(table)) // 2, outage.grace)
    return item._replace(at=max(item.at, outage.ended + grace))


def _runs_slowly(table: Table) -> bool:
    return table.deadline is not None and table.deadline - _running_since(table) >= 1_000 * SLOW_SECONDS


def _running_since(table: Table) -> int:
    if table.hurry and table.hurried:
        return table.hurry.at
    return table.wait_began if table.deadline else table.clock_started
