"""What the compiled code of both games shares: the state's common fields, chance, and scoring a move."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardshed.domain.seating import points_for
from cardshed.workers.bots.search.compiler import inlined

State: TypeAlias = Any
"""A round with every card known: a numpy record that compiled code changes in place."""
Array: TypeAlias = NDArray[Any]
Features: TypeAlias = tuple[int, ...]
"""A move as the policy sees it: one `key` into each row of the weights."""
Outcome: TypeAlias = tuple[float, float]
"""What a round is worth to a seat, which is its points and any bonus, and its points alone. In usual wins."""

KEYS = 1 << 16
_STEP, _MIX = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
_HALF = np.uint64(32)
_FIRST_PLACE = 3.0


def state_type(seats: int, *fields: tuple[Any, ...]) -> np.dtype[Any]:
    common = [
        ("chance", "u8"),  # a copy of a state draws the same random numbers
        ("players", "i8"),
        ("turn", "i8"),
        ("remaining", "i8"),  # the seats that hold cards
        ("like_greedy", "i8"),  # the seats that are taken to play as `greedy` does
        ("places", "i2", seats),  # 0 until a seat is placed
        ("points", "i2", seats),  # as the table scores them, payments included
        ("has_payments", "?"),  # if so, a seat's points can change after it is placed
        ("stakes", "f4"),  # about how many times more points a round moves than one that is played for places
    ]
    return np.dtype([*common, *fields], align=True)


@inlined
def place(state: State, seat: int) -> None:
    """Give a seat the best place that is left."""
    place_at(state, seat, state.players - state.remaining.bit_count() + 1)


@inlined
def place_at(state: State, seat: int, place: int) -> None:
    """Take a seat out of the round with a place, which others may share, and the points for it."""
    state.places[seat] = place
    state.points[seat] += points_for(place, state.players)
    state.remaining &= ~(1 << seat)


@inlined
def bonus(state: State) -> float:
    """What first place is worth to a bot beyond its points. Only where places are all that count."""
    return 0.0 if state.has_payments or state.players == 2 else _FIRST_PLACE


@inlined
def outcome(state: State, seat: int) -> Outcome:
    points, win = float(state.points[seat]), usual_win(state)
    return (points + bonus(state) * (state.places[seat] == 1)) / win, points / win


@inlined
def usual_win(state: State) -> float:
    return float(state.stakes * (state.players - 1) + bonus(state))


@inlined
def below(state: State, bound: int) -> int:
    """A random whole number from 0 up to, but not including, `bound`."""
    state.chance += _STEP
    bits = (state.chance ^ state.chance >> _HALF) * _MIX
    bits = (bits ^ bits >> _HALF) * _MIX
    return int(np.int64(bits >> _HALF) * bound >> 32)


@inlined
def uniform(state: State) -> float:
    """A random number between 0 and 1, and never either."""
    return (below(state, 1 << 30) + 0.5) / (1 << 30)


@inlined
def key(first: int, second: int, third: int, fourth: int) -> int:
    """Four facts that matter together, each from 0 to 15."""
    return first << 12 | second << 8 | third << 4 | fourth


@inlined
def fact(first: int, second: int) -> int:
    """Two things that a network is told together, each from 0 to 15."""
    return first << 4 | second


@inlined
def grade(amount: int) -> int:
    """0, 1, 2, 3, then 4–5, 6–7, 8–11, 12–15 and so on: the more there are, the less one more matters."""
    coarseness = max(amount.bit_length() - 2, 0)
    return 2 * coarseness + (amount >> coarseness)


@inlined
def score(weights: Array, features: Features) -> float:
    """The policy makes a move with a probability in proportion to the exponential of this."""
    total = np.float32(0)
    for row in range(len(features)):
        total += weights[row, np.uint64(features[row])]
    return np.float64(total)
