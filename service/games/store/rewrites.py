"""The one place where stored events change."""

from collections.abc import Callable
from itertools import chain

from cardshed.domain.events import Entry
from cardshed.service.games.store.codec import decode, encode, erasures_of, stored_at, version_of
from cardshed.service.games.store.entries import forwards
from cardshed.service.games.store.streams import Head
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.redis.connection import Client


class Rewrites:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._games = WholeGames(redis)

    def rewrite(self, head: Head, change: Callable[[Entry], Entry]) -> bool:
        """Change every entry of a game, all at once. False if it has been played or rewritten since `head`."""
        table = head.table
        entries = forwards(self._redis, table.id, until=table.version)
        if (first := next(entries, None)) is None:
            return False
        # Every payload changes with this count, so that no process's cached table passes for the game any more.
        erasures = erasures_of(first) + 1
        changed = (
            stored_at(version_of(stored), encode(change(decode(stored, table.setup.game)), erasures))
            for stored in chain([first], entries)
        )
        return self._games.replace(head, changed)
