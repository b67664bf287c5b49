"""Rounds stored by the first release do not restate who left or won before, so that is folded from the start."""

from collections import OrderedDict

from domain.events import Entry
from domain.table.events import RoundBegan
from domain.table.evolve import evolve
from domain.table.state import Table
from service.store.codec import FORMAT, Stored, Unreadable, decode, version_of
from service.store.connection import Client
from service.store.entries import forwards

_CACHED_ROUNDS = 5_000


class OldRounds:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._tables: OrderedDict[tuple[str, bytes], Table] = OrderedDict()

    def fold_from(self, empty: Table, stored: Stored, entry: Entry) -> Table:
        """The table onto which to fold a round, given the entry that begins it."""
        if not _begins_old_round(entry):
            return empty
        return self._tables.get(_key(empty, stored)) or self._fold_until(empty, version_of(stored))

    def _fold_until(self, table: Table, version: int) -> Table:
        """Remembers each round on the way, so that looking through a game reads it once."""
        for stored in forwards(self._redis, table.id, table.version, version):
            entry = decode(stored, table.setup.game)
            if _begins_old_round(entry):
                self._tables[_key(table, stored)] = table
                if len(self._tables) > _CACHED_ROUNDS:
                    self._tables.popitem(last=False)
            if entry.version == version:
                return table
            try:
                table = evolve(table, entry)
            except (AttributeError, LookupError, StopIteration, TypeError, ValueError) as error:
                raise Unreadable("its events do not fold") from error
        raise Unreadable("its earlier rounds are gone")


def _begins_old_round(entry: Entry) -> bool:
    return any(isinstance(event, RoundBegan) and event.roster is None for event in entry.events)


def _key(table: Table, stored: Stored) -> tuple[str, bytes]:
    """With the payload, which changes when a name is erased from the game."""
    return table.id, stored[0] + stored[1][FORMAT]
