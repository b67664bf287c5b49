"""Two small neural networks for each game: a policy that corrects the tables' scores, and a critic.

An input is a fact: a number below 256 in a numbered slot. Each fact has a learned vector. A network adds up
the vectors of its facts, squares what is positive in the sum, and weighs that with one more vector, its head.
A vector has one width, so that it can stay in the processor's registers. A wider network is a sum of blocks.
"""

from typing import NamedTuple

import numpy as np

from cardshed.workers.bots.search import games
from cardshed.workers.bots.search.basics import Array, Outcome, State, score
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.vectors import Vector, add_row, as_vector, filled, no_rows, positive, total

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
    """By block and row, in units."""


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
    for index in range(count):
        keys, listed = games.features(state, situation, moves[index]), facts[MOVE + index]
        listed[games.details(state, situation, moves[index], listed, 2 * len(keys))] = END
        for at in range(len(keys)):
            listed[2 * at], listed[2 * at + 1] = keys[at] >> 8, keys[at] & 255
        decision.scores[index] = score(weights, keys)
    for block in range(len(network.vectors)):
        head = summed(network, block, POLICY, facts, HEAD)
        context = summed(network, block, POLICY, facts, CONTEXT)
        for index in range(count):
            hidden = positive(context + summed(network, block, POLICY, facts, MOVE + index))
            decision.scores[index] += output(hidden, head)
    best = 0
    for index in range(count):
        if decision.scores[index] > decision.scores[best]:
            best = index
    return best


@inlined
def work_of(network: Network, count: int) -> int:
    """What `rate` costs for so many moves. Work is counted in moves listed and made."""
    return 3 * (count + 2) * (1 + len(network.vectors)) // 2


@compilable
def foresee(state: State, network: Network, moves: Array, best: int, decision: Decision) -> Outcome:
    """After `rate`: how the round will end for the seat in turn, by the critic, which sees every hand."""
    facts, worth, points = decision.facts, 0.0, 0.0
    facts[SECRETS, games.secrets(state, moves[best], facts[SECRETS])] = END
    for block in range(len(network.vectors)):
        hidden = critics_layer(network, block, facts, best)
        worth += output(hidden, summed(network, block, CRITIC, facts, HEAD))
        points += output(hidden, summed(network, block, SCORER, facts, HEAD))
    return worth, points


@inlined
def critics_layer(network: Network, block: int, facts: Array, best: int) -> Vector:
    vector = filled(0)
    for part in (CONTEXT, MOVE + best, SECRETS):
        vector = vector + summed(network, block, CRITIC, facts, part)
    return positive(vector)


@inlined
def output(hidden: Vector, head: Vector) -> float:
    return np.float64(total(hidden * hidden * head))


@inlined
def summed(network: Network, block: int, which: int, facts: Array, part: int) -> Vector:
    """The vectors of one list of facts, added up."""
    rows, vectors, listed = network.rows[which, min(part, MOVE)], network.vectors[block], facts[part]
    so_far, slot = no_rows(), np.uint8(0)
    while listed[slot] != END:
        so_far = add_row(vectors, rows[slot, np.uint8(listed[slot])], so_far)
        slot = np.uint8(slot + 1)
    return as_vector(so_far)
