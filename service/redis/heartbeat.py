"""Whether the API and the workers are alive, and since when."""

import time

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

API, WORKERS = "api", "workers"
BEAT_SECONDS = 1
SILENCE = 3_000
"""A role that has not been heard from for this many milliseconds is down."""

# A system clock that steps, either way, counts as an outage that has just ended.
_BEAT = """
local last, now = tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or ARGV[2]), tonumber(ARGV[2])
if math.abs(now - last) > tonumber(ARGV[3]) then redis.call('HSET', KEYS[1], 'resumed', ARGV[2]) end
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
            self._beat([keys.HEARTBEAT], [role, now, SILENCE])

    def is_alive(self, role: str, now: int) -> bool:
        return abs(now - int(self._redis.hget(keys.HEARTBEAT, role) or 0)) <= SILENCE

    def up_since(self, now: int) -> int | None:
        """When the last outage ended, or None during one."""
        resumed, *beats = self._redis.hmget(keys.HEARTBEAT, "resumed", API, WORKERS)
        return None if any(beat and abs(now - int(beat)) > SILENCE for beat in beats) else int(resumed or 0)
