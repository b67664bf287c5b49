"""The rates that every request counts against. A process keeps its own, so they cost no trip to Redis."""

import time
from math import ceil

from cachebox import LRUCache

from cardshed.service.limits import LIMITS, PER_PLAYER, Limits

_MAX_CALLERS = 50_000


class RequestRates:
    """Token buckets that hold one window's worth. Each is kept as the time at which it will be full again."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._full_at: LRUCache[tuple[str, str], float] = LRUCache(_MAX_CALLERS)

    def spend(self, limit: str, who: str, amount: int) -> None:
        now, (cost, window) = time.monotonic(), self._in_seconds(limit, amount)
        owed = max(0, self._full_at.get((limit, who), now) - now) + cost
        if owed > window:
            raise self._limits.exceeded(limit, ceil(owed - window))
        self._full_at[limit, who] = now + owed

    def refund(self, limit: str, who: str, amount: int) -> None:
        if (limit, who) in self._full_at:
            self._full_at[limit, who] -= self._in_seconds(limit, amount)[0]

    def _in_seconds(self, limit: str, amount: int) -> tuple[float, int]:
        window = LIMITS[limit.removesuffix(PER_PLAYER)].seconds
        return window * min(1, amount / self._limits.values[limit]), window
