"""What each caller has used of a rate, across all processes."""

from service.store.connection import Client

# What is refused is not charged. A window is cut short if Redis's clock has stepped back.
_SPEND = """
local amount, most, seconds = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local fits = tonumber(redis.call('GET', KEYS[1]) or 0) + amount <= most
if fits then redis.call('INCRBY', KEYS[1], amount) end
local left = redis.call('TTL', KEYS[1])
if left < 0 or left > seconds then
  redis.call('EXPIRE', KEYS[1], seconds)
  left = seconds
end
return fits and 0 or math.max(left, 1)
"""


class Rates:
    def __init__(self, redis: Client) -> None:
        self._spend = redis.register_script(_SPEND)

    def spend(self, name: str, who: str, amount: int, most: int, seconds: int) -> int:
        """0 if the amount fits in this window, else the seconds until the next."""
        return int(self._spend([f"cardshed:rate:{name}:{who}"], [amount, most, seconds]))
