"""A run of training for a game's networks."""

import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

import numpy as np

from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.games import GAMES
from cardshed.workers.bots.search.network import WORTH_PER_SCORE, Network
from cardshed.workers.bots.search.vectors import UNIT
from cardshed.workers.lab.training import lessons
from cardshed.workers.lab.training.deals import ROUNDS, deals
from cardshed.workers.lab.training.gradients import Climber
from cardshed.workers.lab.training.learner import give_rows, new_learner, new_networks, taken_over
from cardshed.workers.lab.training.lessons import Method


class Course(NamedTuple):
    rounds: int
    batch: int
    """The rounds between two steps."""
    blocks: int
    """Of the networks. Each adds to what they can learn, and to the cost of a playout."""
    step_sizes: tuple[float, float]
    """For the policy and the critic. They fall to nothing as training goes on."""
    method: Method
    """At first. Its variety falls to the search's scale as training goes on."""


COURSES = {
    "tienlen": Course(
        rounds=7_500_000,
        batch=512,
        blocks=3,
        step_sizes=(0.0013, 0.001),
        method=Method(variety=0.005, temperature=2.0, trace=0.75, trials=3.0),
    ),
    "vandtia": Course(
        rounds=1_600_000,
        batch=128,
        blocks=1,
        step_sizes=(0.001, 0.0015),
        method=Method(variety=0.014, temperature=1.0, trace=0.92, trials=0.0),
    ),
}
STAGES, _WARM_UP = 20, 30
_MOMENTUM, _DAMPING = 0.9, 0.03
_THREADS = 2
"""Fixed, so that a run comes out the same on any machine."""


class _Player:
    """Plays one thread's share of each batch."""

    def __init__(self, game: str, weights: Array, networks: Network, seed: int) -> None:
        self.learner = new_learner(networks)
        self._notebook = lessons.new_notebook(weights, networks)
        self._deals = deals(game, random.Random(seed))
        self._spare = np.zeros(2, GAMES[game].STATE)

    def play(self, rounds: int, method: Method) -> None:
        dealt = [states.copy() for states in islice(self._deals, rounds // ROUNDS)]
        states = np.concatenate(dealt, dtype=self._spare.dtype)
        lessons.learn(states, self._spare, self.learner, self._notebook, method)


def train(game: str, weights: Array, length: float, start: Network | None) -> Iterator[Network]:
    """The networks as they are after each stage of the run. Without a `start`, they are learned from nothing."""
    course = COURSES[game]
    networks = taken_over(start, course.blocks) if start else new_networks(course.blocks)
    # A resumed run must not meet the same deals again.
    chance = random.Random(networks.vectors.tobytes())
    players = [_Player(game, weights, networks, chance.getrandbits(62)) for _ in range(_THREADS)]
    exact, gradients = networks.vectors * UNIT, players[0].learner.gradients
    halves = (array.reshape(2 * course.blocks, -1) for array in (exact, gradients))
    climbers = [Climber(half, slopes, _MOMENTUM, _DAMPING) for half, slopes in zip(*halves, strict=True)]
    steps = STAGES * ceil(length * course.rounds / (STAGES * course.batch))
    with ThreadPoolExecutor(_THREADS) as threads:
        for done in range(steps):
            left = 1 - done / steps
            variety = WORTH_PER_SCORE + left * (course.method.variety - WORTH_PER_SCORE)
            share = course.batch // _THREADS, course.method._replace(variety=variety)
            for played in [threads.submit(player.play, *share) for player in players]:
                played.result()
            for other in players[1:]:
                gradients += other.learner.gradients
                other.learner.gradients.fill(0)
            sizes = (size * min(left, (done + 1) / _WARM_UP) for size in cycle(course.step_sizes))
            list(threads.map(Climber.step, climbers, sizes))
            networks.vectors[:] = np.rint(exact / UNIT)
            give_rows(networks, np.sum([player.learner.sightings for player in players], axis=0))
            if (done + 1) % (steps // STAGES) == 0:
                yield networks
