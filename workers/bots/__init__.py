"""The bots. Each is given a seat's view and the events seen from that seat, and nothing else."""

import random

from domain.moves import Json
from workers import search
from workers.bots import tienlen, vandtia

_RULES_OF_THUMB = {
    "tienlen": {"greedy": tienlen.greedy, "normal": tienlen.normal},
    "vandtia": {"greedy": vandtia.greedy, "normal": vandtia.normal},
}
_THINKING = {
    "hard": search.Thought(seconds=0.025, tolerance=0.05, plain=True),
    "expert": search.Thought(seconds=0.2, tolerance=0.018, plain=False),
}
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
        thought = _THINKING[level]._replace(seconds=_THINKING[level].seconds * effort)
        if search.is_ready() and thought.seconds >= _SHORTEST_SEARCH:
            from workers.search.race import best_move

            return best_move(view, events, thought, seed)
        level = "normal"
    return _RULES_OF_THUMB[view["game"]][level](view)
