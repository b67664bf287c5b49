"""When a bot's move is stored. At a table with a person, that time must tell nothing of the bot's cards.

So every move, forced or not, is held for the same time from when a worker took it up. If a busy machine
has lately needed longer than that for some move of the level, all its moves are held that long.
"""

import time
from collections import defaultdict, deque

from cardshed.service.levels import LEVELS

_REMEMBERED_SECONDS = 5
_MARGIN = 1.25
_PATIENCE, _HURRY = 250, 1_000
"""A bot thinks in full until it is this many milliseconds late, and at its level's floor from the second."""

_overruns: defaultdict[str, deque[tuple[float, float]]] = defaultdict(deque)


def effort(late: int) -> float:
    return min(1.0, max(0.0, (_HURRY - late) / (_HURRY - _PATIENCE)))


def hold(level: str, began: float) -> float:
    """The seconds that remain for a move that is now chosen. `began` is by `time.monotonic`."""
    now, overruns, fixed = time.monotonic(), _overruns[level], LEVELS[level] / 1_000
    while overruns and overruns[0][0] < now - _REMEMBERED_SECONDS:
        overruns.popleft()
    if (needed := (now - began) * _MARGIN) > fixed:
        overruns.append((now, needed))
    return began + max((seconds for _, seconds in overruns), default=fixed) - now
