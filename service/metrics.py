"""Counting in memory and adding up in Redis, so that any process reports for them all.

A series is named by its metric and then its label values, with spaces between: `moves tienlen`.
"""

import secrets
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate, chain
from math import inf
from typing import NamedTuple

from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.heartbeat import SILENCE

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, inf)
_BUCKET_NAMES = [str(bound) for bound in BUCKETS]

_ADD = """
if tonumber(redis.call('GET', KEYS[2]) or 0) >= tonumber(ARGV[1]) then return end
redis.call('SET', KEYS[2], ARGV[1], 'EX', 86400)
for i = 2, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[i], ARGV[i + 1]) end
"""


class Batch(NamedTuple):
    """Counts from one process, which numbers them so that a batch sent twice is added once."""

    number: int
    counts: Mapping[str, float]


class Histogram(NamedTuple):
    labels: list[str]
    buckets: list[tuple[float, float]]
    """Each upper bound, and how many observations were at most that."""
    sum: float


class Totals(NamedTuple):
    counts: Mapping[str, float]
    are_stored: bool
    """False during an outage, when the counts are only those that this process has yet to store."""

    def counter(self, metric: str) -> Iterator[tuple[list[str], float]]:
        """Each series' label values and count."""
        for series, count in sorted(self.counts.items()):
            name, *labels = series.split()
            if name == metric:
                yield labels, count

    def histogram(self, metric: str) -> Iterator[Histogram]:
        for (*labels, part), seconds in self.counter(metric):
            if part == "sum":
                series = " ".join([metric, *labels])
                counts = accumulate(self.counts.get(f"{series} {bound}", 0) for bound in BUCKETS)
                yield Histogram(labels, list(zip(BUCKETS, counts, strict=True)), seconds)


class Metrics:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._add = redis.register_script(_ADD)
        self._last_batch = keys.last_batch(secrets.token_hex(8))
        self._counts: defaultdict[str, float] = defaultdict(float)
        self._sent = Batch(0, {})
        """The latest batch. It is emptied once Redis has confirmed it."""

    def count(self, series: str, times: int = 1) -> None:
        self._counts[series] += times

    def observe(self, series: str, seconds: float) -> None:
        """Add a time to a histogram."""
        self._counts[f"{series} {_BUCKET_NAMES[bisect_left(BUCKETS, seconds)]}"] += 1
        self._counts[f"{series} sum"] += seconds

    def time_request(self, operation: str, status: int, seconds: float) -> None:
        self.count(f"requests {operation} {status}")
        self.observe(f"request_seconds {operation}", seconds)

    def flush(self) -> None:
        """Store the counts. If Redis fails they are kept, and count once however often they are sent."""
        self._send()
        if self._counts and not self._sent.counts:
            self._sent, self._counts = Batch(self._sent.number + 1, self._counts), defaultdict(float)
            self._send()

    def totals(self) -> Totals:
        """It never fails, so that an outage can be watched."""
        try:
            self.flush()
            stored = self._redis.hgetall(keys.COUNTERS)
            return Totals({name.decode(): float(count) for name, count in stored.items()}, are_stored=True)
        except UNAVAILABLE:
            return Totals(Counter(self._sent.counts) + Counter(self._counts), are_stored=False)

    def report_streams(self, process: str, count: int, now: int) -> None:
        self._redis.hset(keys.STREAMS, process, f"{count} {now}")

    def open_streams(self, now: int) -> int:
        return sum(self.streams_by_process(now))

    def streams_by_process(self, now: int) -> list[int]:
        """A count for each API process that is running."""
        counts = []
        for process, report in self._redis.hgetall(keys.STREAMS).items():
            count, at = map(int, report.split())
            if abs(now - at) <= SILENCE:
                counts.append(count)
            else:
                self._redis.hdel(keys.STREAMS, process)
        return counts

    def _send(self) -> None:
        batch = self._sent
        if batch.counts:
            self._add([keys.COUNTERS, self._last_batch], [batch.number, *chain(*batch.counts.items())])
            if self._sent is batch:  # another greenlet may have gone on meanwhile
                self._sent = Batch(batch.number, {})
