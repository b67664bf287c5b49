"""What dealing and observing have in common in both games."""

from cardshed.workers.bots.search.basics import Array, State, below
from cardshed.workers.bots.search.compiler import inlined


@inlined
def deal_one(state: State, deck: Array, last: int) -> int:
    """A step of a Fisher–Yates shuffle: draw one of the cards up to `last`, and leave it there."""
    drawn = below(state, last + 1)
    deck[drawn], deck[last] = deck[last], deck[drawn]
    return int(deck[last])


@inlined
def seat_from(state: State, seat: int, steps: int) -> int:
    """Observations count seats from the observer, so that one policy can sit anywhere."""
    return int(seat + steps - state.players * (seat + steps >= state.players))
