"""Adding, filing and deleting a game as a whole, where an append changes one by a command."""

from collections.abc import Iterable, Iterator, Sequence

from domain.table.state import Table
from service.store import keys, lists
from service.store.backup_keys import publish, staging
from service.store.codec import FORMAT
from service.store.connection import Client

_AT_ONCE = 100
# Both do nothing if the game has gone on: the append that moved it has written what holds now.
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


class WholeGames:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._file, self._delete = map(redis.register_script, (_FILE, _DELETE))

    def add(self, id: str, entries: Sequence[tuple[int, bytes]]) -> Iterator[None]:
        """Store a game from its versions and payloads, yielding between the steps."""
        for start in range(0, len(entries), _AT_ONCE):
            self.stage(
                id, ((version, FORMAT, payload) for version, payload in entries[start : start + _AT_ONCE])
            )
            yield
        self.publish(id)

    def stage(self, id: str, entries: Iterable[tuple[int, bytes, bytes]]) -> None:
        with staging(self._redis, keys.game(id)) as (pipeline, staged):
            for version, format, payload in entries:
                pipeline.xadd(staged, {format: payload}, id=f"{version}-0")

    def publish(self, id: str) -> None:
        publish(self._redis, keys.game(id))

    def file(self, table: Table, due: int | None) -> bool:
        """Write a game's due time and its places in the lists anew. False if the game has gone on."""
        args = [table.id, table.version, "" if due is None else due, *lists.members(table)]
        return bool(self._file(_keys(table.id), args))

    def delete(self, table: Table) -> None:
        reviews = [keys.review(table.id, round) for round in range(1, table.number + 1)]
        self._delete(_keys(table.id) + reviews, [table.id, table.version, *lists.members(table)])


def _keys(id: str) -> list[str]:
    return [keys.game(id), keys.due(id[0]), keys.index(id[0])]
