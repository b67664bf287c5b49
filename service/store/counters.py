"""Numbers that all processes add to: metrics and rates."""

from collections.abc import Mapping

from service.store import keys
from service.store.connection import Client
from service.store.heartbeat import SILENCE

_COUNT = """
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1])}
"""


class Counters:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._count = redis.register_script(_COUNT)

    def count_use(self, name: str, who: str, seconds: int) -> tuple[int, int]:
        """How many uses this window has seen, and the seconds until it ends."""
        count, left = self._count([keys.rate(name, who)], [seconds])
        return count, left

    def add(self, counts: Mapping[str, float]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for name, count in counts.items():
            pipeline.hincrbyfloat(keys.COUNTERS, name, count)
        pipeline.execute()

    def totals(self) -> dict[str, float]:
        return {name.decode(): float(count) for name, count in self._redis.hgetall(keys.COUNTERS).items()}

    def report_streams(self, process: str, count: int, now: int) -> None:
        self._redis.hset(keys.STREAMS, process, f"{count} {now}")

    def open_streams(self, now: int) -> int:
        total = 0
        for process, report in self._redis.hgetall(keys.STREAMS).items():
            count, at = map(int, report.split())
            if now - at <= SILENCE:
                total += count
            else:
                self._redis.hdel(keys.STREAMS, process)
        return total
