"""How much one caller may ask for. All of it is lifted by `--no-rate-limits`."""

from typing import NamedTuple

from domain.refusals import Refused
from service.services import Services
from service.store import lists

MINUTE, DAY, MIB = 60, 86_400, 2**20


class Rate(NamedTuple):
    most: int
    """For one player. One address, which friends may share, gets `ADDRESS_SHARES` times as much."""
    seconds: int = MINUTE


RATES = {
    "players": Rate(20),
    "games": Rate(120),
    "seats": Rate(120),
    "hints": Rate(60),
    "reviews": Rate(20),
    "imports": Rate(10),
    "replays": Rate(30),
    "chat": Rate(30),
    "codes": Rate(10),
    # Heavy work is charged by its size.
    "events_read": Rate(2_000_000),
    "events_checked": Rate(400_000),
    "bytes_imported": Rate(64 * MIB, DAY),
}
ADDRESS_SHARES = 4
UNFINISHED_GAMES = 100


class Caller(NamedTuple):
    player: str | None
    address: str

    def budgets(self, own: int, shared: int) -> list[tuple[str, int]]:
        return [(self.player, own), (self.address, shared)] if self.player else [(self.address, shared)]


class Limits:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.enabled = services.settings.rate_limits

    def spend(self, name: str, caller: Caller, amount: int = 1) -> None:
        rate = RATES[name]
        for who, most in caller.budgets(rate.most, rate.most * ADDRESS_SHARES):
            if seconds := self._services.rates.spend(name, who, amount, most, rate.seconds):
                raise limited("rate-exceeded", seconds=seconds, rate=name, most=most)

    def check_room_for_game(self, player: str) -> None:
        if self.enabled and self._services.lists.count(lists.of_player(player, True)) >= UNFINISHED_GAMES:
            raise limited("too-many-games", seconds=MINUTE, most=UNFINISHED_GAMES)


def limited(message: str, *, seconds: int, **params: str | int) -> Refused:
    return Refused("rate_limited", message, **params).adding(retry_after=seconds)
