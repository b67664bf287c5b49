"""All stored data as a sequence of JSON records, which `restoring.py` reads.

A game's events are written so that they can be read. Any other key is copied whole, whatever it holds.
"""

from collections.abc import Iterator
from contextlib import closing
from fnmatch import fnmatchcase
from itertools import islice

import msgpack

from cardshed.domain.moves import Json
from cardshed.service.admin import backup_keys
from cardshed.service.admin.spool import Spool
from cardshed.service.games.store.codec import Stored, Unreadable, version_of
from cardshed.service.games.store.entries import PAGE, forwards
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_GAMES, _RECEIPTS = keys.every("game"), keys.every("retry")


class Backup:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def records(self) -> Iterator[Json]:
        yield from backup_keys.records(
            self._redis, keys.RETENTION
        )  # games are scheduled by it as they are restored
        # Receipts come before games and players after, so that on a live store each refers to something that is there.
        for key in self._keys(_RECEIPTS):
            yield from backup_keys.records(self._redis, key)
        for id in WholeGames(self._redis).ids():
            try:
                yield from self._whole_game(id)
            except (ValueError, Unreadable):  # a damaged game is copied as it is, and stops no backup
                yield from backup_keys.records(self._redis, keys.game(id))
        for key in self._keys(f"{keys.PREFIX}*"):
            if not any(fnmatchcase(key, done) for done in (keys.RETENTION, _RECEIPTS, _GAMES)):
                yield from backup_keys.records(self._redis, key)

    def _keys(self, pattern: str) -> Iterator[str]:
        return filter(keys.is_backed_up, map(bytes.decode, self._redis.scan_iter(pattern, count=1_000)))

    def _whole_game(self, id: str) -> Iterator[Json]:
        """A game that is deleted while it is read would end early, and one that is rewritten would be a mix."""
        while first := self._first_entry(id):
            with closing(Spool()) as records:
                for record in self._game_records(id):
                    records.add(record)
                if self._first_entry(id) == first:
                    yield from records
                    return

    def _first_entry(self, id: str) -> Stored | None:
        return next(forwards(self._redis, id, at_once=1), None)

    def _game_records(self, id: str) -> Iterator[Json]:
        after, stream = 0, forwards(self._redis, id)
        while page := list(islice(stream, PAGE)):
            entries = [
                [version_of(stored), format.decode(), msgpack.unpackb(payload)]
                for stored in page
                for format, payload in stored[1].items()
            ]
            yield {"game": id, "after": after, "entries": entries}
            after = version_of(page[-1])
        yield {"game": id, "after": after, "entries": []}
