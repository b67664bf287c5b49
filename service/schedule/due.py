"""When each game next needs a worker. An append writes it, so work is never lost along with a task."""

from collections.abc import Iterator

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client, is_cluster

_LATE = 1_000
_CLAIMED = 0.5
"""Times are whole milliseconds, so a half marks one that the sweeper has set."""
CLAIM = """
local ids = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, 200)
for _, id in ipairs(ids) do redis.call('ZADD', KEYS[1], ARGV[2], id) end
return ids
"""


class Due:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._claim = redis.register_script(CLAIM)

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

    def prove_writable(self) -> None:
        """Raises what a write would, yet changes nothing."""
        for shard in keys.SHARDS if is_cluster(self._redis) else keys.SHARDS[:1]:
            self._redis.zadd(keys.due(shard), {"": 0}, xx=True)

    def put_off(self, id: str, until: int) -> None:
        self._redis.zadd(keys.due(id[0]), {id: until}, xx=True)

    def forget(self, id: str) -> None:
        self._redis.zrem(keys.due(id[0]), id)

    def _counts(self, before: int) -> list[int]:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zcount(keys.due(shard), "-inf", before)
        counts: list[int] = pipeline.execute()
        return counts
