"""Networks that can be taught: their gradients, and the rows that they give to new facts."""

from math import copysign
from typing import NamedTuple

import numpy as np

from cardshed.workers.bots.search import network
from cardshed.workers.bots.search.basics import Array, Outcome
from cardshed.workers.bots.search.compiler import compilable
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
    Network,
)
from cardshed.workers.bots.search.vectors import WIDTH, Vector, filled, in_units, load, positive, store

ROWS, _RANDOM_ROWS = 7_500, 1_000
"""Of each network. The commonest facts start from random vectors, and the rest from nothing."""
_COMMON = 300
"""How often a fact must have come up to be given a row."""
_SLIGHT = 0.004
"""A slope below this is followed only now and then, and as much further. That saves time and adds no bias."""


class Learner(NamedTuple):
    """One for each thread. They share the networks, which change only between their batches."""

    network: Network
    gradients: Array
    sightings: Array
    """Of the facts that have no row. Shaped like the network's `rows`."""


def new_learner(taught: Network) -> Learner:
    return Learner(taught, np.zeros(taught.vectors.shape, np.float32), np.zeros(taught.rows.shape, np.int32))


def new_networks(blocks: int) -> Network:
    vectors = np.zeros((blocks, 2, ROWS, WIDTH), np.float32)
    common = vectors[:, :, 1:_RANDOM_ROWS]
    common[:] = np.random.default_rng(0).normal(0, 0.05, common.shape)
    rows = np.zeros((SCORER + 1, MOVE + 1, SLOTS, 256), np.uint16)
    return Network(rows, in_units(vectors.reshape(blocks, -1, WIDTH)))


def _halves(array: Array) -> tuple[Array, Array]:
    """The policy's part of an array like `rows`, and that of the critic with its second head."""
    return array[POLICY:CRITIC], array[CRITIC:]


def taken_over(learned: Network, blocks: int) -> Network:
    """The same networks with room to learn. Any further blocks count for nothing at first."""
    rows, vectors = roomy = new_networks(blocks)
    known = len(learned.vectors)
    for first, old, new in zip((0, ROWS), _halves(learned.rows), _halves(rows), strict=True):
        used, numbers = np.unique(old, return_inverse=True)
        new[:] = np.where(numbers, first + numbers, 0).reshape(new.shape)
        vectors[:known, first : first + len(used)] = learned.vectors[:, used]
    vectors[known:, rows[:, HEAD]] = 0
    return roomy


def give_rows(taught: Network, sightings: Array) -> None:
    """A fact gets a row of its own once it has proved common."""
    for first, rows, seen in zip((0, ROWS), _halves(taught.rows), _halves(sightings), strict=True):
        free = max(int(rows.max()), first) + 1
        common = np.flatnonzero((seen >= _COMMON) & (rows == 0))
        common = common[np.argsort(-seen.flat[common], kind="stable")][: first + ROWS - free]
        rows.flat[common] = range(free, free + len(common))


@compilable
def teach_policy(learner: Learner, facts: Array, slopes: Array, luck: float) -> None:
    steepest = 0.0
    for slope in slopes:
        steepest = max(steepest, abs(slope))
    for block in range(len(learner.gradients) if steepest > luck * _SLIGHT else 0):
        head = network.summed(learner.network, block, POLICY, facts, HEAD)
        context = network.summed(learner.network, block, POLICY, facts, CONTEXT)
        for_head, for_context = filled(0), filled(0)
        for index in range(len(slopes)):
            if abs(slopes[index]) > luck * _SLIGHT:
                slope = copysign(max(abs(slopes[index]), _SLIGHT), slopes[index])
                hidden = positive(
                    context + network.summed(learner.network, block, POLICY, facts, MOVE + index)
                )
                for_move = filled(2 * slope) * hidden * head
                _add(learner, block, POLICY, facts[MOVE + index], MOVE, for_move)
                for_head = for_head + filled(slope) * hidden * hidden
                for_context = for_context + for_move
        _add(learner, block, POLICY, facts[HEAD], HEAD, for_head)
        _add(learner, block, POLICY, facts[CONTEXT], CONTEXT, for_context)


@compilable
def teach_critic(learner: Learner, facts: Array, best: int, errors: Outcome) -> None:
    """From the errors of its two heads."""
    for block in range(len(learner.gradients)):
        hidden = network.critics_layer(learner.network, block, facts, best)
        gradient = filled(0)
        for which, error in ((CRITIC, errors[0]), (SCORER, errors[1])):
            head = network.summed(learner.network, block, which, facts, HEAD)
            gradient = gradient + filled(error) * hidden * head
            _add(learner, block, which, facts[HEAD], HEAD, filled(error) * hidden * hidden)
        for part in (CONTEXT, SECRETS, MOVE + best):
            _add(learner, block, CRITIC, facts[part], min(part, MOVE), gradient)


@compilable
def _add(learner: Learner, block: int, which: int, listed: Array, kind: int, gradient: Vector) -> None:
    """Add to the gradient of each fact in a list."""
    gradients, rows = learner.gradients[block], learner.network.rows[which, kind]
    for slot in range(SLOTS):
        fact = listed[slot]
        if fact == END:
            return
        row = rows[slot, np.uint8(fact)]
        if row != 0:
            store(gradients, row, load(gradients, row) + gradient)
        elif block == 0:
            learner.sightings[which, kind, slot, fact] += 1
