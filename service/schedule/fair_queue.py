"""Jobs that are ready, in a fair order. RQ alone would serve whoever asked most.

The order is in `offer.lua` and `take.lua`. They name keys of their own, which is safe since this is never on a Cluster.
"""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

import orjson

from cardshed.service import clock
from cardshed.service.limits.usage import Owner
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Job, Kind, rq_queue

TURN_WORKER, JOB_WORKER = "turn-worker", "job-worker"
QUEUES = {TURN_WORKER: ("turns",), JOB_WORKER: ("tournaments", "hints", "background")}
"""What each role of worker serves. Of one address's jobs, those in an earlier queue come first."""
_SERVER = "server"
"""The server's own chores share the workers as one address does."""


class FairQueue:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self._worker = secrets.token_hex(4)
        self._offer, self._take = (
            redis.register_script(files(__package__).joinpath(name).read_text())
            for name in ("offer.lua", "take.lua")
        )

    def offer(self, job: Job, owners: Sequence[Owner] = (), milliseconds: int = 200) -> None:
        """Queue a job, unless it is queued already. It may be lost, so the schedule must hold it too.

        Of several owners, it counts against the one with the fewest jobs waiting. With none it is a chore.
        """
        role = TURN_WORKER if job.kind == Kind.TURNS else JOB_WORKER
        queue = job.kind if job.kind in QUEUES[role] else "background"
        terms = role, queue, orjson.dumps(tuple(job)), clock.now(), max(1, milliseconds)
        self._offer(_keys(role), (*terms, *chain(*owners or [Owner(_SERVER, job.kind)])))

    def take(self, role: str, seconds: float) -> Job | None:
        keys, terms = _keys(role), (role, self._worker, clock.now(), *QUEUES[role])
        if not (taken := self._take(keys, terms)):
            # In one pipeline, so that a job which ends the wait costs no second round trip.
            pipeline = self.redis.pipeline(transaction=False).bzpopmin(keys.bell, seconds)
            _, taken = pipeline.evalsha(self._take.sha, len(keys), *keys, *terms).execute()
        if not taken:
            return None
        kind, subject, progress = orjson.loads(taken)
        return Job(Kind(kind), subject, tuple(progress))

    def length(self, queue: str) -> int:
        return int(self.redis.zcard(_jobs(queue)))

    def lag(self, queue: str) -> float:
        """How many seconds the oldest job has waited."""
        first = self.redis.zrange(_jobs(queue), 0, 0, withscores=True)
        return max(0.0, (clock.now() - float(first[0][1])) / 1_000) if first else 0.0

    def rq_lag(self, kind: Kind) -> float:
        """The same in one of RQ's queues."""
        oldest = rq_queue(self.redis, kind).get_jobs(0, 1)
        since = oldest[0].enqueued_at if oldest else None
        return (datetime.now(UTC) - since).total_seconds() if since else 0.0


class _Keys(NamedTuple):
    addresses: str
    """Those with jobs waiting, each at the virtual time of its next turn."""
    clock: str
    """The virtual time of the latest turn."""
    bell: str
    """Idle workers wait on it."""
    workers: str
    """When each worker last looked for a job, and whose it got."""
    served: str
    """When each address last had a job taken."""


def _keys(role: str) -> _Keys:
    return _Keys(*(f"cardshed:queue:{role}:{name}" for name in _Keys._fields))


def _jobs(queue: str) -> str:
    return f"cardshed:queue:{queue}:jobs"
