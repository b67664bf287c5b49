"""Playing rounds to their end, in compiled code."""

import numpy as np

from workers.search import games
from workers.search.basics import Array, State, below, score
from workers.search.compiler import compilable, compiled, inlined

_TEMPERATURE = 0.25
"""Playouts keep closer to the policy's best move than its training did, which makes them stronger."""
_NOISE = -_TEMPERATURE * np.log(-np.log((np.arange(256) + 0.5) / 256))
"""Gumbel noise: the move with the best noisy score is a draw from the policy."""


@inlined
def greedy_move(state: State, moves: Array, count: int) -> int:
    best, least = 0, 1 << 62
    for index in range(count):
        order = games.greedy_key(state, moves[index])
        if order < least:
            best, least = moves[index], order
    return best


@inlined
def policy_move(state: State, weights: Array, moves: Array, count: int) -> int:
    # One draw is stretched over the moves: a loop that leaves the state alone reads it only once.
    situation, draw = games.situation(state), below(state, 1 << 30)
    best, highest = 0, -np.inf
    for index in range(count):
        noisy = score(weights, games.features(state, situation, moves[index])) + _NOISE[draw >> 22]
        draw = draw * 1_664_525 + 1_013_904_223 & (1 << 30) - 1
        if noisy > highest:
            best, highest = moves[index], noisy
    return best


@compilable
def play_out(state: State, move: int, weights: Array, moves: Array) -> int:
    """Make a move and play on until its seat's points are final. Returns the work: the moves listed and made."""
    seat, work = state.turn, 0
    while True:
        games.make(state, move)
        work += 1
        if state.places[seat] and not (state.has_payments and state.remaining):
            return work
        count = games.legal_moves(state, moves)
        work += count
        if count == 1:
            move = moves[0]
        elif state.like_greedy >> state.turn & 1:
            move = greedy_move(state, moves, count)
        else:
            move = policy_move(state, weights, moves, count)


@compiled
def simulate(
    states: Array,
    evidence: Array,
    weights: Array,
    moves: Array,
    candidates: Array,
    like_greedy: int,
    points: Array,
) -> int:
    """For each row of `points`, guess the hidden cards and play out every candidate with that same guess.

    `states` holds the position and room for a copy. The seats in `like_greedy` play so whatever is guessed.
    Returns the work.
    """
    root, work = states[0], 0
    for sample in range(len(points)):
        games.deal_hidden(root, evidence, weights, moves)
        chance = below(root, 1 << 30) << 30
        for index in range(len(candidates)):
            states[1] = root
            states[1].chance = chance
            states[1].like_greedy |= like_greedy
            work += play_out(states[1], candidates[index], weights, moves)
            points[sample, index] = states[1].points[root.turn]
    return work


@compiled
def rate(states: Array, weights: Array, candidates: Array, scores: Array) -> None:
    """Write the policy's score for each candidate."""
    situation = games.situation(states[0])
    for index in range(len(candidates)):
        scores[index] = score(weights, games.features(states[0], situation, candidates[index]))
