"""Counting in memory and adding up in Redis, so that any process reports for them all.

A series is named by its metric and then its label values, with spaces between: `moves tienlen`.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate
from math import inf
from typing import NamedTuple

from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.counters import Batch, Counters

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0, 30.0, inf)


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
    def __init__(self, counters: Counters) -> None:
        self._counters = counters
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
            return Totals(self._counters.totals(), are_stored=True)
        except UNAVAILABLE:
            return Totals(Counter(self._sent.counts) + Counter(self._counts), are_stored=False)

    def _send(self) -> None:
        batch = self._sent
        if batch.counts:
            self._counters.add(batch)
            if self._sent is batch:  # another greenlet may have gone on meanwhile
                self._sent = Batch(batch.number, {})


_BUCKET_NAMES = [str(bound) for bound in BUCKETS]
