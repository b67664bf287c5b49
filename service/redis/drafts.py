"""Building a long key under another name, so that it shows whole or not at all.

A draft expires, because what a killed process leaves may hold the name of a player who is then deleted. So a
process that was only paused can find its draft gone, and every step checks that all before it is still there.
"""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardshed.domain.refusals import Refused
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

MAX_TRIES = 3
LENGTH_COMMANDS = {"hash": "HLEN", "set": "SCARD", "zset": "ZCARD", "list": "LLEN", "stream": "XLEN"}
_SECONDS = 60
"""From its latest step."""
_LOST = -1
IF_WHOLE = f"""
local draft = KEYS[1]
if redis.call(ARGV[1], draft) ~= tonumber(ARGV[2]) then return {_LOST} end
"""
"""The start of each script that `Draft.run` takes. The script's own keys start at 2, and its arguments at 3."""
# Each command follows its number of words. An error keeps earlier writes, so none is left without an expiry.
_WRITE = f"""{IF_WHOLE}
local at = 3
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  redis.call('EXPIRE', draft, {_SECONDS})
  at = last + 1
end
return redis.call(ARGV[1], draft)
"""


class DraftLost(Refused):
    def __init__(self) -> None:
        super().__init__("unavailable", "store-draft-lost")


class Draft:
    def __init__(self, redis: Client, key: str, type: str) -> None:
        self._redis = redis
        self._length_command, self._length = LENGTH_COMMANDS[type], 0
        self.key = f"{keys.staged(key)}:{secrets.token_hex(4)}"

    def write(self, commands: Iterable[Sequence[Any]]) -> None:
        """Run commands that add to `self.key`, in one step."""
        self._length = self.run(
            _WRITE, [], [word for command in commands for word in (len(command), *command)]
        )

    def run(self, script: str, more_keys: Sequence[str], args: Sequence[Any]) -> int:
        all_keys = [self.key, *more_keys]
        reply = self._redis.eval(script, len(all_keys), *all_keys, self._length_command, self._length, *args)
        if reply == _LOST:
            raise DraftLost
        return int(reply)


def tries() -> Iterator[suppress]:
    """For `for attempt in tries(): with attempt: …; return`, which starts anew when a draft is lost."""
    for _ in range(MAX_TRIES):
        yield suppress(DraftLost)
    raise DraftLost


def expire_forgotten(redis: Client) -> None:
    """An earlier release could be killed before it gave a draft its expiry."""
    for key in redis.scan_iter(f"{keys.PREFIX}{{*}}:restoring:*", count=1_000):
        redis.expire(key, _SECONDS)
