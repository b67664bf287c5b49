"""Train the policy that the search plays out with, by self-play, and write its weights into the package.

    python -m workers.training tienlen
    python -m workers.training vandtia

The policy is a softmax over sums of table entries. It learns by policy gradient, against a critic that
sums entries of its own for the same keys. A run is seeded and uses one core.
"""

import argparse
import random
from contextlib import suppress
from math import exp, log, sqrt
from typing import Any

import numpy as np

from domain.refusals import Refused
from domain.ruleset import Rules, Ruleset
from domain.rulesets import RULESETS
from domain.tienlen.rules import MOST_PLAYS
from workers.search import games, playouts
from workers.search.basics import KEYS, Array, State, score, uniform
from workers.search.compiler import compilable, compiled
from workers.search.dealing import first_position
from workers.search.position import WEIGHT_UNIT, weights_file
from workers.search.race import POINTS_PER_SCORE

DEALS, BATCH = 20_000, 400
TABLES = {"tienlen": (4, 4, 4, 4, 4, 3, 2), "vandtia": (2, 2, 2, 2, 3, 4, 4, 4, 5, 7)}
GREEDY_SEATS = 0.3
"""Some seats play as `greedy` does, so that the policy also meets players unlike itself."""
FIRST_PLACE = 0.5
"""What winning a round of three or more is worth, beyond its points, where places are all that count."""
STYLED, CHANGED = 0.2, 0.2
"""How often each style, and each option, is drawn at random."""
TRACE = 0.85
LONGEST = 20_000
"""The moves of a round that there is room to weigh."""


@compilable
def play(state: State, weights: Array, moves: Array, keys: Array, odds: Array, log_of: Array) -> int:
    """Play a round and note each real decision: its seat, its candidates' first and last row, the chosen."""
    decisions = rows = 0
    while state.remaining:
        count = games.legal_moves(state, moves)
        if count == 1 or state.like_greedy >> state.turn & 1 or rows + count > LONGEST:
            games.make(state, playouts.greedy_move(state, moves, count))
            continue
        situation, total = games.situation(state), 0.0
        for index in range(count):
            features = games.features(state, situation, moves[index])
            for table in range(len(features)):
                keys[rows + index, table] = features[table]
            odds[rows + index] = exp(score(weights, features))
            total += odds[rows + index]
        draw, chosen = uniform(state), 0
        for index in range(count):
            odds[rows + index] /= total
            chosen = index if draw > 0 else chosen
            draw -= odds[rows + index]
        log_of[decisions, 0], log_of[decisions, 1] = state.turn, rows
        log_of[decisions, 2], log_of[decisions, 3] = rows + count, rows + chosen
        decisions, rows = decisions + 1, rows + count
        games.make(state, moves[chosen])
    return decisions


@compiled
def learn(
    states: Array, evidence: Array, weights: Array, gradients: Array, scratch: tuple[Array, ...]
) -> None:
    """Play a round from a position, and add to the gradients of the policy (0) and the critic (1)."""
    moves, keys, odds, log_of, returns = scratch
    games.deal_hidden(states[0], evidence, weights[0], moves)
    states[1] = states[0]
    state = states[1]
    state.like_greedy = 0
    for seat in range(state.players):
        state.like_greedy |= (uniform(state) < GREEDY_SEATS) << seat
    decisions = play(state, weights[0], moves, keys, odds, log_of)
    states[0].chance = state.chance
    for seat in range(state.players):
        won = state.places[seat] == 1 and state.players > 2 and not state.has_payments
        returns[seat] = state.points[seat] / state.stakes + FIRST_PLACE * won
    for decision in range(decisions - 1, -1, -1):
        seat, first, last, chosen = log_of[decision]
        expected = entropy = 0.0
        for row in range(first, last):
            expected += odds[row] * score(weights[1], keys[row])
            entropy -= odds[row] * log(odds[row] + 1e-12)
        advantage = returns[seat] - expected
        error = returns[seat] - score(weights[1], keys[chosen])
        for row in range(first, last):
            # Rewarding variety keeps a move's score in proportion to the points that it is worth.
            variety = -POINTS_PER_SCORE * odds[row] * (log(odds[row] + 1e-12) + entropy)
            for table in range(keys.shape[1]):
                gradients[0, table, keys[row, table]] += advantage * ((row == chosen) - odds[row]) + variety
        for table in range(keys.shape[1]):
            gradients[1, table, keys[chosen, table]] += error
        returns[seat] = expected + TRACE * advantage


@compiled
def step(weights: Array, gradients: Array, squares: Array, size: float) -> None:
    """RMSprop, damped so that rare keys move little. Takes flat arrays, and clears the gradients."""
    for index in range(len(weights)):
        if gradients[index]:
            squares[index] += 0.05 * (gradients[index] ** 2 - squares[index])
            weights[index] += size * gradients[index] / (sqrt(squares[index]) + 1)
            gradients[index] = 0


def any_rules(ruleset: Ruleset[Any], chance: random.Random) -> Rules:
    """Mostly the defaults, now and then a style, and a few options changed."""
    while True:
        style = next((style for style in ruleset.styles if chance.random() < STYLED), None)
        changed = (option for option in ruleset.options if chance.random() < CHANGED)
        with suppress(Refused):
            return ruleset.new_rules(
                {option.name: chance.choice(option.choices) for option in changed}, style
            )


def train(game: str, rounds: int, deals: int = DEALS) -> Array:
    chance = random.Random(0)
    starts = []
    for seed in range(deals):
        position = first_position(game, chance.choice(TABLES[game]), any_rules(RULESETS[game], chance), seed)
        starts.append((position.states, position.evidence))
    tables = games.GAMES[game].FEATURES
    weights, gradients, squares = np.zeros((3, 2, tables, KEYS), np.float32)
    scratch = (
        np.empty(MOST_PLAYS, np.int64),
        np.empty((LONGEST, tables), np.int64),
        np.empty(LONGEST),
        np.empty((LONGEST, 4), np.int64),
        np.empty(max(TABLES[game])),
    )
    for done in range(0, rounds, BATCH):
        for states, evidence in chance.choices(starts, k=BATCH):
            learn(states, evidence, weights, gradients, scratch)
        for part, size in enumerate((0.05, 0.004)):
            size *= 1 - done / rounds
            step(weights[part].ravel(), gradients[part].ravel(), squares[part].ravel(), size)
    policy: Array = weights[0]
    return policy


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the search's playout policy by self-play.")
    parser.add_argument("game", choices=list(TABLES))
    parser.add_argument("--rounds", type=int, default=5_000_000)
    arguments = parser.parse_args()
    weights = np.round(train(arguments.game, arguments.rounds) / WEIGHT_UNIT).astype(np.int16)
    np.savez_compressed(weights_file(arguments.game), weights=weights)
    print(f"Wrote {np.count_nonzero(weights):,} weights to {weights_file(arguments.game)}")


if __name__ == "__main__":
    main()
