"""A seat's position, from which its moves can be played out."""

import random
from functools import cache
from pathlib import Path

import numpy as np

from domain.moves import Json
from domain.tienlen.rules import MOST_PLAYS
from workers.search import playouts
from workers.search.basics import Array
from workers.search.games import GAMES

WORK_PER_SECOND = 25_000_000
"""Thinking is counted in moves listed and made, so that it is the same on a busy machine."""
_WORK_PER_CLUE = 15
"""A guess at the hidden cards costs more, the more evidence it must fit."""
WEIGHT_UNIT = 1 / 32
"""Weights are stored as whole numbers of these."""


class Position:
    """Built from the view and the seat's events alone, so the search cannot know more than the seat."""

    def __init__(self, view: Json, events: list[Json], seed: int | None) -> None:
        chance = random.Random(seed)
        self.view = view
        self.game = GAMES[view["game"]]
        self.weights = weights_of(view["game"])
        self.states = np.zeros(2, self.game.STATE)
        self.states["chance"] = chance.getrandbits(64)
        self.states["stakes"] = 1
        self.evidence = self.game.read(view, events, self.states, chance)
        self.stakes = float(self.states[0]["stakes"])
        self.work = 0
        self._moves = np.empty(MOST_PLAYS, np.int64)

    def encode(self, move: Json) -> int:
        """The number that compiled code knows a move by."""
        return int(self.game.encode(self.view, move))

    def distinct(self, moves: list[Json]) -> dict[int, Json]:
        """The first of each set of like moves, by its number."""
        found: dict[int, Json] = {}
        for move in moves:
            found.setdefault(self.encode(move), move)
        return found

    def play_out(self, candidates: Array, samples: int, like_greedy: int = 0) -> Array:
        """The seat's points after each candidate (a column), for each new guess at the hidden cards (a row)."""
        points = np.empty((samples, len(candidates)))
        self.work += playouts.simulate(
            self.states, self.evidence, self.weights, self._moves, candidates, like_greedy, points
        )
        self.work += samples * _WORK_PER_CLUE * (len(self.evidence) + 1)
        return points

    def rate(self, candidates: Array) -> Array:
        """The policy's score for each candidate, with 0 for its favourite."""
        scores = np.empty(len(candidates))
        playouts.rate(self.states, self.weights, candidates, scores)
        return scores - float(scores.max())

    def solve(self, candidates: Array, work: int) -> dict[int, int]:
        """The seat's points with best play after the candidates that `work` settles, if one of them wins."""
        if not hasattr(self.game, "solve"):
            return {}
        points, spent = self.game.solve(self.states, candidates, work)
        self.work += spent
        return dict(points)


def weights_file(game: str) -> Path:
    return Path(__file__).parent / game / "weights.npz"


@cache
def weights_of(game: str) -> Array:
    with np.load(weights_file(game)) as file:
        weights: Array = file["weights"].astype(np.float32) * np.float32(WEIGHT_UNIT)
    return weights
