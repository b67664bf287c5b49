"""Counting how often a position of Vändtia comes up, fast enough for playouts.

A position is known by a fingerprint: a sum of fixed random numbers. For the hands it counts only the cards
that came and went, which everyone saw, so it is the same for every guess at the hidden ones.
"""

from itertools import accumulate
from random import Random

import numpy as np

from cardshed.domain.vandtia.rules import STALEMATE_TURNS
from cardshed.workers.bots.search.basics import State
from cardshed.workers.bots.search.compiler import compilable, inlined

FIELDS = (
    ("hands_print", "i8"),
    ("pile_print", "i8"),
    ("seen_once", "i8"),  # a bit for each range of fingerprints, so that few need looking up
    ("seen_twice", "i8"),
    ("idle_turns", "i8"),
    ("prints", "i4", STALEMATE_TURNS + 1),  # of the positions since the last progress
)
_random = Random(0)
_BY_SEAT = np.array([[_random.getrandbits(24) | 1 for _ in range(3)] for _ in range(8)])
_UP_TO_HEIGHT = np.array(list(accumulate((_random.getrandbits(44) for _ in range(104)), initial=0)))


@inlined
def hand_print(seat: int, holding: int) -> int:
    """What cards add to `hands_print` when they join a seat's hand."""
    return int((holding & 0xFFFFFFFF) * _BY_SEAT[seat, 0] + (holding >> 32) * _BY_SEAT[seat, 1])


@inlined
def pile_print(height: int, rank: int, count: int) -> int:
    """What cards add to `pile_print` when they are laid on `height` others."""
    return int(rank * (_UP_TO_HEIGHT[np.uint8(height + count)] - _UP_TO_HEIGHT[np.uint8(height)]))


@inlined
def note(state: State, hands: int, pile: int, turn: int, idle: bool) -> int:
    """Note the position in which a turn begins, and count how often it has come up. Twice may count as once.

    Unless the last turn was `idle`, all earlier positions are forgotten.
    """
    total = hands + pile + _BY_SEAT[np.uint8(turn), 2]
    fingerprint = (total ^ total >> 31) & 0x7FFFFFFF
    bit = 1 << (fingerprint * 63 >> 31)
    # Products are faster here than a branch, which the processor cannot foresee.
    once, twice = state.seen_once * idle, state.seen_twice * idle
    state.idle_turns = (state.idle_turns + 1) * idle
    state.prints[np.uint8(state.idle_turns)] = fingerprint
    state.seen_once, state.seen_twice = once | bit, twice | once & bit
    return _times_seen(state, fingerprint) if twice & bit else 1


@compilable
def _times_seen(state: State, fingerprint: int) -> int:
    times = 0
    for turn in range(state.idle_turns + 1):
        times += state.prints[turn] == fingerprint
    return times
