"""Idempotency keys, and the receipts that tell a request's second try what its first one did."""

import json
from hashlib import sha256
from typing import NamedTuple

from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.redis import keys
from cardshed.service.settings import DAY

_in_order = json.JSONEncoder(sort_keys=True).encode


class Receipt(NamedTuple):
    """What the first try of a request produced."""

    id: str
    version: int


class Retry(NamedTuple):
    """An idempotency key, and the request that came with it."""

    key: str
    request: str
    series: str = ""
    """Names a player's moves in one game. Their receipts share a hash, where each takes a fifth of a key's memory."""

    @classmethod
    def of(cls, player: str, route: str, key: str, request: object, in_series: bool = False) -> "Retry":
        return cls(
            _digest(f"{player} {route} {key}")[:32],
            _digest(_in_order(request))[:16],
            _digest(f"{player} {route}")[:20] if in_series else "",
        )

    def places(self, shard: str) -> list[str]:
        """A key of its own and, in a series, today's hash and yesterday's.

        Two hashes take turns, so that one that is written to every day still expires. Machines that disagree
        about the day look in the same two.
        """
        today = clock.now() // (1_000 * DAY)
        hashes = [f"{self.series}:{day % 2}" for day in (today, today - 1)] if self.series else []
        return [keys.retry(shard, name) for name in (self.key, *hashes)]

    @property
    def field(self) -> str:
        """In a hash. Redis stores a number in binary."""
        return self.series and str(int(self.key[:15], 16))

    def receipt(self, id: str, version: int) -> str:
        return f"{self.request[:8]} {version}" if self.series else f"{self.request} {id} {version}"

    def read(self, stored: bytes, id: str = "") -> Receipt:
        request, *named, version = stored.decode().split()
        if not self.request.startswith(request):
            raise Refused("idempotency_key_reused", "key-reused")
        return Receipt(named[0] if named else id, int(version))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
