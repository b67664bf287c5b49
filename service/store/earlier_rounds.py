"""A round whose deal is no checkpoint is folded onto the rounds before it, back to one whose deal is."""

from domain.events import Entry
from domain.table.events import RoundBegan
from domain.table.evolve import evolve
from domain.table.state import Table
from service.cache import Cache, table_bytes
from service.store.codec import FORMAT, Stored, Unreadable, decode, version_of
from service.store.connection import Client
from service.store.entries import backwards, forwards

_CACHED_MEGABYTES = 8


class EarlierRounds:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._before_deals: Cache[Table] = Cache(_CACHED_MEGABYTES, table_bytes)

    def table_before(self, empty: Table, stored: Stored, entry: Entry) -> Table:
        """The table onto which to fold a round, given the entry that deals it."""
        return self._known(empty, stored, entry) or self._fold_until(empty, entry.version)

    def _known(self, empty: Table, stored: Stored, entry: Entry) -> Table | None:
        if (deal := deal_in(entry)) is None:
            return None
        return self._before_deals.get(_key(empty, stored)) if deal.roster is None else empty

    def _nearest_start(self, empty: Table, version: int) -> tuple[Table, int]:
        """A table to fold onto, and the version after which its entries come."""
        for stored in backwards(self._redis, empty.id, version - 1):
            if table := self._known(empty, stored, decode(stored, empty.setup.game)):
                return table, version_of(stored) - 1
        return empty, 0

    def _fold_until(self, empty: Table, version: int) -> Table:
        """Remembers each round on the way, so that looking through a game reads it once."""
        table, after = self._nearest_start(empty, version)
        for stored in forwards(self._redis, table.id, after, version):
            entry = decode(stored, table.setup.game)
            if (deal := deal_in(entry)) and deal.roster is None:
                self._before_deals.put(_key(table, stored), table)
            if entry.version == version:
                return table
            try:
                table = evolve(table, entry)
            except (AttributeError, LookupError, StopIteration, TypeError, ValueError) as error:
                raise Unreadable("its events do not fold") from error
        raise Unreadable("its earlier rounds are gone")


def deal_in(entry: Entry) -> RoundBegan | None:
    return next((event for event in entry.events if isinstance(event, RoundBegan)), None)


def _key(table: Table, stored: Stored) -> tuple[str, bytes]:
    """With the payload, which changes when a name is erased from the game."""
    return table.id, stored[0] + stored[1][FORMAT]
