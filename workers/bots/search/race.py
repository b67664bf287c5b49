"""Choosing a move: the policy's best candidates are played out side by side until one is left."""

import time

import numpy as np

from cardshed.domain.moves import Json
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.beliefs import BELIEFS
from cardshed.workers.bots.search.position import WORK_PER_SECOND, Position
from cardshed.workers.bots.search.settings import BY_NETWORK, Settings

_PRIOR_SAMPLES = 60
"""The policy's opinion counts as this many playouts."""
_HOPELESS = 0.1
"""In points behind the policy's favourite, for each rival."""
_MAX_CANDIDATES = 8
_FIRST_SAMPLES = 48
_LONG_PLAYOUT, _LONG_GUESS = 1_400, 12_000
"""In work. The guess is one by the network."""
_FEWEST_BATCHES = 8
"""The clock is read between batches, so none may take much of the time."""
_CONFIDENCE = 2.0
"""In standard errors."""
_UNSEEN_SQUARES = 2
"""Stands for differences too rare to have shown yet."""
_TREE_DOUBT = 0.2
"""A variance on top of what was seen, as a growing tree may yet change its mind."""
_IMPATIENCE = 8
"""The tolerance grows this many times over as the time runs out, so only a weighty doubt uses it all."""


def best_move(view: Json, events: list[Json], settings: Settings, seed: int | None) -> Json:
    # Without a seed nothing has to be repeatable, so the clock may cut a slow machine short.
    deadline = time.monotonic() + settings.seconds if seed is None else np.inf
    position = Position(view, events, seed)
    moves = position.distinct(position.game.sensible(view, events))
    candidates, work = np.array(list(moves)), max(int(settings.seconds * WORK_PER_SECOND), settings.floor)
    prior = -position.rate(candidates) / position.stakes
    order = np.argsort(-prior, kind="stable")
    candidates, prior = candidates[order], prior[order]

    if proved := position.solve(candidates, work // 3):
        return moves[max(proved, key=proved.__getitem__)]
    hopeless = _HOPELESS
    if settings.manner.by_network and position.is_endgame:
        # A tree needs many playouts more than it needs the best guesses, or many candidates.
        settings = settings._replace(manner=BY_NETWORK)
    elif settings.manner.by_network:
        hopeless *= position.game.SURPRISES
    kept = min(int((prior > -hopeless * (len(view["seats"]) - 1)).sum()), _MAX_CANDIDATES)
    field = _Field(candidates[:kept], prior[:kept])
    return moves[_race(position, field, settings, work, deadline)]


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

    def drop_losers(self, tolerance: float, doubt: float, confidence: float) -> None:
        """Keep the leader, and each candidate that may yet prove better by more than the tolerance."""
        values, sums, products = self.values, self._sums, self._products
        leader = values.argmax()
        squares = products.diagonal() - 2 * products[leader] + products[leader, leader] + _UNSEEN_SQUARES
        squares += doubt * self.samples
        errors = np.sqrt(squares - (sums - sums[leader]) ** 2 / self.samples) / (
            self.samples + _PRIOR_SAMPLES
        )
        kept = values[leader] - values + tolerance < confidence * errors
        kept[leader] = True
        self.candidates, self._prior = self.candidates[kept], self._prior[kept]
        self._sums, self._products = sums[kept], products[kept][:, kept]


def _race(position: Position, field: _Field, settings: Settings, work: int, deadline: float) -> int:
    # The more seats, the fewer decisions each has to care for.
    tolerance = settings.tolerance * (2 / len(position.view["seats"]))
    is_careful = settings.manner.by_network
    doubt = _TREE_DOUBT if is_careful and position.is_endgame else 0
    alike = BELIEFS[position.view["game"]].GUESSES_ALIKE if is_careful and not position.is_endgame else 1
    confidence = _CONFIDENCE * alike**0.5
    long_sample = _LONG_PLAYOUT * len(field.candidates) + _LONG_GUESS * settings.manner.guesses_by_network
    batch = min(_FIRST_SAMPLES * alike, work // long_sample + 1)
    while len(field.candidates) > 1 and position.work < work:
        if position.work >= settings.floor and time.monotonic() > deadline:
            break
        before = position.work
        points = position.play_out(field.candidates, batch, settings.manner)
        field.add(points / position.stakes)
        field.drop_losers(tolerance * (1 + _IMPATIENCE * position.work / work), doubt, confidence)
        sample_cost = (position.work - before) / points.size * len(field.candidates)
        affordable = int(min(work - position.work, work / _FEWEST_BATCHES) / sample_cost) + 1
        batch = min(field.samples // 2 + _FIRST_SAMPLES, affordable)
    return int(field.candidates[field.values.argmax()])
