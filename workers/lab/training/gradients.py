"""The sums that both kinds of training need."""

from math import exp, log

import numpy as np

from cardshed.workers.bots.search.basics import Array, State, uniform
from cardshed.workers.bots.search.compiler import compiled, inlined

_TINY = 1e-12
_MEMORY = np.float32(0.03)


@inlined
def draw(state: State, scores: Array) -> int:
    """Turn scores into probabilities, in place, and return the index of a move drawn by them."""
    highest, total = -np.inf, 0.0
    for score in scores:
        highest = max(highest, score)
    for index in range(len(scores)):
        scores[index] = exp(scores[index] - highest)
        total += scores[index]
    left, chosen = uniform(state), 0
    for index in range(len(scores)):
        scores[index] /= total
        chosen = index if left > 0 else chosen
        left -= scores[index]
    return chosen


@inlined
def to_slopes(odds: Array, chosen: int, advantage: float, variety: float) -> None:
    """Turn probabilities into the policy gradient of each move's score, in place.

    Rewarding variety keeps a score in proportion to what its move is worth: `variety` for each unit.
    """
    entropy = 0.0
    for chance in odds:
        entropy -= chance * log(chance + _TINY)
    for index in range(len(odds)):
        chance = odds[index]
        odds[index] = advantage * ((index == chosen) - chance) - variety * chance * (
            log(chance + _TINY) + entropy
        )


class Climber:
    """Adam for a flat array of weights, damped so that those with little evidence move little."""

    def __init__(self, weights: Array, gradients: Array, momentum: float, damping: float) -> None:
        self._arrays = weights, gradients, np.zeros_like(weights), np.zeros_like(weights)
        self._settings = np.float32(1 - momentum), np.float32(damping)

    def step(self, size: float) -> None:
        """Follow the gradients, and clear them."""
        _step(self._arrays, np.float32(size), *self._settings)


@compiled
def _step(arrays: tuple[Array, ...], size: np.float32, haste: np.float32, damping: np.float32) -> None:
    weights, gradients, means, squares = arrays
    for index in range(len(weights)):
        gradient = gradients[index]
        means[index] += haste * (gradient - means[index])
        squares[index] += _MEMORY * (gradient * gradient - squares[index]) * np.float32(gradient != 0)
        weights[index] += size * means[index] / (np.sqrt(squares[index]) + damping)
        gradients[index] = 0
