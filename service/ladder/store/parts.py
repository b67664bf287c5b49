"""The ladder's parts of the store, wired together."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

from redis.exceptions import LockError

from cardshed.domain.refusals import Refused
from cardshed.service.ladder.store import key
from cardshed.service.ladder.store.projection_data import ProjectionData
from cardshed.service.ladder.store.results import Results
from cardshed.service.ladder.store.steps import Steps
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_MATCHMAKER = key("matchmaker")
keys.leave_out_of_backups(_MATCHMAKER)
_LONGEST_TURN_SECONDS = 3
_PATIENCE_SECONDS = 15


class LadderStore:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._queue_here = Lock()
        self.steps = Steps(redis)
        self.results = Results(redis)

    def projection(self, name: str) -> ProjectionData:
        return ProjectionData(self._redis, self.steps, name)

    @contextmanager
    def matchmaking(self) -> Iterator[None]:
        """One request at a time, across all processes. Within a process they queue, so that only one asks Redis."""
        lock = self._redis.lock(_MATCHMAKER, _LONGEST_TURN_SECONDS, sleep=0.005, thread_local=False)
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
