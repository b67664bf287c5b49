"""A search tree for endgames between two seats, in which playouts learn from those before them (PUCT).

A node is what the seat in turn knows, so a move is chosen alike in all guesses that look the same to it.
The tree is a hash table of moves. Each playout adds one.
"""

from math import exp, sqrt
from typing import NamedTuple

import numpy as np

from cardshed.workers.bots.search.basics import Array
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.network import CONTEXT, END, Decision

DEEPEST = 64
_BRANCH = np.dtype([("key", "i8"), ("visits", "f4"), ("worth", "f4")])
_BITS = 16
_MIX = 0x2545F4914F6CDD1D
_CURIOSITY = 0.7
_PRIOR_TEMPERATURE = 3.0
"""In endgames, moves differ by far more than the policy knows."""


class Tree(NamedTuple):
    branches: Array
    """Each with the sum of what its playouts were worth to the searching seat. Empty if no tree is grown."""
    path: Array
    """The keys of the branches that the playout in hand took."""


def new_tree(grows: bool) -> Tree:
    return Tree(np.zeros(grows << _BITS, _BRANCH), np.empty(DEEPEST, np.int64))


@compilable
def descend(
    tree: Tree, depth: int, decision: Decision, moves: Array, count: int, best: int, sign: int
) -> tuple[int, bool]:
    """Choose a move at a decision that was just rated, and say whether the tree ends with it.

    `sign` is 1 for the searching seat, and -1 for its rival.
    """
    node = sign
    for fact in decision.facts[CONTEXT]:
        if fact == END:
            break
        node = _mixed(node, fact)
    visits = worth = odds = 0.0
    for index in range(count):
        tried, gained = _record(tree, _mixed(node, moves[index]))
        visits, worth, odds = visits + tried, worth + gained, odds + _odds(decision, index, best)
    chosen, highest = best, -np.inf
    for index in range(count if visits else 0):
        tried, gained = _record(tree, _mixed(node, moves[index]))
        promise = sign * (gained + worth / visits) / (tried + 1)
        promise += _CURIOSITY * _odds(decision, index, best) / odds * sqrt(visits) / (tried + 1)
        if promise > highest:
            chosen, highest = index, promise
    tree.path[depth] = _mixed(node, moves[chosen])
    return moves[chosen], visits == 0 or depth + 1 == DEEPEST


@compilable
def learn(tree: Tree, depth: int, worth: float) -> None:
    for key in tree.path[:depth]:
        branch = tree.branches[_slot(key)]
        if branch.key != key and branch.visits <= 1:
            branch.key, branch.visits, branch.worth = key, 0, 0
        if branch.key == key:
            branch.visits += 1
            branch.worth += worth


@inlined
def _record(tree: Tree, key: int) -> tuple[float, float]:
    branch = tree.branches[_slot(key)]
    return (float(branch.visits), float(branch.worth)) if branch.key == key else (0.0, 0.0)


@inlined
def _odds(decision: Decision, index: int, best: int) -> float:
    return exp((decision.scores[index] - decision.scores[best]) / _PRIOR_TEMPERATURE)


@inlined
def _mixed(key: int, number: int) -> int:
    key = (key ^ number) * _MIX
    return key ^ key >> 29


@inlined
def _slot(key: int) -> int:
    return key >> 16 & (1 << _BITS) - 1
