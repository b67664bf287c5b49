"""Whether the API and the workers are alive, and since when."""

import time

from cardshed.domain.table.clock import LONGEST_GRACE, Outage
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

API, WORKERS = "api", "workers"
BEAT_SECONDS = 1
SILENCE = 3_000
"""A role that has not been heard from for this many milliseconds is down."""

# A system clock that steps, either way, counts as an outage that has just ended.
# The grace is as long as the outage, or as what was left of the grace before it.
_BEAT = """
local last, now = tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or ARGV[2]), tonumber(ARGV[2])
local silence = math.abs(now - last)
if silence > tonumber(ARGV[3]) then
    local before = redis.call('HMGET', KEYS[1], 'resumed', 'grace')
    local left = (before[2] or 0) - math.max(0, last - (before[1] or 0))
    redis.call('HSET', KEYS[1], 'resumed', ARGV[2], 'grace', math.min(math.max(silence, left), tonumber(ARGV[4])))
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
"""


class Heartbeat:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._beat = redis.register_script(_BEAT)
        self.silent_until = 0.0
        """By `time.monotonic`. A worker that has been crashing must last a while before it counts as alive."""

    def beat(self, role: str, now: int) -> None:
        if time.monotonic() >= self.silent_until:
            self._beat([keys.HEARTBEAT], [role, now, SILENCE, LONGEST_GRACE])

    def note_restore(self, now: int) -> None:
        """Nobody has been able to play a backup's games since it was made, and that lasts until the server runs."""
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.hset(keys.HEARTBEAT, mapping={"resumed": now, "grace": LONGEST_GRACE})
        for role in (API, WORKERS):
            pipeline.hsetnx(keys.HEARTBEAT, role, str(now))
        pipeline.execute()

    def is_alive(self, role: str, now: int) -> bool:
        return abs(now - int(self._redis.hget(keys.HEARTBEAT, role) or 0)) <= SILENCE

    def last_outage(self, now: int) -> Outage | None:
        """None during one."""
        resumed, grace, *beats = self._redis.hmget(keys.HEARTBEAT, "resumed", "grace", API, WORKERS)
        is_down = any(beat and abs(now - int(beat)) > SILENCE for beat in beats)
        return None if is_down else Outage(int(resumed or 0), int(grace or 0))

    def up_since(self, now: int) -> int | None:
        """When the last outage ended, or None during one."""
        outage = self.last_outage(now)
        return outage.ended if outage else None
