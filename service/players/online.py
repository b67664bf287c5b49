"""Who has been heard from in the last few minutes."""

from collections import deque
from collections.abc import Set

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

ONLINE_FOR = 300_000
"""In milliseconds, from when a player was last noted."""
_NOTED_FOR = 60_000
"""A process notes a player once in this time, however busy they are."""
_KEY = f"{keys.PREFIX}online"
keys.leave_out_of_backups(_KEY)


class Online:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._noted: set[str] = set()
        self._batches: deque[tuple[int, list[str]]] = deque()
        """The same players, by when they were noted."""

    def note(self, heard: Set[str], now: int) -> None:
        while self._batches and not 0 <= now - self._batches[0][0] < _NOTED_FOR:
            self._noted.difference_update(self._batches.popleft()[1])
        if not (ids := list(heard - self._noted)):
            return
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.zremrangebyscore(_KEY, "-inf", f"({now - ONLINE_FOR}")
        pipeline.zadd(_KEY, dict.fromkeys(ids, now)).pexpire(_KEY, ONLINE_FOR).execute()
        # Afterwards, or a player who is deleted in between would stay.
        for id in ids:
            pipeline.hexists(keys.player(id), "name")
        if deleted := [id for id, exists in zip(ids, pipeline.execute(), strict=True) if not exists]:
            self.forget(*deleted)
        self._noted.update(ids)
        self._batches.append((now, ids))

    def forget(self, *ids: str) -> None:
        self._redis.zrem(_KEY, *ids)

    def count(self, now: int) -> int:
        return int(self._redis.zcount(_KEY, now - ONLINE_FOR, "+inf"))

    def ids(self, now: int) -> set[str]:
        return set(map(bytes.decode, self._redis.zrangebyscore(_KEY, now - ONLINE_FOR, "+inf")))
