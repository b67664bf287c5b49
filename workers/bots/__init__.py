"""The bots. Each is given a seat's view and the events seen from that seat, and nothing else."""

import random

from domain.moves import Json
from workers import search
from workers.bots import tienlen, vandtia

_RULES_OF_THUMB = {
    "tienlen": {"greedy": tienlen.greedy, "normal": tienlen.normal},
    "vandtia": {"greedy": vandtia.greedy, "normal": vandtia.normal},
}
_THINKING = {"hard": (0.025, 0.08), "expert": (0.25, 0.015)}
"""The most seconds that a level thinks, and the difference in points that it does not care about."""
_SHORTEST_SEARCH = 0.002

REMEMBERING = frozenset(_THINKING)
"""The levels that read `events`."""


def choose(
    level: str, view: Json, events: list[Json], *, effort: float = 1.0, seed: int | None = None
) -> Json:
    """A move for the seat whose view this is, ready to post. `effort` scales the thinking time.

    With a seed, the same input gives the same move.
    """
    moves: list[Json] = view["moves"]
    if len(moves) == 1 or (moves[0]["type"] == "flip" and level != "random"):
        return moves[0]
    if level == "random":
        return random.choice(moves) if seed is None else random.Random(seed).choice(moves)
    if level in REMEMBERING:
        seconds, tolerance = _THINKING[level]
        if search.is_ready() and seconds * effort >= _SHORTEST_SEARCH:
            from workers.search.race import Thought, best_move

            return best_move(view, events, Thought(seconds * effort, tolerance), seed)
        level = "normal"
    return _RULES_OF_THUMB[view["game"]][level](view)
