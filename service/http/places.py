"""How many requests of some kind one address or player may have open in this process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from cardshed.service.limits import Limits

_YIELDS_AFTER = 1.0
_RETRY_SECONDS = 5


@dataclass(eq=False)
class Place:
    """What one request holds under each limit that counts it."""

    waiting_since: float = inf
    """Set by a request that only waits, and so can be answered at any time."""
    given_up: bool = False
    """The place has gone to a newer request, so this one is answered within a few seconds."""

    def start_waiting(self) -> None:
        self.waiting_since = time.monotonic()


class Places:
    """The HTTP server does not tell when a waiting client has gone, so the longest wait gives way to a newcomer."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._taken: dict[tuple[str, str], set[Place]] = {}

    @contextmanager
    def take(self, limit: str, who: str, place: Place) -> Iterator[None]:
        taken = self._taken.setdefault((limit, who), set())
        if len(taken) >= self._limits.values[limit]:
            self._make_room(limit, taken)
        taken.add(place)
        try:
            yield
        finally:
            taken.remove(place)
            if not taken:
                del self._taken[limit, who]

    def _make_room(self, limit: str, taken: set[Place]) -> None:
        staying = [place for place in taken if not place.given_up]
        if len(staying) >= self._limits.values[limit]:
            longest = min(staying, key=lambda place: place.waiting_since)
            if time.monotonic() - longest.waiting_since < _YIELDS_AFTER:
                raise self._limits.exceeded(limit, _RETRY_SECONDS)
            longest.given_up = True
