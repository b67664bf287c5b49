"""A seat's position, from which its moves can be played out."""

import random

import numpy as np

from cardshed.domain.moves import Json
from cardshed.workers.bots.search import playouts
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.games import GAMES
from cardshed.workers.bots.search.settings import Manner
from cardshed.workers.bots.search.tools import new_tools
from cardshed.workers.bots.search.weights import networks_of, weights_of

WORK_PER_SECOND = 25_000_000
"""Thinking is counted in moves listed and made, so that it is the same on a busy machine."""
BY_TABLES = Manner()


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
        two_left = int(self.states[0]["remaining"]).bit_count() == 2
        self.is_endgame = two_left and not view["table"].get("stock")
        """With two seats left and nothing to draw, the same positions come up often enough to grow a tree."""
        self.tools = new_tools(self.weights, networks_of(view["game"]), self.is_endgame)

    def encode(self, move: Json) -> int:
        """The number that compiled code knows a move by."""
        return int(self.game.encode(self.view, move))

    def distinct(self, moves: list[Json]) -> dict[int, Json]:
        """The first of each set of like moves, by its number."""
        found: dict[int, Json] = {}
        for move in moves:
            found.setdefault(self.encode(move), move)
        return found

    def play_out(self, candidates: Array, samples: int, manner: Manner = BY_TABLES) -> Array:
        """The outcome of each candidate (a column), for each new guess at the hidden cards (a row)."""
        outcomes = np.empty((samples, len(candidates)))
        self.work += playouts.simulate(self.states, self.evidence, self.tools, candidates, manner, outcomes)
        return outcomes

    def rate(self, candidates: Array) -> Array:
        """The points that each candidate loses against the policy's favourite, in the policy's opinion."""
        playouts.rate(self.states, self.tools, candidates)
        points = self.tools.decision.scores[: len(candidates)]
        return float(points.max()) - points

    def solve(self, candidates: Array, work: int) -> dict[int, int]:
        """The seat's points with best play after the candidates that `work` settles, if one of them wins."""
        if not hasattr(self.game, "solve"):
            return {}
        points, spent = self.game.solve(self.states, candidates, work)
        self.work += spent
        return dict(points)
