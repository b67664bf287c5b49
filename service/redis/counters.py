"""Numbers that all processes add to."""

import secrets
from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.heartbeat import SILENCE

_ADD = """
if tonumber(redis.call('GET', KEYS[2]) or 0) >= tonumber(ARGV[1]) then return end
redis.call('SET', KEYS[2], ARGV[1], 'EX', 86400)
for i = 2, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[i], ARGV[i + 1]) end
"""


class Batch(NamedTuple):
    """Counts from one process, which numbers them so that a batch sent twice is added once."""

    number: int
    counts: Mapping[str, float]


class Counters:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._add = redis.register_script(_ADD)
        self._last_batch = keys.last_batch(secrets.token_hex(8))

    def add(self, batch: Batch) -> None:
        self._add([keys.COUNTERS, self._last_batch], [batch.number, *chain(*batch.counts.items())])

    def totals(self) -> dict[str, float]:
        return {name.decode(): float(count) for name, count in self._redis.hgetall(keys.COUNTERS).items()}

    def report_streams(self, process: str, count: int, now: int) -> None:
        self._redis.hset(keys.STREAMS, process, f"{count} {now}")

    def open_streams(self, now: int) -> int:
        total = 0
        for process, report in self._redis.hgetall(keys.STREAMS).items():
            count, at = map(int, report.split())
            if abs(now - at) <= SILENCE:
                total += count
            else:
                self._redis.hdel(keys.STREAMS, process)
        return total
