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
_LONG_PLAYOUT = 400
_CONFIDENCE = 2.0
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
    prior = POINTS_PER_SCORE * scores[:kept]
    return moves[_race(position, candidates[:kept], prior, work, thought, deadline)]


def _race(
    position: Position, candidates: Array, prior: Array, work: int, thought: Thought, deadline: float
) -> int:
    players = len(position.view["seats"])
    worth = players - np.arange(players + 1.0)
    worth[1] += _FIRST_PLACE if players > 2 else 0
    plain = thought.plain << position.view["you"]
    # All that the paired statistics need: the sums of the outcomes, and of their products.
    sums, products = np.zeros(len(candidates)), np.zeros((len(candidates),) * 2)
    samples, batch, leader = 0, min(_FIRST_SAMPLES, work // (_LONG_PLAYOUT * len(candidates)) + 1), 0
    while len(candidates) > 1 and batch > 0 and time.monotonic() < deadline:
        before = position.work
        outcomes = worth[position.play_out(candidates, batch, plain)]
        sums += outcomes.sum(axis=0)
        products += outcomes.T @ outcomes
        samples += batch
        values = (sums + _PRIOR_SAMPLES * prior) / (samples + _PRIOR_SAMPLES)
        leader = int(values.argmax())
        # The 2 stands for outcomes too rare to have been seen yet.
        squares = products.diagonal() - 2 * products[leader] + products[leader, leader] + 2
        errors = np.sqrt(squares - (sums - sums[leader]) ** 2 / samples) / (samples + _PRIOR_SAMPLES)
        tolerance = thought.tolerance * (1 + _IMPATIENCE * position.work / work)
        alive = values[leader] - values + tolerance < _CONFIDENCE * errors
        alive[leader] = True
        cost = (position.work - before) / outcomes.size * alive.sum()
        batch = min(samples // 2 + _FIRST_SAMPLES, int(min(work - position.work, work / 8) / cost))
        leader = int(alive[:leader].sum())
        candidates, prior, sums, products = (
            candidates[alive],
            prior[alive],
            sums[alive],
            products[alive][:, alive],
        )
    return int(candidates[leader])
