"""Training the networks: policy gradient for the policy, against the critic, which learns by TD(λ)."""

import random
from collections.abc import Iterator
from itertools import islice
from math import ceil, copysign
from typing import NamedTuple

import numpy as np

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search import games, network, playouts
from cardshed.workers.bots.search.basics import Array, State, below, outcome, uniform
from cardshed.workers.bots.search.compiler import compilable, compiled
from cardshed.workers.bots.search.network import (
    CONTEXT,
    CRITIC,
    END,
    HEAD,
    MOVE,
    POLICY,
    SCORER,
    SECRETS,
    SLOTS,
    Decision,
    Network,
)
from cardshed.workers.bots.search.vectors import WIDTH, Vector, filled, load, positive, store
from cardshed.workers.lab.training.deals import ROUNDS, deals, seat_greedy_players
from cardshed.workers.lab.training.gradients import Climber, draw, to_slopes


class Course(NamedTuple):
    rounds: int
    step_sizes: tuple[float, float]
    """For the policy and the critic. They fall to nothing as training goes on."""
    first_variety: float
    trace: float
    """The λ of TD(λ). The longer a game's rounds, the nearer to 1 it must be, or the policy grows short-sighted."""


COURSES = {
    "tienlen": Course(5_000_000, step_sizes=(0.0017, 0.001), first_variety=0.008, trace=0.75),
    "vandtia": Course(1_600_000, step_sizes=(0.001, 0.0015), first_variety=0.014, trace=0.92),
}
_BATCH, STAGES, _WARM_UP = 128, 20, 30
_MOMENTUM, _DAMPING = 0.9, 0.03
_GREEDY_SEATS = 0.05
_ROWS, _RANDOM_ROWS = 6_000, 1_000
"""Of each network. The facts that come up first start from random vectors, and the rest from nothing."""
_COMMON = 300
"""How often a fact must have come up to be given a row."""
_SLIGHT = 0.004
"""A slope below this is followed only now and then, and as much further. That saves time and adds no bias."""
_LESSONS = 25
"""Decisions of one round are much alike, so after this many the critic learns from ever fewer."""
_LONGEST = 5_000
"""The lists of facts that there is room for in one round."""


class Learner(NamedTuple):
    network: Network
    gradients: Array
    sightings: Array
    """Shaped like the network's `rows`."""
    next_row: Array
    """For each network."""
    moves: Array
    decisions: Decision
    """Of a whole round, one after another."""
    log: Array
    """For each decision: its seat, where its facts begin, its number of moves, the best and the chosen."""
    forecasts: Array
    """The critic's outcome for each decision."""
    returns: Array
    """For each seat: the outcome that the decision in hand is taught."""


@compilable
def play(state: State, weights: Array, learner: Learner) -> int:
    """Play a round, and return how many decisions were noted."""
    moves, noted, start = learner.moves, 0, 0
    while state.remaining:
        count = games.legal_moves(state, moves)
        if count == 1 or state.like_greedy >> state.turn & 1 or start + MOVE + count > _LONGEST:
            games.make(state, playouts.greedy_move(state, moves, count))
            continue
        decision = Decision(learner.decisions.facts[start:], learner.decisions.scores[start : start + count])
        best = network.rate(state, weights, learner.network, moves, count, decision)
        forecast = learner.forecasts[noted]
        forecast[0], forecast[1] = network.foresee(state, learner.network, moves, best, decision)
        chosen = draw(state, decision.scores)
        for column, number in enumerate((state.turn, start, count, best, chosen)):
            learner.log[noted, column] = number
        noted, start = noted + 1, start + MOVE + count
        games.make(state, moves[chosen])
    return noted


@compiled
def learn(states: Array, weights: Array, learner: Learner, variety: float, trace: float) -> None:
    """Play each round, and add to the gradients."""
    for table in range(len(states)):
        seat_greedy_players(states[table], _GREEDY_SEATS)
        _look_back(states[table], learner, play(states[table], weights, learner), variety, trace)


@compilable
def _look_back(state: State, learner: Learner, noted: int, variety: float, trace: float) -> None:
    returns = learner.returns
    for seat in range(state.players):
        returns[seat, 0], returns[seat, 1] = outcome(state, seat)
    for decision in range(noted - 1, -1, -1):
        seat, start, count, best, chosen = learner.log[decision]
        facts, odds = learner.decisions.facts[start:], learner.decisions.scores[start : start + count]
        worth, points = learner.forecasts[decision]
        advantage, surplus = returns[seat, 0] - worth, returns[seat, 1] - points
        to_slopes(odds, chosen, advantage, variety)
        _teach_policy(learner, facts, odds, uniform(state))
        if below(state, decision + 1) < _LESSONS:
            _teach_critic(learner, facts, best, advantage, surplus)
        returns[seat, 0], returns[seat, 1] = worth + trace * advantage, points + trace * surplus


@compilable
def _teach_policy(learner: Learner, facts: Array, slopes: Array, luck: float) -> None:
    head = network.summed(learner.network, POLICY, facts, HEAD)
    context = network.summed(learner.network, POLICY, facts, CONTEXT)
    for_head, for_context, any_slope = filled(0), filled(0), False
    for index in range(len(slopes)):
        if abs(slopes[index]) > luck * _SLIGHT:
            slope = copysign(max(abs(slopes[index]), _SLIGHT), slopes[index])
            hidden = positive(context + network.summed(learner.network, POLICY, facts, MOVE + index))
            for_move = filled(2 * slope) * hidden * head
            _add(learner, POLICY, facts, MOVE + index, for_move)
            for_head = for_head + filled(slope) * hidden * hidden
            for_context, any_slope = for_context + for_move, True
    if any_slope:
        _add(learner, POLICY, facts, HEAD, for_head)
        _add(learner, POLICY, facts, CONTEXT, for_context)


@compilable
def _teach_critic(learner: Learner, facts: Array, best: int, in_worth: float, in_points: float) -> None:
    """From the errors of its two heads."""
    hidden = network.critics_layer(learner.network, facts, best)
    gradient = filled(0)
    for which, error in ((CRITIC, in_worth), (SCORER, in_points)):
        gradient = gradient + filled(error) * hidden * network.summed(learner.network, which, facts, HEAD)
        _add(learner, which, facts, HEAD, filled(error) * hidden * hidden)
    for part in (CONTEXT, SECRETS, MOVE + best):
        _add(learner, CRITIC, facts, part, gradient)


@compilable
def _add(learner: Learner, which: int, facts: Array, part: int, gradient: Vector) -> None:
    """Add to the gradient of each fact in a list. A fact gets a row of its own once it has proved common."""
    kind, owner = min(part, MOVE), min(which, CRITIC)
    rows, sightings = learner.network.rows[which, kind], learner.sightings[which, kind]
    for slot in range(SLOTS):
        fact = facts[part, slot]
        if fact == END:
            return
        row = rows[slot, np.uint8(fact)]
        if row != 0:
            store(learner.gradients, row, load(learner.gradients, row) + gradient)
            continue
        sightings[slot, fact] += 1
        if sightings[slot, fact] >= _COMMON and learner.next_row[owner] < (owner + 1) * _ROWS:
            rows[slot, fact] = learner.next_row[owner]
            learner.next_row[owner] += 1


def new_learner() -> Learner:
    vectors = np.zeros((2, _ROWS, WIDTH), np.float32)
    vectors[:, 1:_RANDOM_ROWS] = np.random.default_rng(0).normal(0, 0.05, (2, _RANDOM_ROWS - 1, WIDTH))
    rows = np.zeros((SCORER + 1, MOVE + 1, SLOTS, 256), np.uint16)
    return Learner(
        Network(rows, vectors.reshape(-1, WIDTH)),
        gradients=np.zeros((2 * _ROWS, WIDTH), np.float32),
        sightings=np.zeros(rows.shape, np.int32),
        next_row=np.array([1, _ROWS + 1]),
        moves=np.empty(MAX_PLAYS, np.int64),
        decisions=network.new_decision(_LONGEST),
        log=np.empty((_LONGEST, 5), np.int64),
        forecasts=np.empty((_LONGEST, 2)),
        returns=np.empty((8, 2)),
    )


def train(game: str, weights: Array, length: float) -> Iterator[Network]:
    """The networks as they are after each stage of the run."""
    course, learner, dealt = COURSES[game], new_learner(), deals(game, random.Random(1))
    parts = zip(learner.network.vectors.reshape(2, -1), learner.gradients.reshape(2, -1), strict=True)
    climbers = [Climber(vectors, gradients, _MOMENTUM, _DAMPING) for vectors, gradients in parts]
    steps = STAGES * ceil(length * course.rounds / (STAGES * _BATCH))
    for done in range(steps):
        left = 1 - done / steps
        variety = network.WORTH_PER_SCORE + left * (course.first_variety - network.WORTH_PER_SCORE)
        for states in islice(dealt, _BATCH // ROUNDS):
            learn(states, weights, learner, variety, course.trace)
        for climber, size in zip(climbers, course.step_sizes, strict=True):
            climber.step(size * min(left, (done + 1) / _WARM_UP))
        if (done + 1) % (steps // STAGES) == 0:
            yield learner.network
