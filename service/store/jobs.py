"""Work for the workers. Tasks wait in lines, in a fair order, and an RQ job is a shift at those lines.

RQ alone would serve whoever asked most, and its bookkeeping costs far more than a bot's turn.
"""

from datetime import UTC, datetime
from typing import NamedTuple

import orjson
from rq import Queue
from rq.serializers import JSONSerializer

from service import clock
from service.store.connection import Client

TURNS, HINTS, BACKGROUND = "turns", "hints", "background"
"""Turns keep a person waiting at a table. The background has reviews, and tables that no one attends."""
PLAYER, ASSISTANT = "player", "assistant"
LINES = {PLAYER: (TURNS,), ASSISTANT: (HINTS, BACKGROUND)}
"""What each role of worker serves, the most urgent first."""
_ROLE_FOR = {line: role for role, lines in LINES.items() for line in lines}

# A task's place is the time at which its owner's earlier tasks would be done, if each owner had a worker.
# So whoever asks for little goes first. A debt is capped, so that even the greediest is served in the end.
# While the line is behind, an owner who has a task waiting pays more, or their debt would run out.
_OFFER = """
local line, share, queue = unpack(KEYS)
local task, now, cost = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local owed = redis.call('HMGET', share, 'until', 'task')
local place = math.min(math.max(now, tonumber(owed[1] or 0)), now + 10000)
if owed[2] and redis.call('ZSCORE', line, owed[2]) then
  local behind = now - tonumber(redis.call('ZRANGE', line, 0, 0, 'WITHSCORES')[2])
  cost = cost + math.min(math.max(behind, 0), 4 * cost)
end
if redis.call('ZADD', line, 'NX', place, task) == 1 then
  redis.call('HSET', share, 'until', place + cost, 'task', task)
  redis.call('EXPIRE', share, 20)
end
return redis.call('LLEN', queue)
"""


class Task(NamedTuple):
    function: str
    """A dotted path. The function takes the process's `Services`, then the arguments."""
    arguments: tuple[str | int, ...] = ()


class Jobs:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._offer = redis.register_script(_OFFER)
        self.queues = {role: Queue(f"cardshed-{role}", redis, serializer=JSONSerializer) for role in LINES}

    def offer(self, line: str, task: Task, owner: str, milliseconds: int = 10) -> None:
        """Put a task in line, unless it is there already. It may be lost, so its cause must be stored too."""
        role = _ROLE_FOR[line]
        keys = [_line(line), f"cardshed:share:{line}:{owner}", self.queues[role].key]
        if not self._offer(keys, [orjson.dumps(tuple(task)), clock.now(), milliseconds]):
            self._enqueue_shift(role)

    def call_shift(self, role: str) -> None:
        """See to it that a job waits for a worker of this role."""
        if not self.queues[role].count:
            self._enqueue_shift(role)

    def take(self, role: str, seconds: float) -> Task | None:
        taken = self._redis.bzpopmin([_line(line) for line in LINES[role]], seconds)
        return Task(*orjson.loads(taken[1])) if taken else None

    def length(self, line: str) -> int:
        return int(self._redis.zcard(_line(line)))

    def lag(self, line: str) -> float:
        """How many seconds the next task has waited since its fair turn came."""
        first = self._redis.zrange(_line(line), 0, 0, withscores=True)
        return max(0.0, (clock.now() - float(first[0][1])) / 1_000) if first else 0.0

    def shift_lag(self, role: str) -> float:
        """How many seconds the oldest job has waited for a worker."""
        oldest = self.queues[role].get_jobs(0, 1)
        since = oldest[0].enqueued_at if oldest else None
        return (datetime.now(UTC) - since).total_seconds() if since else 0.0

    def _enqueue_shift(self, role: str) -> None:
        self.queues[role].enqueue_call(
            "workers.shift.work", (role,), timeout=300, result_ttl=0, failure_ttl=60
        )


def _line(name: str) -> str:
    return f"cardshed:line:{name}"
