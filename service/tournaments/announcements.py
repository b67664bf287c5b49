"""What an organiser says to all entrants. It is no event, so that it can be erased with its author."""

import secrets

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.view import timestamp
from cardshed.domain.tournament.entering import require_organiser
from cardshed.domain.tournament.state import Tournament
from cardshed.service import clock
from cardshed.service.games.store.appends import Retry
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.settings import DAY
from cardshed.service.tournaments.store import wake_up

KEPT = 10
KEPT_DAYS = 7
"""After the tournament's end."""
# A member reads `KEY REQUEST TEXT`, by which a retry finds its first try. Its score is its time, and its id.
_ADD = """
local key, member, now, kept, seconds = unpack(ARGV)
local said = redis.call('ZRANGE', KEYS[1], 0, -1, 'WITHSCORES')
for i = 1, #said, 2 do
  if string.sub(said[i], 1, #key) == key then return said[i] end
end
redis.call('ZADD', KEYS[1], string.format('%.0f', math.max(tonumber(now), tonumber(said[#said] or 0) + 1)), member)
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -1 - kept)
if seconds ~= '' then redis.call('EXPIRE', KEYS[1], seconds) end
return member
"""


class Announcements:
    def __init__(self, redis: Client, wake_ups: WakeUps) -> None:
        self._redis, self._wake_ups = redis, wake_ups
        self._add = redis.register_script(_ADD)

    def add(self, tournament: Tournament, by: str, text: str, retry: Retry | None) -> None:
        require_organiser(tournament, by)
        key, request = retry or (secrets.token_hex(16), "-")
        seconds = KEPT_DAYS * DAY if tournament.is_over else ""
        stored = self._add(
            [_key(tournament.id, by)], [key, f"{key} {request} {text}", clock.now(), KEPT, seconds]
        )
        if stored.split()[1].decode() != request:
            raise Refused("idempotency_key_reused", "key-reused")
        self._wake_ups.announce_news([wake_up(tournament.id)])

    def latest(self, tournament: Tournament) -> list[Json]:
        """Oldest first."""
        said = self._redis.zrange(_key(tournament.id, tournament.setup.organiser), 0, -1, withscores=True)
        return [
            {"id": str(int(at)), "at": timestamp(int(at)), "text": member.decode().split(" ", 2)[2]}
            for member, at in said
        ]

    def let_lapse(self, tournament: Tournament) -> None:
        self._redis.expire(_key(tournament.id, tournament.setup.organiser), KEPT_DAYS * DAY)

    def erase(self, id: str, player: str) -> None:
        self._redis.unlink(_key(id, player))


def _key(id: str, organiser: str) -> str:
    return f"{keys.PREFIX}{{{id[0]}}}:announcements:{id}:{organiser}"
