"""How much one caller may ask for. `--limit` changes a limit, and `--no-rate-limits` lifts them all."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple, TypeAlias

from cardshed.domain.refusals import Refused
from cardshed.service.limits.rates import Charge, Rates
from cardshed.service.limits.usage import Owner
from cardshed.service.settings import Settings

MINUTE, DAY, MIB, MB = 60, 86_400, 2**20, 10**6
PER_PLAYER = "_per_player"
FOR_NEW_THINGS = 0.8
"""The part of `stored_bytes` that anything may use. The rest is kept for rounds that have begun."""


class Limit(NamedTuple):
    address: int
    player: int | None = None
    seconds: int = MINUTE
    """The window, if the limit is a rate."""


# docs/reference/limits.md derives these from what a club or a class needs.
LIMITS = {
    # Each API process counts these by itself, so they cost no trip to Redis.
    "requests": Limit(3_000, 1_500, seconds=10),
    "files": Limit(12_000),
    "at_once": Limit(1_500, 200),
    "streams": Limit(500, 100),
    # All processes share the rest.
    "players": Limit(300, 20),
    "codes": Limit(200, 10),
    "games": Limit(1_200, 120),
    "seats": Limit(1_200, 120),
    "clubs": Limit(1_200, 60),
    "chat": Limit(600, 30),
    "hints": Limit(600, 60),
    "reviews": Limit(200, 20),
    "imports": Limit(100, 10),
    "replays": Limit(300, 30),
    "events_read": Limit(8_000_000, 2_000_000),
    "events_checked": Limit(1_600_000, 400_000),
    "bytes_imported": Limit(256 * MIB, 64 * MIB, DAY),
    # service/games/budgets.py applies these.
    "unfinished_games": Limit(1_000, 100),
    "stored_bytes": Limit(100 * MB, seconds=DAY),
    "late_moves": Limit(12),
    "game_bytes": Limit(32 * MB),
    # service/tournaments/budget.py applies these.
    "unfinished_tournaments": Limit(100, 20),
    "tournament_hands": Limit(120_000, seconds=DAY),
}
_MESSAGES = {
    "unfinished_tournaments": "too-many-tournaments",
    "unfinished_games": "too-many-games",
    "streams": "too-many-open",
}


def defaults() -> dict[str, int]:
    """Each limit under the name that the operator sets it by, and that a refusal gives."""
    for_players = {name + PER_PLAYER: limit.player for name, limit in LIMITS.items() if limit.player}
    return {name: limit.address for name, limit in LIMITS.items()} | for_players


InTurns: TypeAlias = Callable[[Iterable[Any]], Iterator[Any]]
"""Makes the steps of heavy work a slice at a time, as `shares.py` allows one caller."""


class Caller(NamedTuple):
    player: str | None
    address: str

    @property
    def digest(self) -> str:
        """What stands for the address in Redis."""
        return blake2b(self.address.encode(), digest_size=8).hexdigest()


class Limits:
    def __init__(self, settings: Settings, rates: Rates) -> None:
        self.enabled = settings.rate_limits
        self.values = defaults() | dict(settings.limits)
        self._rates = rates

    def spend(self, caller: Caller | Owner, amounts: Mapping[str, int]) -> None:
        """Charge the address and the player for all of it or, if a limit refuses, for none."""
        charges = self._charges(caller, amounts)
        if charges and (refused := self._rates.spend(charges)):
            raise self.exceeded(*refused)

    def refund(self, caller: Caller | Owner, amounts: Mapping[str, int]) -> None:
        if charges := self._charges(caller, amounts):
            self._rates.refund(charges)

    def exceeded(self, limit: str, seconds: int) -> Refused:
        """The refusal by a limit that may have room again after some seconds."""
        rate = limit.removesuffix(PER_PLAYER)
        message = _MESSAGES.get(rate, "rate-exceeded")
        refusal = Refused("rate_limited", message, rate=rate, limit=limit, most=self.values[limit])
        return refusal.adding(retry_after=seconds)

    def _spendable(self, limit: str) -> int:
        return int(self.values[limit] * FOR_NEW_THINGS) if limit == "stored_bytes" else self.values[limit]

    def _charges(self, caller: Caller | Owner, amounts: Mapping[str, int]) -> list[Charge]:
        address = caller.digest if isinstance(caller, Caller) else caller.address
        return [
            Charge(limit, who, amount, self._spendable(limit), LIMITS[name].seconds)
            for name, amount in amounts.items()
            if amount and self.enabled
            for limit, who in ((name, address), (name + PER_PLAYER, caller.player))
            if who and limit in self.values
        ]
