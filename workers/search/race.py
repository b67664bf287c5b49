"""Choosing a move: the policy's best candidates are played out side by side until one is left."""

import time

import numpy as np

from domain.moves import Json
from workers.search import Thought
from workers.search.basics import Array
from workers.search.position import WORK_PER_SECOND, Position

POINTS_PER_SCORE = 0.015
"""What one unit of the policy's score is worth. Training keeps to this scale."""
_FIRST_PLACE = 2.0
"""What winning the round is worth to a bot, beyond its points."""
_PRIOR_SAMPLES = 60
"""The policy's opinion counts as this many playouts."""
_HOPELESS_SCORE = -20.0
_MOST_CANDIDATES = 8
_FIRST_SAMPLES = 48
_LONG_PLAYOUT = 1_400
_FEWEST_BATCHES = 8
"""The clock is read between batches, so none may take much of the time."""
_CONFIDENCE = 2.0
"""In standard errors."""
_UNSEEN_SQUARES = 2
"""Stands for differences too rare to have shown yet."""
_IMPATIENCE = 8
"""The tolerance grows this many times over as the time runs out, so only a weighty doubt uses it all."""


def best_move(view: Json, events: list[Json], thought: Thought, seed: int | None) -> Json:
    # Without a seed nothing has to be repeatable, so the clock may cut a slow machine short.
    deadline = time.monotonic() + thought.seconds if seed is None else np.inf
    position = Position(view, events, seed)
    moves = position.distinct(position.game.sensible(view, events))
    candidates, work = np.array(list(moves)), int(thought.seconds * WORK_PER_SECOND)
    scores = position.rate(candidates)
    order = np.argsort(-scores, kind="stable")
    candidates, scores = candidates[order], scores[order]

    for candidate, place in position.solve(candidates, work // 3).items():
        if place < len(view["seats"]):
            return moves[candidate]
    kept = min(int((scores > _HOPELESS_SCORE).sum()), _MOST_CANDIDATES)
    field = _Field(candidates[:kept], POINTS_PER_SCORE * scores[:kept])
    return moves[_race(position, field, thought, deadline)]


class _Field:
    """The candidates still in the race, and all that paired statistics need to know of their playouts."""

    def __init__(self, candidates: Array, prior: Array) -> None:
        self.candidates = candidates
        self._prior = prior
        self.samples = 0
        self._sums = np.zeros(len(candidates))
        self._products = np.zeros((len(candidates), len(candidates)))

    @property
    def values(self) -> Array:
        totals: Array = self._sums + _PRIOR_SAMPLES * self._prior
        return totals / (self.samples + _PRIOR_SAMPLES)

    def add(self, outcomes: Array) -> None:
        self.samples += len(outcomes)
        self._sums += outcomes.sum(axis=0)
        self._products += outcomes.T @ outcomes

    def drop_losers(self, tolerance: float) -> None:
        """Keep the leader, and each candidate that may yet prove better by more than the tolerance."""
        values, sums, products = self.values, self._sums, self._products
        leader = values.argmax()
        squares = products.diagonal() - 2 * products[leader] + products[leader, leader] + _UNSEEN_SQUARES
        errors = np.sqrt(squares - (sums - sums[leader]) ** 2 / self.samples) / (
            self.samples + _PRIOR_SAMPLES
        )
        kept = values[leader] - values + tolerance < _CONFIDENCE * errors
        kept[leader] = True
        self.candidates, self._prior = self.candidates[kept], self._prior[kept]
        self._sums, self._products = sums[kept], products[kept][:, kept]


def _race(position: Position, field: _Field, thought: Thought, deadline: float) -> int:
    players, work = len(position.view["seats"]), int(thought.seconds * WORK_PER_SECOND)
    worth = players - np.arange(players + 1.0)
    worth[1] += _FIRST_PLACE if players > 2 else 0
    plain = thought.plain << position.view["you"]
    tolerance = thought.tolerance * (2 / players)  # the more seats, the fewer decisions each has to care for
    batch = min(_FIRST_SAMPLES, work // (_LONG_PLAYOUT * len(field.candidates)) + 1)
    while len(field.candidates) > 1 and batch > 0 and time.monotonic() < deadline:
        before = position.work
        places = position.play_out(field.candidates, batch, plain)
        field.add(worth[places])
        field.drop_losers(tolerance * (1 + _IMPATIENCE * position.work / work))
        sample_cost = (position.work - before) / places.size * len(field.candidates)
        affordable = int(min(work - position.work, work / _FEWEST_BATCHES) / sample_cost)
        batch = min(field.samples // 2 + _FIRST_SAMPLES, affordable)
    return int(field.candidates[field.values.argmax()])
