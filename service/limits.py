"""How much one caller may ask for. All of it is lifted by `--no-rate-limits`."""

from collections import Counter
from collections.abc import Callable

from domain.refusals import Refused
from service.services import Services
from service.store import lists

PER_MINUTE = {
    "players": 20,
    "games": 120,
    "seats": 120,
    "hints": 60,
    "reviews": 20,
    "imports": 10,
    "replays": 30,
}
"""For one player. One address, which friends may share, gets `ADDRESS_SHARES` times as much."""
ADDRESS_SHARES = 4
UNFINISHED_GAMES = 100
STREAMS_PER_PLAYER = 100
STREAMS_PER_ADDRESS = 250


class Limits:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.enabled = services.settings.rate_limits
        self._held: Counter[str] = Counter()

    def spend(self, name: str, player: str | None, address: str) -> None:
        for who, most in self._budgets(player, PER_MINUTE[name], address, PER_MINUTE[name] * ADDRESS_SHARES):
            count, seconds = self._services.counters.count_use(name, who, 60)
            if count > most:
                raise _limited(f"at most {most} requests for {name} a minute", seconds)

    def check_room_for_game(self, player: str) -> None:
        if self.enabled and self._services.lists.count(lists.of_player(player, True)) >= UNFINISHED_GAMES:
            raise _limited(f"at most {UNFINISHED_GAMES} unfinished games: finish, close or leave one", 60)

    def hold(self, player: str | None, address: str) -> Callable[[], None]:
        """Count an open stream or a waiting request in this process, until the returned function is called."""
        budgets = self._budgets(player, STREAMS_PER_PLAYER, address, STREAMS_PER_ADDRESS)
        for who, most in budgets:
            if self._held[who] >= most:
                raise _limited(f"at most {most} open streams and waiting requests: close one", 5)
        self._held.update(who for who, _ in budgets)

        def release() -> None:
            for who, _ in budgets:
                self._held[who] -= 1
                if not self._held[who]:
                    del self._held[who]

        return release

    def _budgets(self, player: str | None, own: int, address: str, shared: int) -> list[tuple[str, int]]:
        if not self.enabled:
            return []
        return [(player, own), (address, shared)] if player else [(address, shared)]


def _limited(detail: str, seconds: int) -> Refused:
    return Refused("rate_limited", detail).adding(retry_after=max(1, seconds))
