"""Work for the workers. Tasks wait in lines, in a fair order, and an RQ job is a shift at those lines.

RQ alone would serve whoever asked most, and its bookkeeping costs far more than a bot's turn. The order is in
`offer.lua` and `take.lua`. They name keys of their own, which is safe since the queue is never on a Cluster.
"""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.resources import files
from itertools import chain
from typing import NamedTuple

import orjson
from rq import Queue
from rq.serializers import JSONSerializer

from cardshed.service import clock
from cardshed.service.limits.usage import Owner
from cardshed.service.redis.connection import Client

TURNS, HINTS, BACKGROUND = "turns", "hints", "background"
"""Turns keep a person waiting at a table. The background has reviews, and tables that no one attends."""
PLAYER, ASSISTANT = "player", "assistant"
LINES = {PLAYER: (TURNS,), ASSISTANT: (HINTS, BACKGROUND)}
"""What each role of worker serves. Of one address's tasks, those in an earlier line come first."""
_ROLE_FOR = {line: role for role, lines in LINES.items() for line in lines}
_SERVER = "server"
"""The server's own chores share the workers as one address does."""


class Task(NamedTuple):
    function: str
    """A dotted path. The function takes the process's `Services`, then the arguments."""
    arguments: tuple[str | int, ...] = ()


class Jobs:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._worker = secrets.token_hex(4)
        self._offer, self._take = (
            redis.register_script(files(__package__).joinpath(name).read_text())
            for name in ("offer.lua", "take.lua")
        )
        self.queues = {role: Queue(f"cardshed-{role}", redis, serializer=JSONSerializer) for role in LINES}

    def offer(self, line: str, task: Task, owner: str | Sequence[Owner], milliseconds: int = 10) -> None:
        """Put a task in line, unless it is there already. It may be lost, so its cause must be stored too.

        Of several owners, it counts against the one with the fewest tasks waiting. A name stands for a chore.
        """
        role, owners = _ROLE_FOR[line], [Owner(_SERVER, owner)] if isinstance(owner, str) else owner
        terms = role, line, orjson.dumps(tuple(task)), clock.now(), max(1, milliseconds), *chain(*owners)
        if not self._offer([*_keys(role), self.queues[role].key], terms):
            self._enqueue_shift(role)

    def call_shift(self, role: str) -> None:
        """See to it that a job waits for a worker of this role."""
        if not self.queues[role].count:
            self._enqueue_shift(role)

    def take(self, role: str, seconds: float) -> Task | None:
        keys, terms = _keys(role), (role, self._worker, clock.now(), *LINES[role])
        if not (taken := self._take(keys, terms)):
            # In one pipeline, so that a task which ends the wait costs no second round trip.
            pipeline = self._redis.pipeline(transaction=False).bzpopmin(keys.bell, seconds)
            _, taken = pipeline.evalsha(self._take.sha, len(keys), *keys, *terms).execute()
        return Task(*orjson.loads(taken)) if taken else None

    def length(self, line: str) -> int:
        return int(self._redis.zcard(_tasks(line)))

    def lag(self, line: str) -> float:
        """How many seconds the oldest task has waited."""
        first = self._redis.zrange(_tasks(line), 0, 0, withscores=True)
        return max(0.0, (clock.now() - float(first[0][1])) / 1_000) if first else 0.0

    def shift_lag(self, role: str) -> float:
        """How many seconds the oldest job has waited for a worker."""
        oldest = self.queues[role].get_jobs(0, 1)
        since = oldest[0].enqueued_at if oldest else None
        return (datetime.now(UTC) - since).total_seconds() if since else 0.0

    def _enqueue_shift(self, role: str) -> None:
        self.queues[role].enqueue_call(
            "cardshed.workers.runtime.batch.work", (role,), timeout=300, result_ttl=0, failure_ttl=60
        )


class _Keys(NamedTuple):
    addresses: str
    """Those with tasks waiting, each at the virtual time of its next turn."""
    clock: str
    """The virtual time of the latest turn."""
    bell: str
    """Idle workers wait on it."""
    workers: str
    """When each worker last looked for a task, and whose it got."""
    served: str
    """When each address last had a task taken."""


def _keys(role: str) -> _Keys:
    return _Keys(*(f"cardshed:line:{role}:{name}" for name in _Keys._fields))


def _tasks(line: str) -> str:
    return f"cardshed:line:{line}:tasks"
