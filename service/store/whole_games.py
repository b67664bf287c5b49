"""Adding, filing, packing and deleting a game as a whole, where an append changes one by a command."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from domain.table.state import Table
from service.store import keys, lists
from service.store.backup_keys import publish, staging
from service.store.codec import Stored, stored_at
from service.store.connection import Client
from service.store.entries import PACK, forwards, packed
from service.store.streams import Head

_AT_ONCE = 100
# These do nothing if the game has gone on: the append that moved it has written what holds now.
_UNLESS_MOVED = """
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or last[1] ~= ARGV[2] .. '-0' then return 0 end
"""
_FILE = f"""{_UNLESS_MOVED}
if ARGV[3] == '' then redis.call('ZREM', KEYS[2], ARGV[1]) else redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1]) end
for i = 4, #ARGV do redis.call('ZADD', KEYS[3], 0, ARGV[i]) end
return 1
"""
# It only removes, so a Redis that is full allows it.
_DELETE = f"""{_UNLESS_MOVED}
redis.call('UNLINK', KEYS[1], unpack(KEYS, 4))
redis.call('ZREM', KEYS[2], ARGV[1])
for i = 3, #ARGV do redis.call('ZREM', KEYS[3], ARGV[i]) end
return 1
"""
# A stream that is built keeps spare room in its last node, and a copy of it has none.
_REPLACE = """
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
local holds = last and last[1] == ARGV[1] .. '-0' and last[2][2] == ARGV[2]
if holds and redis.call('XLEN', KEYS[2]) == tonumber(ARGV[3]) then
  redis.call('COPY', KEYS[2], KEYS[1], 'REPLACE')
  redis.call('PERSIST', KEYS[1])
else
  holds = false
end
redis.call('UNLINK', KEYS[2])
return holds
"""


class WholeGames:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._file, self._delete, self._replace = map(redis.register_script, (_FILE, _DELETE, _REPLACE))

    def add(self, id: str, entries: Sequence[tuple[int, bytes]]) -> Iterator[None]:
        """Store a game from its versions and payloads, yielding between the steps."""
        for stored in packed((stored_at(*entry) for entry in entries), last=entries[-1][0]):
            self.stage(id, [stored])
            yield
        self.publish(id)

    def stage(self, id: str, entries: Iterable[Stored]) -> None:
        self._stage(keys.game(id), entries)

    def publish(self, id: str) -> None:
        publish(self._redis, keys.game(id))

    def pack(self, head: Head) -> None:
        """Store a game that is over in fewer bytes, unless that has been done."""
        id = head.table.id
        first = self._redis.xrange(keys.game(id), count=2)
        if head.table.is_over and len(first) == 2 and PACK not in first[0][1]:
            self.replace(head, forwards(self._redis, id, until=head.table.version))

    def replace(self, head: Head, entries: Iterable[Stored]) -> bool:
        """Put entries in the place of a game's own, all at once. False if it no longer ends as `head` does."""
        table, count = head.table, 0
        draft = f"{keys.game(table.id)}:{secrets.token_hex(4)}"
        stream = packed(entries, table.version) if table.is_over else iter(entries)
        while page := list(islice(stream, _AT_ONCE)):
            self._stage(draft, page)
            count += len(page)
        return bool(
            self._replace([keys.game(table.id), keys.staged(draft)], [table.version, head.payload, count])
        )

    def file(self, table: Table, due: int | None) -> bool:
        """Write a game's due time and its places in the lists anew. False if the game has gone on."""
        args = [table.id, table.version, "" if due is None else due, *lists.members(table)]
        return bool(self._file(_keys(table.id), args))

    def delete(self, table: Table) -> None:
        reviews = [keys.review(table.id, round) for round in range(1, table.number + 1)]
        self._delete(
            [*_keys(table.id), keys.chat(table.id), *reviews],
            [table.id, table.version, *lists.members(table)],
        )

    def _stage(self, key: str, entries: Iterable[Stored]) -> None:
        with staging(self._redis, key) as (pipeline, staged):
            for id, fields in entries:
                pipeline.xadd(staged, fields, id=id)


def _keys(id: str) -> list[str]:
    return [keys.game(id), keys.due(id[0]), keys.index(id[0])]
