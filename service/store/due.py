"""When each game next needs a worker. An append writes it, so work is never lost along with a job."""

from collections.abc import Iterator

from domain.table.state import Table
from service.store import keys, lists
from service.store.connection import Client

_LATE = 1_000
_CLAIMED = 0.5
"""Times are whole milliseconds, so a half marks one that the sweeper has set."""
_CLAIM = """
local ids = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 200)
for _, id in ipairs(ids) do redis.call('ZADD', KEYS[1], ARGV[2], id) end
return ids
"""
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
_DELETE = f"""{_UNLESS_MOVED}
redis.call('DEL', KEYS[1], unpack(KEYS, 4))
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('ZREM', KEYS[3], unpack(ARGV, 3))
return 1
"""


class Due:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._claim, self._file, self._delete = map(redis.register_script, (_CLAIM, _FILE, _DELETE))

    def claim(self, now: int, until: int) -> list[str]:
        """The games that are due. They come due again at `until`, unless a worker has seen to them."""
        waiting = [shard for shard, count in zip(keys.SHARDS, self._counts(now), strict=True) if count]
        return [
            id.decode() for shard in waiting for id in self._claim([keys.due(shard)], [now, until + _CLAIMED])
        ]

    def overdue(self, now: int) -> int:
        """How many games have been due for over a second, or have been claimed and not seen to since."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zrangebyscore(keys.due(shard), now - _LATE, now + _LATE * 60, withscores=True)
        claimed = sum(score % 1 == _CLAIMED for scores in pipeline.execute() for _, score in scores)
        return claimed + sum(self._counts(now - _LATE))

    def before(self, time: int) -> Iterator[str]:
        for shard in keys.SHARDS:
            yield from (id.decode() for id in self._redis.zrangebyscore(keys.due(shard), "-inf", time))

    def file(self, table: Table, due: int | None) -> bool:
        """Write a game's due time and its places in the lists anew. False if the game has gone on."""
        args = [table.id, table.version, "" if due is None else due, *lists.members(table)]
        return bool(self._file(_keys(table.id), args))

    def put_off(self, id: str, until: int) -> None:
        self._redis.zadd(keys.due(id[0]), {id: until}, xx=True)

    def forget(self, id: str) -> None:
        self._redis.zrem(keys.due(id[0]), id)

    def delete_game(self, table: Table) -> None:
        reviews = [keys.review(table.id, round) for round in range(1, table.number + 1)]
        self._delete(_keys(table.id) + reviews, [table.id, table.version, *lists.members(table)])

    def _counts(self, before: int) -> list[int]:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zcount(keys.due(shard), "-inf", before)
        counts: list[int] = pipeline.execute()
        return counts


def _keys(id: str) -> list[str]:
    return [keys.game(id), keys.due(id[0]), keys.index(id[0])]
