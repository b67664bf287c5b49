"""When a table next needs a worker."""

from domain.table.state import Table
from service.settings import DAY, Settings

GRACE = 2_000
"""How many milliseconds a queued job gets before the sweeper takes it for lost."""


def bot_in_turn(table: Table) -> int | None:
    for seat in table.turn:
        if table.seats[seat].bot:
            return seat
    return None


def needs_worker_now(table: Table) -> bool:
    return bot_in_turn(table) is not None or table.can_deal


def expiry(table: Table, settings: Settings) -> int | None:
    """When an idle table is abandoned, or one that is over is deleted."""
    days = settings.keep_days if table.is_over else settings.idle_days
    if days is None:
        return None
    return (table.setup.imported_at or table.at) + round(days * DAY * 1_000)


def has_expired(table: Table, settings: Settings, now: int) -> bool:
    end = expiry(table, settings)
    return end is not None and end <= now


def due_at(table: Table, settings: Settings) -> int | None:
    if needs_worker_now(table):
        return table.at + GRACE
    return table.deadline or expiry(table, settings)
