"""What a table needs next from anyone but its people, and when. Nothing on the agenda hides anything else."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from cardshed.domain.table.state import WAITING, Table

TIMEOUTS_TO_ABSENCE = 3
SEAT_LAPSES_AFTER = 15_000
"""How many milliseconds a waiting match keeps the seat of someone who has not been heard from."""
REMIND_AFTER = 60_000
"""People who are both at a slow table can trade moves without filling the feed."""
_DAY = 86_400_000


class Need(Enum):
    BOT_MOVE = auto()
    DEAL = auto()
    """Every seat is taken, and no person has to get ready."""
    TIMEOUT = auto()
    """A move is made for a person."""
    ABSENCE = auto()
    """A person counts as gone."""
    LATE_DEAL = auto()
    """Bots take the seats that are still open."""
    REMINDER = auto()
    """The feed says whom a slow table awaits. That is no event, so it stays on the agenda until the wait ends."""
    EXPIRY = auto()
    """An idle table is abandoned, or a game that is over is deleted."""


class Item(NamedTuple):
    at: int
    need: Need
    seat: int = 0
    """Whose move it is."""
    player: str = ""
    """Who will be absent."""


class Days(NamedTuple):
    """How long the operator keeps games."""

    idle_days: float = 7
    """Until an idle table is abandoned."""
    keep_days: float | None = None
    """Until a game that is over is deleted. None is for ever."""


def agenda(table: Table, days: Days | None = None, heard: Mapping[str, int] = {}) -> list[Item]:
    """Soonest first. `heard` says when those who wait at a match last gave a sign of life."""
    needs = _for_bots(table), _for_people(table), _for_match(table, heard), _for_feed(table)
    items = [] if table.is_over else [*chain(*needs)]
    if not items and days and (end := _expiry(table, days)):
        return [Item(end, Need.EXPIRY)]
    return sorted(items, key=attrgetter("at"))


def _for_bots(table: Table) -> Iterator[Item]:
    # A bot's time runs from the latest move, so that coming and going cannot put it off.
    for seat in table.turn:
        if table.seats[seat].bot:
            yield Item(table.moved_at + table.bot_milliseconds, Need.BOT_MOVE, seat)
    if table.can_deal:
        yield Item(table.at, Need.DEAL)


def _for_people(table: Table) -> Iterator[Item]:
    if (deadline := table.deadline) is None:
        return
    if not table.has_clock:
        yield from (Item(deadline, Need.ABSENCE, player=player) for player in table.hurried)
        return
    late = [(number, table.seats[number]) for number in table.turn if table.seats[number].player]
    # Those who go come first, or the timeout of the last who stays would deal them in again.
    for number, seat in sorted(late, key=lambda each: each[1].timeouts < TIMEOUTS_TO_ABSENCE - 1):
        need = Need.TIMEOUT if seat.timeouts < TIMEOUTS_TO_ABSENCE - 1 else Need.ABSENCE
        yield Item(deadline, need, number, seat.player or "")
    if not late:  # a tournament's other tables would wait too
        yield Item(table.at if table.setup.tournament else deadline, Need.LATE_DEAL)


def _for_match(table: Table, heard: Mapping[str, int]) -> Iterator[Item]:
    if not (table.setup.match and table.status == WAITING):
        return
    for member in table.roster:
        if member.player and not member.left and table.setup.edition >= 2:
            sat_down = min(member.last_here, table.at)  # the time may have been set back since
            last_sign = max(sat_down, table.clock_started, heard.get(member.player, 0))
            yield Item(last_sign + SEAT_LAPSES_AFTER, Need.ABSENCE, player=member.player)
    if table.bots_at is not None:
        yield Item(table.bots_at, Need.LATE_DEAL)


def _for_feed(table: Table) -> Iterator[Item]:
    if table.is_slow and (awaited := table.awaited):
        first_here = min(member.last_here for member in table.roster if member.player in awaited)
        yield Item(max(table.clock_started, first_here) + REMIND_AFTER, Need.REMINDER)


def _expiry(table: Table, days: Days) -> int | None:
    kept = days.keep_days if table.is_over else days.idle_days
    if kept and table.is_slow and not table.is_over:  # people have as long to come as they will have to move
        kept = max(kept, 1_000 * (table.setup.turn_seconds or 0) / _DAY)
    by_operator = (table.setup.imported_at or table.at) + round(kept * _DAY) if kept else None
    return min(filter(None, (by_operator, table.setup.expires_at)), default=None)
