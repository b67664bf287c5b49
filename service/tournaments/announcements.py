"""What an organiser says to all entrants. It is no event, so that it can be erased with its author."""

from cardshed.domain.moves import Json
from cardshed.domain.table.view import timestamp
from cardshed.domain.tournament.entering import require_organiser
from cardshed.domain.tournament.state import Tournament
from cardshed.service import clock
from cardshed.service.games.store.retries import Retry
from cardshed.service.redis import capped_log, keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.settings import DAY
from cardshed.service.tournaments.store import wake_up

KEPT = 10
KEPT_DAYS = 7
"""After the tournament's end."""
_ADD = f"""{capped_log.ADD}
local stored = add(KEYS[1], unpack(ARGV))
if ARGV[4] ~= '' then redis.call('EXPIRE', KEYS[1], ARGV[4]) end
return stored[1]
"""


class Announcements:
    def __init__(self, redis: Client, wake_ups: WakeUps) -> None:
        self._redis, self._wake_ups = redis, wake_ups
        self._add = redis.register_script(_ADD)

    def add(self, tournament: Tournament, by: str, text: str, retry: Retry | None) -> None:
        require_organiser(tournament, by)
        member = capped_log.new_member(text.encode(), retry)
        seconds = KEPT_DAYS * DAY if tournament.is_over else ""
        stored = self._add([_key(tournament.id, by)], [member, clock.now(), KEPT, seconds])
        capped_log.require_same_request(stored, member)
        self._wake_ups.announce_news([wake_up(tournament.id)])

    def latest(self, tournament: Tournament) -> list[Json]:
        """Oldest first."""
        said = self._redis.zrange(_key(tournament.id, tournament.setup.organiser), 0, -1, withscores=True)
        return [
            {"id": str(int(at)), "at": timestamp(int(at)), "text": capped_log.text_of(member).decode()}
            for member, at in said
        ]

    def let_lapse(self, tournament: Tournament) -> None:
        self._redis.expire(_key(tournament.id, tournament.setup.organiser), KEPT_DAYS * DAY)

    def erase(self, id: str, player: str) -> None:
        self._redis.unlink(_key(id, player))


def _key(id: str, organiser: str) -> str:
    return f"{keys.PREFIX}{{{id[0]}}}:announcements:{id}:{organiser}"
