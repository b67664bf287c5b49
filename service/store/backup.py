"""All stored data as a sequence of JSON records, and back. Neither way holds more than a page in memory."""

from collections.abc import Iterable, Iterator, Sequence

import msgpack

from domain.events import Entry
from domain.moves import Json
from service.store import keys, lists
from service.store.codec import FORMAT, encode, version_of
from service.store.connection import Client
from service.store.streams import PAGE

_STAGED_SECONDS = 3_600


class Backup:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def game_ids(self) -> Iterator[str]:
        """Every stored game. As with any scan, one may come twice."""
        return map(keys.last_part, self._redis.scan_iter(keys.every("game"), count=1_000))

    def records(self) -> Iterator[Json]:
        # Receipts come first and players last, so that on a live store each refers to something that is there.
        for key in self._redis.scan_iter(keys.every("retry"), count=1_000):
            receipt, left = self._redis.get(key), self._redis.pttl(key)
            if receipt and left > 0:
                yield {"retry": keys.last_part(key), "receipt": receipt.decode(), "milliseconds": left}
        for id in self.game_ids():
            yield from self._game_records(id)
        for key in self._redis.scan_iter(keys.player("*"), count=1_000):
            stored = {field.decode(): value.decode() for field, value in self._redis.hgetall(key).items()}
            yield {"player": keys.last_part(key), "fields": stored}

    def restore(self, record: Json) -> str | None:
        """Write a record, but never over what is stored. Returns the id of a game that is now whole."""
        if "player" in record:
            if not self._redis.exists(keys.player(record["player"])):
                self._redis.hset(keys.player(record["player"]), mapping=record["fields"])
        elif "retry" in record:
            key = keys.retry(record["receipt"].split()[1][0], record["retry"])
            self._redis.set(key, record["receipt"], px=record["milliseconds"], nx=True)
        else:
            return self._restore_page(record)
        return None

    def add_game(self, id: str, entries: Sequence[Entry]) -> None:
        """Store a whole game at once."""
        for start in range(0, len(entries), PAGE):
            self._stage(
                id, ((entry.version, FORMAT, encode(entry)) for entry in entries[start : start + PAGE])
            )
        self._publish(id)

    def indexed(self) -> Iterator[tuple[str, str]]:
        """Each member of the lists, with its game's id."""
        for shard in keys.SHARDS:
            for member, _ in self._redis.zscan_iter(keys.index(shard), count=1_000):
                yield member.decode(), lists.id_of(member.decode())

    def unindex(self, member: str) -> None:
        self._redis.zrem(keys.index(lists.id_of(member)[0]), member)

    def _game_records(self, id: str) -> Iterator[Json]:
        after = 0
        while page := self._redis.xrange(keys.game(id), after + 1, count=PAGE):
            entries = [
                [version_of(stored), format.decode(), msgpack.unpackb(payload)]
                for stored in page
                for format, payload in stored[1].items()
            ]
            yield {"game": id, "after": after, "entries": entries}
            after = version_of(page[-1])
        if after:
            yield {"game": id, "after": after, "entries": []}

    def _restore_page(self, record: Json) -> str | None:
        id: str = record["game"]
        if not record["entries"]:
            self._publish(id)
            return id
        if record["after"] == 0:
            self._redis.delete(keys.restoring(id))
        self._stage(
            id, ((version, format, msgpack.packb(entry)) for version, format, entry in record["entries"])
        )
        return None

    def _stage(self, id: str, entries: Iterable[tuple[int, bytes, bytes]]) -> None:
        # A game is built under another name, so that one cut short never shows.
        pipeline = self._redis.pipeline(transaction=False)
        for version, format, payload in entries:
            pipeline.xadd(keys.restoring(id), {format: payload}, id=f"{version}-0")
        pipeline.expire(keys.restoring(id), _STAGED_SECONDS)
        pipeline.execute()

    def _publish(self, id: str) -> None:
        self._redis.persist(keys.restoring(id))
        if not self._redis.renamenx(keys.restoring(id), keys.game(id)):
            self._redis.delete(keys.restoring(id))
