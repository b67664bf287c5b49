"""Seating one player at a time, across all processes, so that two who come together find the same table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

from redis.exceptions import LockError

from cardshed.domain.refusals import Refused
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_KEY = f"{keys.PREFIX}matchmaker"
keys.leave_out_of_backups(_KEY)
_LONGEST_TURN_SECONDS = 3
_PATIENCE_SECONDS = 15


class MatchLock:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._queue_here = Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Within a process the requests queue, so that only one asks Redis."""
        lock = self._redis.lock(_KEY, _LONGEST_TURN_SECONDS, sleep=0.005, thread_local=False)
        if not self._queue_here.acquire(timeout=_PATIENCE_SECONDS):
            raise Refused("unavailable", "match-too-busy")
        try:
            if not lock.acquire(blocking_timeout=_PATIENCE_SECONDS):
                raise Refused("unavailable", "match-too-busy")
            try:
                yield
            finally:
                with suppress(LockError):  # it ran out, but what was done under it is stored
                    lock.release()
        finally:
            self._queue_here.release()
