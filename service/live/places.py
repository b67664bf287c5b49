"""How many streams and slow requests one caller may have open in this process."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from service.limits import Caller, limited

PER_PLAYER = 100
PER_ADDRESS = 250
_YIELDS_AFTER = 1.0


@dataclass(eq=False)
class Place:
    waiting_since: float = float("inf")
    """Set by a request that only waits, and so can be answered at any time."""
    given_up: bool = False
    """The place has gone to a newer request, so this one is answered within a few seconds."""

    def start_waiting(self) -> None:
        self.waiting_since = time.monotonic()


class Places:
    """The HTTP server does not tell when a waiting client has gone, so the longest wait gives way to a newcomer."""

    def __init__(self, limited: bool) -> None:
        self._limited = limited
        self._taken: dict[str, set[Place]] = {}

    @contextmanager
    def take(self, caller: Caller) -> Iterator[Place]:
        budgets = caller.budgets(PER_PLAYER, PER_ADDRESS) if self._limited else []
        for who, most in budgets:
            self._make_room(who, most)
        place = Place()
        for who, _ in budgets:
            self._taken.setdefault(who, set()).add(place)
        try:
            yield place
        finally:
            for who, _ in budgets:
                self._taken[who].remove(place)
                if not self._taken[who]:
                    del self._taken[who]

    def _make_room(self, who: str, most: int) -> None:
        taken = [place for place in self._taken.get(who, ()) if not place.given_up]
        if len(taken) >= most:
            longest = min(taken, key=lambda place: place.waiting_since)
            if time.monotonic() - longest.waiting_since < _YIELDS_AFTER:
                raise limited("too-many-open", seconds=5, most=most)
            longest.given_up = True
