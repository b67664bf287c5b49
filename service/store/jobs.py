"""The RQ queues. A job names its function by dotted path, and its arguments are JSON."""

import secrets
from datetime import UTC, datetime

from rq import Queue
from rq.serializers import JSONSerializer

from service.store.connection import Client

TURNS, EXHIBITIONS, HINTS, REVIEWS = QUEUES = ("turns", "exhibitions", "hints", "reviews")
"""Turns keep a person waiting; exhibitions are tables of bots alone."""


class Jobs:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self.queues = {name: Queue(f"cardshed-{name}", redis, serializer=JSONSerializer) for name in QUEUES}

    def attend(self, id: str, queue: str = TURNS) -> None:
        self._enqueue(queue, "workers.jobs.attend", id)

    def hint(self, id: str, player: str, version: int) -> None:
        self._enqueue(HINTS, "workers.jobs.hint", id, player, version)

    def review(self, id: str, round: int) -> None:
        self._enqueue(REVIEWS, "workers.jobs.review", id, round)

    def games_waiting(self) -> set[str]:
        """The games whose turn is already queued."""
        return {job.partition("-")[0] for name in (TURNS, EXHIBITIONS) for job in self.queues[name].job_ids}

    def length(self, name: str) -> int:
        return self.queues[name].count

    def lag(self, name: str) -> float:
        """How many seconds the oldest job has waited."""
        oldest = self.queues[name].get_jobs(0, 1)
        since = oldest[0].enqueued_at if oldest else None
        return (datetime.now(UTC) - since).total_seconds() if since else 0.0

    def _enqueue(self, queue: str, function: str, id: str, *args: str | int) -> None:
        self.queues[queue].enqueue_call(
            function,
            (id, *args),
            job_id=f"{id}-{secrets.token_hex(4)}",
            description=function,
            timeout=300,
            ttl=3_600,
            result_ttl=0,
            failure_ttl=3_600,
        )
