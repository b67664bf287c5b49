"""Caches are bounded in bytes, since one game can take a thousand times the memory of another."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

from cachetools import TTLCache

from cardshed.domain.table.state import Table

V = TypeVar("V")
_SECONDS = 60
"""From when a value was last put. Games that have ended would otherwise keep every cache full."""


class Cache(Generic[V]):
    """It drops what was used longest ago. A worker's threads can share it."""

    def __init__(self, megabytes: int, bytes_of: Callable[[V], int]) -> None:
        self._values: TTLCache[Hashable, V] = TTLCache(megabytes * 2**20, _SECONDS, getsizeof=bytes_of)
        self._lock = Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock, suppress(KeyError):
            return self._values[key]
        return None

    def put(self, key: Hashable, value: V) -> None:
        with self._lock:
            self._values.pop(key, None)
            with suppress(ValueError):  # it is larger than the whole cache
                self._values[key] = value

    def take(self, key: Hashable) -> V | None:
        with self._lock:
            return self._values.pop(key, None)


def table_bytes(table: Table) -> int:
    """An estimate that is quick, and rather too high than too low."""
    setup = table.setup
    fixed = 3_000 + 1_000 * len(table.roster) + 250 * len(setup.moves) + len(setup.metadata or "")
    return fixed + (table.ruleset.round_bytes(table.round) if table.round else 0)
