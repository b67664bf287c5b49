"""Two small neural networks for each game: a policy that corrects the tables' scores, and a critic.

An input is a fact: a number below 256 in a numbered slot. Each fact has a learned vector. A network adds up
the vectors of its facts, squares what is positive in the sum, and weighs that with one more vector, its head.
"""

from typing import NamedTuple

import numpy as np

from cardshed.workers.bots.search import games
from cardshed.workers.bots.search.basics import Array, Outcome, State, score
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.vectors import Vector, filled, load, positive, total

SLOTS, END = 64, -1
"""A list of facts has room for this many, and ends with END."""
HEAD, CONTEXT, SECRETS, MOVE = range(4)
"""The lists that describe a decision. Each further move has one more list."""
POLICY, CRITIC, SCORER = range(3)
"""The scorer is a second head on the critic. It foresees a seat's points alone, without any bonus."""
WORTH_PER_SCORE = 0.005
"""What one unit of the policy's score is worth. Training keeps to this scale."""


class Network(NamedTuple):
    rows: Array
    """By network, kind of list, slot and fact: its row of `vectors`. Row 0 is for the facts that are too rare."""
    vectors: Array


class Decision(NamedTuple):
    """Room for the networks to work in."""

    facts: Array
    scores: Array


def new_decision(moves: int) -> Decision:
    return Decision(np.empty((MOVE + moves, SLOTS), np.int16), np.empty(moves))


@compilable
def rate(state: State, weights: Array, network: Network, moves: Array, count: int, decision: Decision) -> int:
    """Describe the decision, from what its seat can know, and score each move. Returns the best one's index."""
    facts, situation = decision.facts, games.situation(state)
    facts[CONTEXT, games.context(state, situation, facts[CONTEXT])] = END
    facts[HEAD, 0], facts[HEAD, 1], facts[HEAD, 2] = 0, facts[CONTEXT, 0], END
    head, context = summed(network, POLICY, facts, HEAD), summed(network, POLICY, facts, CONTEXT)
    best = 0
    for index in range(count):
        keys = games.features(state, situation, moves[index])
        for at in range(len(keys)):
            facts[MOVE + index, 2 * at], facts[MOVE + index, 2 * at + 1] = keys[at] >> 8, keys[at] & 255
        facts[MOVE + index, 2 * len(keys)] = END
        hidden = positive(context + summed(network, POLICY, facts, MOVE + index))
        decision.scores[index] = score(weights, keys) + output(hidden, head)
        if decision.scores[index] > decision.scores[best]:
            best = index
    return best


@compilable
def foresee(state: State, network: Network, moves: Array, best: int, decision: Decision) -> Outcome:
    """After `rate`: how the round will end for the seat in turn, by the critic, which sees every hand."""
    facts = decision.facts
    facts[SECRETS, games.secrets(state, moves[best], facts[SECRETS])] = END
    hidden = critics_layer(network, facts, best)
    worth = output(hidden, summed(network, CRITIC, facts, HEAD))
    return worth, output(hidden, summed(network, SCORER, facts, HEAD))


@inlined
def critics_layer(network: Network, facts: Array, best: int) -> Vector:
    known = summed(network, CRITIC, facts, CONTEXT) + summed(network, CRITIC, facts, MOVE + best)
    return positive(known + summed(network, CRITIC, facts, SECRETS))


@inlined
def output(hidden: Vector, head: Vector) -> float:
    return np.float64(total(hidden * hidden * head))


@inlined
def summed(network: Network, which: int, facts: Array, part: int) -> Vector:
    """The vectors of one list of facts, added up."""
    rows, listed = network.rows[which, min(part, MOVE)], facts[part]
    vector, slot = filled(0), np.uint8(0)
    while listed[slot] != END:
        vector = vector + load(network.vectors, rows[slot, np.uint8(listed[slot])])
        slot = np.uint8(slot + 1)
    return vector
