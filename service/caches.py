"""Caches are bounded in bytes, since one game can take a thousand times the memory of another."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

from cachebox import LRUCache

V = TypeVar("V")


class Cache(Generic[V]):
    """It drops what was used longest ago, and what was put too long ago. A worker's threads can share it.

    cachebox's own `TTLCache` takes longer to replace a value the more it holds.
    """

    def __init__(self, megabytes: float, bytes_of: Callable[[V], int], seconds: float = 60) -> None:
        self._values: LRUCache[Hashable, tuple[float, V]] = LRUCache(
            int(megabytes * 2**20), getsizeof=lambda _, timed: bytes_of(timed[1])
        )
        self._seconds = seconds
        self._next_purge = 0.0
        self._lock = Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            return _if_fresh(self._values.get(key))

    def put(self, key: Hashable, value: V) -> None:
        now = time.monotonic()
        with self._lock:
            self._values.pop(key, None)
            with suppress(OverflowError):  # it is larger than the whole cache
                self._values[key] = now + self._seconds, value
            if now >= self._next_purge:
                self._purge(now)

    def take(self, key: Hashable) -> V | None:
        with self._lock:
            return _if_fresh(self._values.pop(key, None))

    def _purge(self, now: float) -> None:
        """Games that have ended would otherwise keep every cache full."""
        values, self._next_purge = self._values, now + 1
        while values and values.peek(values.least_recently_used())[0] <= now:
            values.popitem()


def _if_fresh(timed: tuple[float, V] | None) -> V | None:
    return timed[1] if timed and timed[0] > time.monotonic() else None
