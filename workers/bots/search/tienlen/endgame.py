"""Exact play when two are left and every card was dealt, so that each knows the other's hand.

It tells only who goes out first, so it is not used where payments make it matter how.
"""

import numpy as np

from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.workers.bots.search.basics import Array, State
from cardshed.workers.bots.search.compiler import compiled, inlined
from cardshed.workers.bots.search.tienlen.state import STATE, legal_moves, make
from cardshed.workers.bots.tienlen import plan

_UNSOLVED = -1
_DEEPEST = 2 * 52 + 2
"""Each card may be played alone, and passed on."""
_WORK_PER_STEP = 3
_REMEMBERED = 1 << 14


def solve(states: Array, candidates: Array, work: int) -> tuple[dict[int, int], int]:
    """The points after each candidate that `work` settles, with best play by both; and the work spent."""
    state = states[0]
    left = int(state["remaining"]).bit_count()
    if left != 2 or state["has_payments"] or int(state["unplayed"]).bit_count() != state["sizes"].sum():
        return {}, 0
    path = np.empty(_DEEPEST, STATE)
    path[0] = state
    moves, untried = np.empty((_DEEPEST, MAX_PLAYS), np.int64), np.empty(_DEEPEST, np.int64)
    known = np.zeros((_REMEMBERED, 3), np.int64)
    points, spent = {}, 0
    for move in candidates.tolist():
        winner, made = _winner(path, move, moves, untried, known, (work - spent) // 3 + 1)
        spent += made
        if winner != _UNSOLVED:
            points[move] = int(
                winner == state["turn"]
            )  # one for the last place but one, and none for the last
    # Where every move loses to best play, playouts tell which gives the other seat most room to err.
    return points if any(points.values()) else {}, spent


@compiled
def _winner(path: Array, move: int, moves: Array, untried: Array, known: Array, work: int) -> tuple[int, int]:
    """Who goes out first after a move. Depth first: a seat wins as soon as one of its moves does."""
    depth = spent = 0
    while spent < work:
        mover = path[depth].turn
        path[depth + 1] = path[depth]
        depth += 1
        make(path[depth], move)
        winner = _recall(known, path[depth]) if path[depth].remaining else mover
        if winner == _UNSOLVED:
            untried[depth] = legal_moves(path[depth], moves[depth])
        else:
            depth -= 1
            while depth and (winner == path[depth].turn or not untried[depth]):
                _remember(known, path[depth], winner)
                depth -= 1
            if depth == 0:
                return winner, spent
        move = _take_likeliest(path[depth], moves[depth], untried[depth])
        spent += _WORK_PER_STEP + untried[depth] // 2
        untried[depth] -= 1
    return _UNSOLVED, work


@inlined
def _take_likeliest(state: State, moves: Array, count: int) -> int:
    """Remove and return the move that leaves the tidiest hand: a win found early cuts off the other moves."""
    best, least = 0, 1 << 62
    for index in range(count):
        order = 64 * plan(state.hands[state.turn] ^ moves[index])[0] + moves[index].bit_length()
        if order < least:
            best, least = index, order
    move: int = moves[best]
    moves[best] = moves[count - 1]
    return move


@inlined
def _identity(state: State) -> tuple[int, int]:
    """A slot among the remembered positions, and all that sets this one apart but for its cards."""
    trick = state.to_beat << 8 | state.passed << 4 | state.owner << 2 | state.turn
    return (state.unplayed % 1_000_003 * 8191 + trick * 7) % (_REMEMBERED - 1), trick


@inlined
def _recall(known: Array, state: State) -> int:
    slot, trick = _identity(state)
    return int(known[slot, 2]) if known[slot, 0] == state.unplayed and known[slot, 1] == trick else _UNSOLVED


@inlined
def _remember(known: Array, state: State, winner: int) -> None:
    slot, trick = _identity(state)
    known[slot, 0], known[slot, 1], known[slot, 2] = state.unplayed, trick, winner
