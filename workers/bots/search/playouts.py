"""Playing rounds to their end, in compiled code."""

import numpy as np

from cardshed.workers.bots.search import beliefs, games, network, tree
from cardshed.workers.bots.search.basics import Array, Outcome, State, below, outcome, score, usual_win
from cardshed.workers.bots.search.compiler import compilable, compiled, inlined
from cardshed.workers.bots.search.settings import Manner
from cardshed.workers.bots.search.tools import Tools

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
    """Make a move and play on by the tables until its seat's points are final. Returns the work."""
    seat, work = state.turn, 0
    while True:
        games.make(state, move)
        work += 1
        if _is_settled(state, seat):
            return work
        count = games.legal_moves(state, moves)
        work += count
        if count == 1:
            move = moves[0]
        elif state.like_greedy >> state.turn & 1:
            move = greedy_move(state, moves, count)
        else:
            move = policy_move(state, weights, moves, count)


@compilable
def look_ahead(state: State, move: int, tools: Tools, horizon: int) -> tuple[int, Outcome]:
    """Make a move and play on by the network. Returns the work, and how the round ends for the seat.

    Where a tree grows, it chooses the first moves. After `horizon` more decisions, the critic judges the
    seat's next one.
    """
    weights, networks, moves, decision, grown = tools
    seat, work, depth, past_tree = state.turn, 0, 0, len(grown.branches) == 0
    while True:
        games.make(state, move)
        work += 1
        if _is_settled(state, seat):
            ending = outcome(state, seat)
            break
        count = games.legal_moves(state, moves)
        if count == 1 or state.like_greedy >> state.turn & 1:
            move, work = greedy_move(state, moves, count), work + count
            continue
        best = network.rate(state, weights, networks, moves, count, decision)
        work += network.work_of(networks, count)
        if not past_tree:
            sign = 1 if state.turn == seat else -1
            move, past_tree = tree.descend(grown, depth, decision, moves, count, best, sign)
            depth, work = depth + 1, work + count + 2
        elif horizon > 0 or state.turn != seat:
            move, horizon = _drawn_move(state, decision.scores, moves, count), horizon - 1
        else:
            ending = network.foresee(state, networks, moves, best, decision)
            break
    tree.learn(grown, depth, ending[0])
    return work, ending


@inlined
def _drawn_move(state: State, scores: Array, moves: Array, count: int) -> int:
    best, highest = 0, -np.inf
    for index in range(count):
        noisy = scores[index] + _NOISE[below(state, len(_NOISE))]
        if noisy > highest:
            best, highest = moves[index], noisy
    return best


@inlined
def _is_settled(state: State, seat: int) -> bool:
    return bool(state.places[seat] != 0 and not (state.has_payments and state.remaining != 0))


@compiled
def simulate(
    states: Array, evidence: Array, tools: Tools, candidates: Array, manner: Manner, outcomes: Array
) -> int:
    """For each row of `outcomes`, guess the hidden cards and play out every candidate with that same guess.

    Outcomes are in points. `states` holds the position and room for a copy. Returns the work.
    """
    root, state, work = states[0], states[1], 0
    for sample in range(len(outcomes)):
        work += beliefs.deal_hidden(root, evidence, tools, manner)
        chance = below(root, 1 << 30) << 30
        for index in range(len(candidates)):
            states[1] = root
            state.chance = chance
            state.like_greedy |= manner.plays_on_as_greedy << root.turn
            if manner.by_network:
                spent, (worth, points) = look_ahead(state, candidates[index], tools, manner.horizon)
            else:
                spent = play_out(state, candidates[index], tools.weights, tools.moves)
                worth, points = outcome(state, root.turn)
            work += spent
            outcomes[sample, index] = (worth if manner.with_bonus else points) * usual_win(root)
    return work


@compiled
def rate(states: Array, tools: Tools, candidates: Array) -> None:
    """Write the network's score for each candidate into the decision, as points."""
    network.rate(states[0], tools.weights, tools.networks, candidates, len(candidates), tools.decision)
    for index in range(len(candidates)):
        tools.decision.scores[index] *= network.WORTH_PER_SCORE * usual_win(states[0])
