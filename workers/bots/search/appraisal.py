"""Putting a number of points on every move, where a race would only pick one."""

import numpy as np

from cardshed.domain.moves import Json
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.position import WORK_PER_SECOND, Position
from cardshed.workers.bots.search.settings import BY_NETWORK

_STAGES = 4
_FEWEST_SAMPLES = 8
_CONTENDERS = 4
_BLOCKS = 20
_MANNER = BY_NETWORK._replace(with_bonus=False)


class Appraisal:
    def __init__(self, view: Json, events: list[Json], moves: list[Json], seed: int) -> None:
        self._position = Position(view, events, seed)
        self.stakes = self._position.stakes
        self._moves = np.array(list(self._position.distinct(moves)))
        self._values = np.zeros(len(self._moves))
        self._proved: dict[int, int] = {}
        # The first guess costs as much as dozens, and would make playouts seem dearer than they are.
        self._position.play_out(self._moves[:0], 1, _MANNER)

    def explore(self, seconds: float, playouts: int | None = None) -> None:
        """Value the moves in stages of equal cost, each for the better half of those in the stage before."""
        work = int(seconds * WORK_PER_SECOND)
        self._proved = self._position.solve(self._moves, work // 3)
        if playouts is None:
            playouts = self._playouts_within(work - self._position.work, self._moves[:_CONTENDERS])
        alive, sums, samples = np.arange(len(self._moves)), np.zeros(len(self._moves)), 0
        least, most = np.inf, -np.inf
        for _ in range(_STAGES):
            batch = max(playouts // (_STAGES * len(alive)), _FEWEST_SAMPLES)
            points = self._play_out(self._moves[alive], batch)
            least, most = min(least, points.min()), max(most, points.max())
            sums[alive] += points.sum(axis=0)
            samples += batch
            # Luck in the guesses lifts all moves alike, so a dropped move keeps its distance from the best.
            self._values += sums[alive].max() / samples - self._values.max()
            self._values[alive] = sums[alive] / samples
            alive = alive[np.argsort(-sums[alive], kind="stable")][: max(len(alive) // 2, _CONTENDERS)]
        self._values = self._values.clip(least, most)

    def value(self, move: Json) -> float:
        number = self._position.encode(move)
        return float(self._proved.get(number, self._values[self._moves == number][0]))

    def standing(self, move: Json) -> tuple[float, bool]:
        """Sorts moves by value, and a proof above an estimate."""
        return self.value(move), self._position.encode(move) in self._proved

    def duel(self, first: Json, second: Json, seconds: float) -> tuple[float, float, float]:
        """The points of two moves in new playouts, and the standard error of their difference."""
        pair = np.array([self._position.encode(first), self._position.encode(second)])
        if pair[0] == pair[1] or all(number in self._proved for number in pair.tolist()):
            return self.value(first), self.value(second), 0.0
        block = self._playouts_within(int(seconds * WORK_PER_SECOND), pair) // (2 * _BLOCKS) + 1
        # One guess at the hidden cards can resemble the next, so the error is that of blocks of them.
        means = self._play_out(pair, block * _BLOCKS).reshape(_BLOCKS, block, 2).mean(axis=1)
        error = (means[:, 0] - means[:, 1]).std(ddof=1) / _BLOCKS**0.5
        return float(means[:, 0].mean()), float(means[:, 1].mean()), float(error)

    def _play_out(self, moves: Array, samples: int) -> Array:
        points = self._position.play_out(moves, samples, _MANNER)
        state = self._position.states[0]
        # The critic can overshoot what there is to win.
        return points if state["has_payments"] else points.clip(0, state["players"] - 1)

    def _playouts_within(self, work: int, moves: Array) -> int:
        before = self._position.work
        tried = self._play_out(moves, _FEWEST_SAMPLES).size
        return work * tried // (self._position.work - before)
