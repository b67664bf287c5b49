"""How many stored bytes each player's imports take."""

from cardshed.service.games.store.transfers import Transfers
from cardshed.service.redis.connection import Client

# A field is a game's id, and its value the size and the time until which it counts.
_CLAIM = """
local id, size, quota, now, till = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), ARGV[5]
local stored = redis.call('HGETALL', KEYS[1])
for i = 1, #stored, 2 do
  local bytes, ends = string.match(stored[i + 1], '(%d+) (%d+)')
  if tonumber(ends) < now then redis.call('HDEL', KEYS[1], stored[i])
  elseif stored[i] ~= id then size = size + tonumber(bytes) end
end
if size > quota then return 0 end
redis.call('HSET', KEYS[1], id, ARGV[2] .. ' ' .. till)
return 1
"""
_LEAST_SIZE = 16 * 2**10
"""Even the shortest game counts as this much, which bounds how many there are."""


class ImportSizes:
    def __init__(self, redis: Client, transfers: Transfers) -> None:
        self._redis, self._transfers = redis, transfers
        self._claim = redis.register_script(_CLAIM)

    def claim(self, player: str, id: str, size: int, quota: int, now: int, until: int) -> bool:
        """Count a game's bytes, in place of what was counted for it before, unless they are too many."""
        claim = [_key(player)], [id, max(size, _LEAST_SIZE), quota, now, until]
        return bool(self._claim(*claim) or (self._release_unstored(player) and self._claim(*claim)))

    def release(self, player: str, id: str) -> None:
        self._redis.hdel(_key(player), id)

    def _release_unstored(self, player: str) -> bool:
        """Games are in other slots, so an import or a deletion that is cut short can leave its claim behind."""
        ids = [id.decode() for id in self._redis.hkeys(_key(player))]
        unstored = set(ids) - self._transfers.stored(ids)
        return bool(unstored and self._redis.hdel(_key(player), *unstored))


def _key(player: str) -> str:
    return f"cardshed:imports:{player}"
