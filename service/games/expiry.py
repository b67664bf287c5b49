"""Deleting games whose time is up."""

from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import history, work
from cardshed.service.wiring import Services


def delete(services: Services, table: Table) -> None:
    services.whole_games.delete(table)
    if table.setup.importer:
        services.import_sizes.release(table.setup.importer, table.id)


def delete_if_expired(services: Services, table: Table) -> bool:
    expired = table.is_over and work.has_expired(table, services.retention.current(), clock.now())
    if expired:
        delete(services, table)
    return expired


def make_room(services: Services) -> None:
    """Delete what has expired with no other write, since a Redis that is full refuses those."""
    for table in history.readable(services.streams, services.due.before(clock.now())):
        delete_if_expired(services, table)
