"""Turning a table's agenda into work: when it is due, in which queue, and what it costs."""

from cardshed.domain.table.agenda import Days, Item, Need, agenda
from cardshed.domain.table.state import Table
from cardshed.service.levels import LEVELS, level_for
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.schedule.pending import LEASES

SLICE = 20
"""After this many milliseconds a table of bots is queued again, so that none can starve the others."""
_AT_ONCE = (Need.BOT_MOVE, Need.DEAL)
"""A worker is called for these as soon as they are on the agenda. A bot thinks while its time runs."""


def needs_worker_now(table: Table) -> bool:
    return is_any_urgent(agenda(table), table)


def is_any_urgent(items: list[Item], table: Table) -> bool:
    return any(
        item.need in _AT_ONCE or (item.at <= table.at and item.need is not Need.EXPIRY) for item in items
    )


def job_for(table: Table) -> Job:
    """A table that nobody attends never comes before a person who is waiting."""
    return Job(Kind.TURNS if table.attended else Kind.TABLES, table.id)


def cost(table: Table) -> int:
    """The milliseconds that the next job counts as. They must not depend on a bot's cards."""
    level = next(filter(None, (table.seats[seat].bot for seat in table.turn)), None)
    thinking = LEVELS[level_for(level)] if level else 0
    return thinking + (0 if table.people else SLICE)


def has_expired(table: Table, days: Days, now: int) -> bool:
    return any(item.need is Need.EXPIRY and item.at <= now for item in agenda(table, days))


def due_at(table: Table, days: Days) -> int | None:
    return first_due(agenda(table, days))


def first_due(items: list[Item]) -> int | None:
    """When the sweeper is to call a worker."""
    return min((item.at + LEASES[Kind.TURNS] * (item.need in _AT_ONCE) for item in items), default=None)
