"""Counting in memory and adding up in Redis, so that any process reports for them all."""

from bisect import bisect_left
from collections import defaultdict

from service.store.counters import Counters

BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, float("inf"))


class Metrics:
    """A counter's name is its metric and its label values, with spaces between."""

    def __init__(self, counters: Counters) -> None:
        self._counters = counters
        self._counts: defaultdict[str, float] = defaultdict(float)

    def count(self, name: str) -> None:
        self._counts[name] += 1

    def time_request(self, operation: str, status: int, seconds: float) -> None:
        counts = self._counts
        counts[f"requests {operation} {status}"] += 1
        counts[f"latency {operation} {bisect_left(BUCKETS, seconds)}"] += 1
        counts[f"seconds {operation}"] += seconds

    def flush(self) -> None:
        counts, self._counts = self._counts, defaultdict(float)
        if counts:
            self._counters.add(counts)
