"""The ladder's parts of the store, wired together."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock

from redis.exceptions import LockError

from domain.refusals import Refused
from service.store import keys
from service.store.connection import Client
from service.store.feed import Feed
from service.store.ladder import key
from service.store.ladder.player_feeds import PlayerFeeds
from service.store.ladder.results import Results
from service.store.ladder.shelves import Shelf
from service.store.ladder.steps import Steps
from service.store.ladder.webhook_queue import WebhookQueue

FEED_POSITION = key("feed-position")
_MATCHMAKER = key("matchmaker")
keys.leave_out_of_backups(_MATCHMAKER)
_LONGEST_TURN_SECONDS = 3
_PATIENCE_SECONDS = 15


class LadderStore:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._queue_here = Lock()
        self.feed = Feed(redis)
        self.steps = Steps(redis)
        self.results = Results(redis)
        self.player_feeds = PlayerFeeds(redis)
        self.webhooks = WebhookQueue(redis)

    def shelf(self, projection: str) -> Shelf:
        return Shelf(self._redis, self.steps, projection)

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
