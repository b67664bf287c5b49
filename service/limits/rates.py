"""What each caller has used of a rate, across all processes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

# A window begins with its first charge, and is cut short if Redis's clock has stepped back.
# Of several rates that refuse, the one that does so longest is named.
_SPEND = """
local refuses, longest = 0, 0
for i, key in ipairs(KEYS) do
  local amount, most, seconds = tonumber(ARGV[3 * i - 2]), tonumber(ARGV[3 * i - 1]), tonumber(ARGV[3 * i])
  local left = redis.call('TTL', key)
  if left > seconds then redis.call('EXPIRE', key, seconds) end
  left = (left < 0 or left > seconds) and seconds or math.max(left, 1)
  if tonumber(redis.call('GET', key) or 0) + amount > most and left > longest then refuses, longest = i, left end
end
if refuses > 0 then return {refuses, longest} end
for i, key in ipairs(KEYS) do
  redis.call('INCRBY', key, ARGV[3 * i - 2])
  if redis.call('TTL', key) < 0 then redis.call('EXPIRE', key, ARGV[3 * i]) end
end
return false
"""
_REFUND = """
for i, key in ipairs(KEYS) do
  if redis.call('DECRBY', key, ARGV[i]) <= 0 then redis.call('DEL', key) end
end
"""
_ADD = """
local totals = {}
for i, key in ipairs(KEYS) do
  local seconds, total = tonumber(ARGV[1]), tonumber(redis.call('GET', key) or 0)
  if ARGV[i + 1] ~= '0' then total = redis.call('INCRBY', key, ARGV[i + 1]) end
  local left = redis.call('TTL', key)
  if left == -1 or left > seconds then redis.call('EXPIRE', key, seconds) end
  totals[i] = {total, (left < 0 or left > seconds) and seconds or math.max(left, 1)}
end
return totals
"""


class Charge(NamedTuple):
    limit: str
    who: str
    amount: int
    most: int
    seconds: int


class Rates:
    def __init__(self, redis: Client) -> None:
        self._spend, self._refund, self._add = map(redis.register_script, (_SPEND, _REFUND, _ADD))

    def spend(self, charges: Sequence[Charge]) -> tuple[str, int] | None:
        """Make all the charges or none. If none: the limit that refuses, and the seconds until its next window."""
        terms = [term for charge in charges for term in (charge.amount, charge.most, charge.seconds)]
        refused = self._spend(_keys(charges), terms)
        return (charges[refused[0] - 1].limit, refused[1]) if refused else None

    def refund(self, charges: Sequence[Charge]) -> None:
        self._refund(_keys(charges), [charge.amount for charge in charges])

    def add(self, limit: str, amounts: Mapping[str, int], seconds: int) -> dict[str, tuple[int, int]]:
        """Charge for what has been used already. Gives each one's total, and the seconds left of their window."""
        if not amounts:
            return {}
        totals = self._add([keys.rate(limit, who) for who in amounts], [seconds, *amounts.values()])
        return dict(zip(amounts, map(tuple, totals), strict=True))


def _keys(charges: Sequence[Charge]) -> list[str]:
    return [keys.rate(charge.limit, charge.who) for charge in charges]
