"""The bots. Each is given a seat's view and the events seen from that seat, and nothing else."""

import random

from cardshed.domain.moves import Json
from cardshed.service.levels import level_for
from cardshed.workers.bots import search
from cardshed.workers.bots.registry import BOTS
from cardshed.workers.bots.search.settings import LIKE_GREEDY, WHOLLY_BY_NETWORK, Settings

SEARCHES = {
    "hard": Settings(seconds=0.025, floor=100_000, tolerance=0.05, manner=LIKE_GREEDY),
    "expert": Settings(seconds=0.2, floor=625_000, tolerance=0.018, manner=WHOLLY_BY_NETWORK),
}
REMEMBERING = frozenset(SEARCHES)
"""The levels that read `events`."""


def choose(
    level: str, view: Json, events: list[Json], *, effort: float = 1.0, seed: int | None = None
) -> Json:
    """A move for the seat whose view this is, ready to post. With a seed, the same input gives the same move.

    `effort` scales the thinking time, but never below the level's floor. A level that searches waits
    until the search is compiled.
    """
    level, bots = level_for(level), BOTS[view["game"]]
    moves: list[Json] = view["moves"]
    if level == "random":
        return random.choice(moves) if seed is None else random.Random(seed).choice(moves)
    if len(moves) == 1 or moves[0]["type"] == "flip":
        return moves[0]
    if level in SEARCHES and bots.searches:
        search.prepare()
        from cardshed.workers.bots.search.race import best_move

        settings = SEARCHES[level]
        return best_move(view, events, settings._replace(seconds=settings.seconds * effort), seed)
    return bots.greedy(view) if level == "greedy" else bots.normal(view)
