"""Writing a reader's data together with its position, so that what it reads twice counts once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

POSITION = ""
"""The field that holds it, in the reader's hash."""

# Each key after the first has a command: the number of its arguments, its name, and those arguments.
_STEP = """
if (redis.call('HGET', KEYS[1], '') or '') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], '', ARGV[2])
local at = 4
for i = 2, #KEYS do
  local last = at + 1 + tonumber(ARGV[at])
  redis.call(ARGV[at + 1], KEYS[i], unpack(ARGV, at + 2, last))
  at = last + 1
end
for i = at, #ARGV do redis.pcall('PUBLISH', ARGV[3], ARGV[i]) end
return 1
"""


class Write(NamedTuple):
    command: str
    key: str
    arguments: Sequence[Any]


class Steps:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._step = redis.register_script(_STEP)

    def position(self, key: str) -> bytes:
        """Read it before the data that a step builds on."""
        return self._redis.hget(key, POSITION) or b""

    def take(
        self, key: str, start: bytes, end: bytes, writes: Sequence[Write], wake_ups: Sequence[str] = ()
    ) -> bool:
        """False, and nothing is written, if another worker has moved on from `start`."""
        commands = [
            part for write in writes for part in (len(write.arguments), write.command, *write.arguments)
        ]
        return bool(
            self._step(
                [key, *(write.key for write in writes)], [start, end, keys.WAKE_UPS, *commands, *wake_ups]
            )
        )
