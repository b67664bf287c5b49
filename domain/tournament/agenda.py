"""What a tournament needs next from the server, and when. There is always something, so time alone ends it."""

from enum import Enum, auto
from typing import NamedTuple

from cardshed.domain.table.clock import NO_OUTAGE, Outage
from cardshed.domain.tournament.state import Tournament

PATIENCE = 300_000
"""For at least so many milliseconds, a stage that is due waits for a second entrant to come back."""
_BETWEEN_LOOKS, _MOST_BETWEEN_LOOKS = 30_000, 3_600_000
_DAY = 86_400_000


class Need(Enum):
    STAGE = auto()
    """Seat the next one."""
    TABLES = auto()
    """Make the games that the stage lacks."""
    LOOK = auto()
    """See to any table that is over unheard, cannot be read, stands still, or is to be cut short."""
    ABSENCE = auto()
    """Too few have come back, so it ends."""
    EXPIRY = auto()
    """Nothing has happened for days, so it ends."""
    ARCHIVING = auto()
    """Close what is still being played, and move to the database."""


class Item(NamedTuple):
    at: int
    need: Need


def agenda(tournament: Tournament, idle_days: float, outage: Outage = NO_OUTAGE) -> Item:
    """Nobody could come back during the `outage`, so it does not count against them."""
    stage, due, now = tournament.stage, tournament.next_stage_at, tournament.at
    if tournament.is_over:
        return Item(now, Need.ARCHIVING)
    if stage.dealt < len(stage.tables) and tournament.in_stage:
        return Item(now, Need.TABLES)
    if tournament.in_stage:
        return Item(now if tournament.called_at else look_after(tournament, now), Need.LOOK)
    if due is not None and len(tournament.field) >= 2:
        return Item(due, Need.STAGE)
    if due is not None and stage.number:
        patience = max(PATIENCE, 1_000 * tournament.setup.turn_seconds)
        return Item(outage.end_of_wait(due, patience, PATIENCE), Need.ABSENCE)
    return Item(max(due or 0, now) + round(idle_days * _DAY), Need.EXPIRY)


def look_after(tournament: Tournament, time: int) -> int:
    """Looks are timed from the stage's beginning, so that other events cannot put them off."""
    between = min(max(_BETWEEN_LOOKS, 1_000 * tournament.setup.turn_seconds), _MOST_BETWEEN_LOOKS)
    return time + between - (time - tournament.stage.began) % between
