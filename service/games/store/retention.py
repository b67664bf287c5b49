"""How long games are kept. It is stored with them, so that every process and every admin command agrees."""

import time
from math import inf

from cardshed.domain.table.agenda import Days
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

FOR_EVER = inf
_TRUSTED_SECONDS = 5


class Retention:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._days = Days()
        self._trusted_until = -inf

    def current(self) -> Days:
        """Every append asks, so a change made by another process takes a few seconds to show."""
        if time.monotonic() >= self._trusted_until:
            stored = {
                name.decode(): float(days) for name, days in self._redis.hgetall(keys.RETENTION).items()
            }
            self._days = Days(**{name: days for name, days in stored.items() if days != FOR_EVER})
            self._trusted_until = time.monotonic() + _TRUSTED_SECONDS
        return self._days

    def forget(self) -> None:
        """So that `current` asks Redis."""
        self._trusted_until = -inf

    def change(self, idle_days: float | None = None, keep_days: float | None = None) -> None:
        """What is not given stays as it is. `keep_days` may be `FOR_EVER`."""
        for name, days in (("idle_days", idle_days), ("keep_days", keep_days)):
            # A Redis that is full refuses writes, and a server with unchanged flags must still start on it.
            if days is not None and float(self._redis.hget(keys.RETENTION, name) or 0) != days:
                self._redis.hset(keys.RETENTION, name, days)
        self.forget()

    def knows_keep_days(self) -> bool:
        """Format 1 planned deletions and stored no retention. Its plans stand until the operator gives one."""
        return bool(self._redis.hexists(keys.RETENTION, "keep_days"))

    def unexplained_deletion(self, id: str) -> int | None:
        planned = self._redis.zscore(keys.due(id[0]), id)
        return int(planned) if planned and not self.knows_keep_days() else None
