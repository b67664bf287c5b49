"""Deleting games whose time is up."""

from dataclasses import dataclass

from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import history, work
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.retention import Retention
from cardshed.service.games.store.streams import Streams
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.schedule.pending import Schedule


@dataclass
class Expiry:
    streams: Streams
    whole_games: WholeGames
    retention: Retention
    schedule: Schedule
    hooks: Hooks

    def delete(self, table: Table) -> None:
        self.whole_games.delete(table)
        for hook in self.hooks.game_deleted:
            hook(table)

    def delete_if_expired(self, table: Table) -> bool:
        expired = table.is_over and work.has_expired(table, self.retention.current(), clock.now())
        if expired:
            self.delete(table)
        return expired

    def make_room(self) -> None:
        """Delete what has expired with no other write, since a Redis that is full refuses those."""
        for table in history.readable(self.streams, self.schedule.tables_due_before(clock.now())):
            self.delete_if_expired(table)
