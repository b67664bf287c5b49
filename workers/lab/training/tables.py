"""Training the tables: policy gradient, against a critic that sums entries of its own for the same keys."""

import random
from itertools import islice

import numpy as np

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search import games, playouts
from cardshed.workers.bots.search.basics import KEYS, Array, State, score
from cardshed.workers.bots.search.compiler import compilable, compiled
from cardshed.workers.lab.training.deals import PLAYERS, ROUNDS, deals, seat_greedy_players
from cardshed.workers.lab.training.gradients import Climber, draw, to_slopes

USUAL_ROUNDS, BATCH = 5_000_000, 400
STEP_SIZES, DAMPING = (0.05, 0.004), 1.0
"""For the policy and the critic. They fall to nothing as training goes on."""
FIRST_PLACE = 0.5
"""What winning a round of three or more is worth, beyond its points, where places are all that count."""
TRACE = 0.85
POINTS_PER_SCORE = 0.015
_GREEDY_SEATS = 0.3
_LONGEST = 20_000
"""The moves of a round that there is room to weigh."""


@compilable
def play(state: State, weights: Array, moves: Array, keys: Array, odds: Array, log: Array) -> int:
    """Play a round and note each real decision: its seat, its moves' first and last row, and the chosen."""
    decisions = rows = 0
    while state.remaining:
        count = games.legal_moves(state, moves)
        if count == 1 or state.like_greedy >> state.turn & 1 or rows + count > _LONGEST:
            games.make(state, playouts.greedy_move(state, moves, count))
            continue
        situation = games.situation(state)
        for index in range(count):
            features = games.features(state, situation, moves[index])
            for table in range(len(features)):
                keys[rows + index, table] = features[table]
            odds[rows + index] = score(weights, features)
        chosen = draw(state, odds[rows : rows + count])
        for column, number in enumerate((state.turn, rows, rows + count, rows + chosen)):
            log[decisions, column] = number
        decisions, rows = decisions + 1, rows + count
        games.make(state, moves[chosen])
    return decisions


@compiled
def learn(states: Array, weights: Array, gradients: Array, scratch: tuple[Array, ...]) -> None:
    """Play each round, and add to the gradients of the policy (0) and the critic (1)."""
    for table in range(len(states)):
        _learn_from(states[table], weights, gradients, scratch)


@compilable
def _learn_from(state: State, weights: Array, gradients: Array, scratch: tuple[Array, ...]) -> None:
    moves, keys, odds, log, returns = scratch
    seat_greedy_players(state, _GREEDY_SEATS)
    decisions = play(state, weights[0], moves, keys, odds, log)
    for seat in range(state.players):
        won = state.places[seat] == 1 and state.players > 2 and not state.has_payments
        returns[seat] = state.points[seat] / state.stakes + FIRST_PLACE * won
    for decision in range(decisions - 1, -1, -1):
        seat, first, last, chosen = log[decision]
        expected = 0.0
        for row in range(first, last):
            expected += odds[row] * score(weights[1], keys[row])
        advantage = returns[seat] - expected
        error = returns[seat] - score(weights[1], keys[chosen])
        to_slopes(odds[first:last], chosen - first, advantage, POINTS_PER_SCORE)
        for table in range(keys.shape[1]):
            for row in range(first, last):
                gradients[0, table, keys[row, table]] += odds[row]
            gradients[1, table, keys[chosen, table]] += error
        returns[seat] = expected + TRACE * advantage


def train(game: str, length: float) -> Array:
    rounds = int(length * USUAL_ROUNDS)
    tables, dealt = games.GAMES[game].FEATURES, deals(game, random.Random(0))
    weights, gradients = np.zeros((2, 2, tables, KEYS), np.float32)
    climbers = [Climber(weights[part].ravel(), gradients[part].ravel(), 0, DAMPING) for part in range(2)]
    scratch = (
        np.empty(MAX_PLAYS, np.int64),
        np.empty((_LONGEST, tables), np.int64),
        np.empty(_LONGEST),
        np.empty((_LONGEST, 4), np.int64),
        np.empty(max(PLAYERS[game])),
    )
    for done in range(0, rounds, BATCH):
        for states in islice(dealt, BATCH // ROUNDS):
            learn(states, weights, gradients, scratch)
        for climber, size in zip(climbers, STEP_SIZES, strict=True):
            climber.step(size * (1 - done / rounds))
    policy: Array = weights[0]
    return policy
