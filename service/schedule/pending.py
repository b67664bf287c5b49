"""What is pending and when it is due. It is stored with the games, so a job that is lost only comes late."""

from collections.abc import Iterator

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client, is_cluster
from cardshed.service.schedule.fair_queue import FairQueue
from cardshed.service.schedule.jobs import Job, Kind

LEASES = {
    Kind.TURNS: 2_000,
    Kind.TOURNAMENTS: 5_000,
    Kind.HINTS: 10_000,
    Kind.REVIEWS: 10_000,
    Kind.DELETIONS: 30_000,
    Kind.ARCHIVING: 60_000,
}
"""How many milliseconds a queued job gets before it is taken for lost, and is due again."""
_BY_SHARD = {
    Kind.TURNS: keys.due,
    Kind.TABLES: keys.due,
    Kind.ARCHIVING: keys.finished,
    Kind.TOURNAMENTS: keys.tournaments_due,
}
_LATE = 1_000
_CLAIMED = 0.5
"""Times are whole milliseconds, so a half marks one that the sweeper has set."""
_CLAIM = """
local claimed = {}
for _, key in ipairs(KEYS) do
  for _, subject in ipairs(redis.call('ZRANGEBYSCORE', key, '-inf', ARGV[1], 'LIMIT', 0, 200)) do
    redis.call('ZADD', key, ARGV[2], subject)
    claimed[#claimed + 1] = subject
  end
end
return claimed
"""


class Schedule:
    """The append script writes when a table is due, which is filed under `TURNS`, and when it is archived.

    It does the same for a tournament.
    """

    def __init__(self, redis: Client, queue: FairQueue) -> None:
        self.queue = queue
        self._redis = redis
        self._claim = redis.register_script(_CLAIM)

    def plan(self, job: Job, due: int, unless_planned: bool = False) -> None:
        self._redis.zadd(_key(job), {job.subject: due}, nx=unless_planned)

    def put_off(self, job: Job, until: int) -> None:
        """Like `plan`, unless the job has been finished."""
        self._redis.zadd(_key(job), {job.subject: until}, xx=True)

    def finish(self, job: Job) -> None:
        self._redis.zrem(_key(job), job.subject)

    def claim(self, kind: Kind, now: int) -> list[str]:
        """The subjects that are due. They come due again after their lease, unless a worker has seen to them."""
        until = now + LEASES[kind] + _CLAIMED
        groups = [_keys(kind)]
        if is_cluster(self._redis):  # where a script can name the keys of one shard only
            groups = [[key] for key, count in zip(_keys(kind), self._counts(kind, now), strict=True) if count]
        return [subject.decode() for group in groups for subject in self._claim(group, [now, until])]

    def due_before(self, kind: Kind, time: float) -> Iterator[str]:
        for key in _keys(kind):
            yield from (id.decode() for id in self._redis.zrangebyscore(key, "-inf", time))

    def overdue_tables(self, now: int) -> int:
        """How many have been due for over a second, or have been claimed and not seen to since."""
        pipeline = self._redis.pipeline(transaction=False)
        for key in _keys(Kind.TURNS):
            pipeline.zrangebyscore(key, now - _LATE, now + _LATE * 60, withscores=True)
        claimed = sum(score % 1 == _CLAIMED for scores in pipeline.execute() for _, score in scores)
        return claimed + sum(self._counts(Kind.TURNS, now - _LATE))

    def prove_writable(self) -> None:
        """Raises what a write would, yet changes nothing."""
        for shard in keys.SHARDS if is_cluster(self._redis) else keys.SHARDS[:1]:
            self._redis.zadd(keys.due(shard), {"": 0}, xx=True)

    def _counts(self, kind: Kind, before: int) -> list[int]:
        pipeline = self._redis.pipeline(transaction=False)
        for key in _keys(kind):
            pipeline.zcount(key, "-inf", before)
        counts: list[int] = pipeline.execute()
        return counts


def _key(job: Job) -> str:
    return _BY_SHARD[job.kind](job.subject[0]) if job.kind in _BY_SHARD else _keys(job.kind)[0]


def _keys(kind: Kind) -> list[str]:
    """Deletions cannot be worked out again from the games, so their key alone is backed up."""
    if kind in _BY_SHARD:
        return [_BY_SHARD[kind](shard) for shard in keys.SHARDS]
    return [keys.DELETIONS if kind == Kind.DELETIONS else keys.pending(kind)]
