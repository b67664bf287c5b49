"""All stored data as a sequence of JSON records, and back. Neither way holds more than a page in memory.

A game's events are written so that they can be read. Any other key is copied whole, whatever it holds.
"""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from itertools import islice

import msgpack

from domain.moves import Json
from domain.table.evolve import table_before
from service.store import backup_keys, keys, lists
from service.store.codec import Unreadable, decode, version_of
from service.store.connection import Client
from service.store.entries import PAGE, forwards
from service.store.whole_games import WholeGames

_GAMES, _RECEIPTS = keys.every("game"), keys.every("retry")


class Backup:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._games = WholeGames(redis)
        self._restoring: tuple[str, int, str | None] | None = None
        """What the next record must continue: a key, how far it has come and, for a game, which game it is."""

    def game_ids(self) -> Iterator[str]:
        """Every stored game. As with any scan, one may come twice."""
        return map(keys.last_part, self._redis.scan_iter(_GAMES, count=1_000))

    def records(self) -> Iterator[Json]:
        yield from backup_keys.records(
            self._redis, keys.RETENTION
        )  # games are scheduled by it as they are restored
        # Receipts come before games and players after, so that on a live store each refers to something that is there.
        for key in self._keys(_RECEIPTS):
            yield from backup_keys.records(self._redis, key)
        for id in self.game_ids():
            try:
                yield from self._game_records(id)
            except (ValueError, Unreadable):  # a damaged game is copied as it is, and stops no backup
                yield from backup_keys.records(self._redis, keys.game(id))
        for key in self._keys(f"{keys.PREFIX}*"):
            if not any(fnmatchcase(key, done) for done in (keys.RETENTION, _RECEIPTS, _GAMES)):
                yield from backup_keys.records(self._redis, key)

    def restore(self, record: Json) -> str | None:
        """Write a record, but never over what is stored. Returns the id of a game that is now whole."""
        if "game" in record:
            return self._restore_game(record)
        record = _as_key(record)
        key = record["key"]
        if not key.startswith(keys.PREFIX):
            raise ValueError("not a key of ours")
        self._continue(key, record["after"])
        backup_keys.restore(self._redis, record)
        self._restoring = None if record["last"] else (key, record["after"] + len(record["items"]), None)
        return keys.last_part(key.encode()) if record["last"] and fnmatchcase(key, _GAMES) else None

    def indexed(self) -> Iterator[tuple[str, str]]:
        """Each member of the lists, with its game's id."""
        for shard in keys.SHARDS:
            for member, _ in self._redis.zscan_iter(keys.index(shard), count=1_000):
                yield member.decode(), lists.id_of(member.decode())

    def unindex(self, member: str) -> None:
        self._redis.zrem(keys.index(lists.id_of(member)[0]), member)

    def _keys(self, pattern: str) -> Iterator[str]:
        return filter(keys.is_backed_up, map(bytes.decode, self._redis.scan_iter(pattern, count=1_000)))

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
        if after:
            yield {"game": id, "after": after, "entries": []}

    def _restore_game(self, record: Json) -> str | None:
        id: str = record["game"]
        key, version = keys.game(id), record["after"]
        game = self._continue(key, version)
        page = []
        # Nothing replaces a stored game, so one that cannot be read must not get in the way of a sound copy.
        for number, format, values in record["entries"]:
            page.append((b"%d-0" % number, {format.encode(): msgpack.packb(values)}))
            entry = decode(page[-1], game)
            if not game and (first := table_before(entry)).id == id:
                game = first.setup.game
            version += len(entry.events)
            if number != version or not game:
                raise ValueError("an entry is missing or misplaced")
        if not page:
            if not version:
                raise ValueError("a game has no entries")
            self._games.publish(id)
            return id
        if record["after"] == 0:
            self._redis.delete(keys.staged(key))
        self._games.stage(id, page)
        self._restoring = key, version, game
        return None

    def _continue(self, key: str, after: int) -> str | None:
        restoring, self._restoring = self._restoring, None
        if after == 0:
            return None
        if restoring is None or restoring[:2] != (key, after):
            raise ValueError("the page before this one is missing")
        return restoring[2]


def _as_key(record: Json) -> Json:
    """Backups of format 1 have records of their own for players and receipts."""
    whole = {"after": 0, "last": True}
    if "player" in record:
        items = list(record["fields"].items())
        return whole | {"key": keys.player(record["player"]), "type": "hash", "items": items}
    if "retry" in record:
        key = keys.retry(record["receipt"].split()[1][0], record["retry"])
        receipt = {"type": "string", "items": [record["receipt"]], "milliseconds": record["milliseconds"]}
        return whole | {"key": key, **receipt}
    return record
