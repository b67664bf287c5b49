"""Deleting games whose time is up."""

from dataclasses import dataclass

from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import history, work
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.archive import Archive
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.transfers import Transfers

_AT_ONCE = 50


@dataclass
class Expiry:
    streams: Streams
    archive: Archive
    transfers: Transfers
    retention: Retention
    hooks: Hooks

    def delete(self, table: Table) -> None:
        if self.transfers.delete(table):
            for hook in self.hooks.game_deleted:
                hook(table)

    def is_expired(self, table: Table) -> bool:
        return table.is_over and work.has_expired(table, self.retention.current(), clock.now())

    def delete_if_expired(self, table: Table) -> bool:
        if expired := self.is_expired(table):
            self.delete(table)
        return expired

    def is_any_due(self) -> bool:
        """Of the archived games. The others come due as any table does."""
        return bool(self.archive.due_before(clock.now(), 1))

    def delete_some(self) -> None:
        """The retention may have been raised since a deletion was planned. A game that cannot be read is kept."""
        kept: dict[str, int | None] = dict.fromkeys(self.archive.due_before(clock.now(), _AT_ONCE))
        self.retention.forget()  # these deletions may have been planned a moment ago, under a new one
        for table in history.readable(self.streams, list(kept)):
            if not self.delete_if_expired(table):
                kept[table.id] = work.due_at(table, self.retention.current())
        self.archive.plan_deletions(kept)
