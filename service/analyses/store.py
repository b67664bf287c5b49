"""Hints and reviews. Each is a hash of numbered parts, and the first worker to finish a part keeps it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from more_itertools import chunked

from cardshed.service.limits.usage import Owner
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.settings import DAY

_HINT_SECONDS = 3_600
REVIEW_SECONDS = 7 * DAY
_KEYS_AT_ONCE = 2_000


class Progress(NamedTuple):
    total: int
    parts: list[Any]
    failed: bool
    asker: Owner

    @property
    def status(self) -> str:
        return "done" if len(self.parts) == self.total else "failed" if self.failed else "running"


class Analysis:
    """What a job makes. Its subject is `GAME PLAYER VERSION` for a hint, and `GAME ROUND` for a review."""

    def __init__(self, redis: Client, job: Job) -> None:
        self._redis, self.job = redis, job
        self.game, *player, number = job.subject.split()
        self.player, self.number = "".join(player), int(number)
        if job.kind == Kind.HINTS:
            self._key, self._lifetime = keys.hint(self.game, self.player, self.number), _HINT_SECONDS
        else:
            self._key, self._lifetime = keys.review(self.game, self.number), REVIEW_SECONDS

    def begin(self, total: int, asker: Owner) -> None:
        """Start, or go on after a failure or a lost job."""
        self._write(total=total, failed=0, asker=asker.player, address=asker.address)

    def add(self, index: int, part: Any) -> bool:
        """False if another worker was first."""
        added = self._redis.hsetnx(self._key, index, orjson.dumps(part))
        self._redis.expire(self._key, self._lifetime)  # it may have been deleted meanwhile
        return bool(added)

    def fail(self) -> None:
        self._write(failed=1)

    def progress(self) -> Progress | None:
        stored = self._redis.hgetall(self._key)
        if b"total" not in stored:
            return None
        done = sum(field.isdigit() for field in stored)
        parts = [orjson.loads(stored[b"%d" % index]) for index in range(done)]
        failed, player = stored[b"failed"] == b"1", stored.get(b"asker", b"")
        asker = Owner(stored.get(b"address", player).decode(), player.decode())
        return Progress(int(stored[b"total"]), parts, failed, asker)

    def _write(self, **fields: int | str) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.hset(self._key, mapping=fields).expire(self._key, self._lifetime).execute()


def expire_old_reviews(redis: Client) -> Iterator[None]:
    """Earlier releases kept reviews for ever. This looks through all keys, and yields after each few thousand."""
    names = redis.scan_iter(count=_KEYS_AT_ONCE)
    for page in chunked(names, _KEYS_AT_ONCE):
        for name in page:
            if keys.is_review(name) and redis.ttl(name) == -1:
                redis.expire(name, REVIEW_SECONDS)
        yield
