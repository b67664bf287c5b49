"""When a table next needs a worker."""

from domain.table.clock import next_due
from domain.table.state import Table
from service.levels import LEVELS, level_for
from service.settings import DAY
from service.store.jobs import BACKGROUND, TURNS, Task
from service.store.retention import Days

GRACE = 2_000
"""How many milliseconds a task in line gets before the sweeper takes it for lost."""
SLICE = 20
"""After this many milliseconds a table of bots goes back in line, so that none can starve the others."""


def bot_in_turn(table: Table) -> int | None:
    for seat in table.turn:
        if table.seats[seat].bot:
            return seat
    return None


def needs_worker_now(table: Table) -> bool:
    return bot_in_turn(table) is not None or table.can_deal


def line_for(table: Table) -> str:
    """A table that nobody attends never comes before a person who is waiting."""
    return TURNS if table.attended else BACKGROUND


def attending(id: str, line: str) -> Task:
    return Task("workers.tasks.tables.attend", (id, line))


def packing(id: str) -> Task:
    return Task("workers.tasks.packing.pack", (id,))


def cost(table: Table) -> int:
    """The milliseconds that the next task counts as. They must not depend on a bot's cards."""
    seat = bot_in_turn(table)
    thinking = 0 if seat is None else LEVELS[level_for(table.seats[seat].bot or "")].milliseconds
    return thinking + (0 if table.people else SLICE)


def bot_milliseconds(table: Table) -> int:
    """The least time that the bot in turn takes, so that people can follow."""
    return 0 if table.deserted else round(1_000 * table.setup.bot_seconds)


def expiry(table: Table, days: Days) -> int | None:
    """When an idle table is abandoned, or one that is over is deleted."""
    kept = days.keep_days if table.is_over else days.idle_days
    by_operator = (table.setup.imported_at or table.at) + round(kept * DAY * 1_000) if kept else None
    return min(filter(None, (by_operator, table.setup.expires_at)), default=None)


def has_expired(table: Table, days: Days, now: int) -> bool:
    end = expiry(table, days)
    return end is not None and end <= now


def due_at(table: Table, days: Days) -> int | None:
    if needs_worker_now(table):
        return table.at + bot_milliseconds(table) + GRACE
    return next_due(table) or expiry(table, days)
