"""Jobs that are ready, in a fair order. RQ alone would serve whoever asked most.

The order is in `offer.lua` and `take.lua`. They name keys of their own, which is safe since this is never on a Cluster.
"""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

import orjson
from redis.exceptions import NoScriptError

from cardshed.service import clock
from cardshed.service.limits.usage import Owner
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Job, Kind, rq_queue

TURN_WORKER, JOB_WORKER = "turn-worker", "job-worker"
QUEUES = {TURN_WORKER: ("turns",), JOB_WORKER: ("tournaments", "hints", "background")}
"""What each role of worker serves. Of one address's jobs, those in an earlier queue come first."""
_SERVER = "server"
"""The server's own chores share the workers as one address does."""
OFFER, _TAKE = (files(__package__).joinpath(name).read_text() for name in ("offer.lua", "take.lua"))
_REST = """
local addresses, _, bell, workers = unpack(KEYS)
redis.call('HDEL', workers, ARGV[1])
redis.call('HSET', workers, ARGV[1], ARGV[2] .. ' ')
if redis.call('EXISTS', addresses) == 1 then redis.call('ZADD', bell, 0, 'ring') end
"""
"""A worker that has done a job is idle again, which may free a job that was held back. See `take.lua`."""
_BROUGHT = 12
"""Entries. Other workers may have played a table's last few turns."""


class FairQueue:
    def __init__(self, redis: Client, is_with_games: bool = True) -> None:
        self.redis = redis
        self.is_with_games = is_with_games
        """Then an append can queue a job, and a job can bring its game's entries, in the same round trip."""
        self._worker = secrets.token_hex(4)
        self._is_resting = False
        self._offer, self._take = map(redis.register_script, (OFFER, _TAKE))

    def offer(self, job: Job, owners: Sequence[Owner] = (), milliseconds: int = 200) -> None:
        """Queue a job, unless it is queued already. It may be lost, so the schedule must hold it too.

        Of several owners, it counts against the one with the fewest jobs waiting. With none it is a chore.
        """
        self._offer((), terms(job, owners, milliseconds))

    def take(self, role: str, seconds: float) -> Job | None:
        """In one pipeline, so that a job which ends the wait costs no second round trip."""
        keys, now = _keys(role), clock.now()
        taking = role, self._worker, now, _BROUGHT * self.is_with_games, *QUEUES[role]
        pipeline = self.redis.pipeline(transaction=False)
        if not self._is_resting:
            # Sent whole: if Redis knew only the other script, the error would hide the job that it took.
            pipeline.eval(_REST, len(keys), *keys, self._worker, now)
        self._is_resting = False
        try:
            *_, taken = (
                pipeline.bzpopmin(keys.bell, seconds)
                .evalsha(self._take.sha, len(keys), *keys, *taking)
                .execute()
            )
        except NoScriptError:
            taken = self._take(keys, taking)
        if not taken:
            self._is_resting = True
            return None
        kind, subject, progress = orjson.loads(taken[0])
        latest = [(id, {fields[0]: fields[1]}) for id, fields in reversed(taken[1])]
        return Job(Kind(kind), subject, tuple(progress), latest)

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


def terms(job: Job, owners: Sequence[Owner], milliseconds: int) -> tuple[object, ...]:
    """The arguments of `OFFER`."""
    role = TURN_WORKER if job.kind == Kind.TURNS else JOB_WORKER
    queue = job.kind if job.kind in QUEUES[role] else "background"
    named = orjson.dumps((job.kind, job.subject, job.progress))
    payers = chain(*owners or [Owner(_SERVER, job.kind)])
    return *_keys(role)[:3], role, queue, named, clock.now(), max(1, milliseconds), *payers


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


@cache
def _keys(role: str) -> _Keys:
    return _Keys(*(f"cardshed:queue:{role}:{name}" for name in _Keys._fields))


def _jobs(queue: str) -> str:
    return f"cardshed:queue:{queue}:jobs"
