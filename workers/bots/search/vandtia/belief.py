"""Guessing the hidden cards of Vändtia."""

from cardshed.domain.vandtia.holding import holding_of, includes
from cardshed.workers.bots.search.basics import Array, State, below, uniform
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.bots.search.settings import Manner
from cardshed.workers.bots.search.tools import Tools

GUESSES_ALIKE = 1
"""Each guess is independent of the last."""
_TRIES = 40
_WORK_PER_CARD = 15
_GREEDY_SLIP, _SLIP = 0.02, 0.3
"""How often a seat holds a card that its play spoke against."""


@inlined
def deal_hidden(state: State, doubts: Array, tools: Tools, manner: Manner) -> int:
    """`doubts` has a row for each hidden hand card: its seat, the ranks it cannot be, and the unlikely."""
    state.like_greedy = 0
    for seat in range(state.players):
        state.like_greedy |= (uniform(state) < state.greedy_chance[seat]) << seat
        if seat != state.turn:
            state.hand[seat] = state.known[seat]
    size = state.deck_size
    for card in range(len(doubts)):
        seat, impossible, unlikely = doubts[card, 0], doubts[card, 1], doubts[card, 2]
        slip = _GREEDY_SLIP if state.like_greedy >> seat & 1 else _SLIP
        chosen = 0
        for _ in range(_TRIES):
            chosen = below(state, size)
            rank = state.deck[chosen]
            if not includes(impossible, rank) and (not includes(unlikely, rank) or uniform(state) < slip):
                break
        size -= 1
        _exchange(state, chosen, size)
        state.hand[seat] += holding_of(state.deck[size], 1)
    for last in range(1, size):
        _exchange(state, below(state, last + 1), last)
    return _WORK_PER_CARD * (len(doubts) + 1)


@inlined
def _exchange(state: State, first: int, second: int) -> None:
    state.deck[first], state.deck[second] = state.deck[second], state.deck[first]
