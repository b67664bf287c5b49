"""Guessing the hidden hands of Tiến Lên from what each seat has played and passed on.

Guesses form a Metropolis chain. A step trades two hidden cards, or changes whether a seat is taken to
play like `greedy`, and is kept in proportion to how much likelier it makes the moves that were seen.
"""

from math import exp, log

from cardshed.domain.tienlen.rules import classify, lowest_card
from cardshed.workers.bots.search import network
from cardshed.workers.bots.search.basics import Array, State, below, score, uniform
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.settings import Manner
from cardshed.workers.bots.search.tienlen.policy import features, situation
from cardshed.workers.bots.search.tienlen.state import greedy_key, legal_moves
from cardshed.workers.bots.search.tools import Tools

GUESSES_ALIKE = 3
"""About how many guesses in a row tell as much as one independent guess."""
_FIRST_TRADES = 250
_GREEDY_ODDS = log(0.03 / 0.97)
_GREEDY_SLIP = log(0.005)
_WHIM = 0.1
"""The share of moves that are taken to be made at random, so that no move rules out a hand."""


@inlined
def deal_hidden(state: State, past: Array, tools: Tools, manner: Manner) -> int:
    """`past` holds the state before each move, in which a hand is the cards that were later played."""
    state.work = 0
    if state.guesses == 0:
        for seat in range(state.players):
            state.fit[seat] = _fit(state, seat, past, tools, manner)
    # The more cards are hidden, the more trades make a new guess, and the fewer moves each has to explain.
    trades = state.hidden.bit_count() // 2 + 1
    for step in range(trades if state.guesses else _FIRST_TRADES):
        if step % trades == 0:
            _change_style(state, past, tools, manner)
        _trade(state, past, tools, manner)
    state.guesses += 1
    return int(state.work)


@inlined
def _change_style(state: State, past: Array, tools: Tools, manner: Manner) -> None:
    seat = below(state, state.players)
    if seat != state.turn and state.sizes[seat]:
        state.like_greedy ^= 1 << seat
        fit = _fit(state, seat, past, tools, manner)
        if fit - state.fit[seat] > log(uniform(state)):
            state.fit[seat] = fit
        else:
            state.like_greedy ^= 1 << seat


@inlined
def _trade(state: State, past: Array, tools: Tools, manner: Manner) -> None:
    first, giver = _any_hidden(state, state.hidden)
    if giver < 0 or state.hidden == state.hands[giver]:
        return
    second, taker = _any_hidden(state, state.hidden & ~state.hands[giver])
    _exchange(state, giver, taker, first | second)
    giver_fit = _fit(state, giver, past, tools, manner)
    taker_fit = _fit(state, taker, past, tools, manner) if taker >= 0 else 0.0
    gain = giver_fit - state.fit[giver] + (taker_fit - state.fit[taker] if taker >= 0 else 0.0)
    if gain < log(uniform(state)):
        _exchange(state, giver, taker, first | second)
        return
    state.fit[giver] = giver_fit
    if taker >= 0:
        state.fit[taker] = taker_fit


@inlined
def _exchange(state: State, giver: int, taker: int, cards: int) -> None:
    state.hands[giver] ^= cards
    if taker >= 0:
        state.hands[taker] ^= cards


@inlined
def _any_hidden(state: State, cards: int) -> tuple[int, int]:
    """The mask of one of these cards, and the seat that is guessed to hold it: -1 if it was not dealt."""
    for _ in range(below(state, cards.bit_count())):
        cards &= cards - 1
    for seat in range(state.players):
        if state.hands[seat] >> lowest_card(cards) & 1:
            return cards & -cards, seat
    return cards & -cards, -1


@compilable
def _fit(state: State, seat: int, past: Array, tools: Tools, manner: Manner) -> float:
    """The log-likelihood of a seat's moves, had it held the guessed cards and played in the guessed style."""
    like_greedy = state.like_greedy >> seat & 1
    moves, slips, likelihood = tools.moves, 0, 1.0
    state.work += 1
    for index in range(len(past)):
        then = past[index]
        if then.turn != seat:
            continue
        then.hands[seat] ^= state.hands[seat]
        count = legal_moves(then, moves)
        state.work += count
        if count > 1 and like_greedy:
            slips += not _is_greedys(then, moves, count)
        elif count > 1:
            state.work += _score(then, tools, count, manner.guesses_by_network)
            likelihood *= _probability(then.made, moves, tools.decision.scores[:count], manner.temperature)
        then.hands[seat] ^= state.hands[seat]
    return _GREEDY_ODDS + slips * _GREEDY_SLIP if like_greedy else log(likelihood)


@inlined
def _is_greedys(then: State, moves: Array, count: int) -> bool:
    made = greedy_key(then, then.made)
    for index in range(count):  # noqa: SIM110 (numba compiles no generators)
        if greedy_key(then, moves[index]) < made:
            return False
    return True


@inlined
def _score(then: State, tools: Tools, count: int, by_network: bool) -> int:
    """Write the score of each listed move into the tools' decision. Returns the work beyond listing them."""
    if by_network:
        network.rate(then, tools.weights, tools.networks, tools.moves, count, tools.decision)
        return network.work_of(tools.networks, count)
    around = situation(then)
    for index in range(count):
        tools.decision.scores[index] = score(tools.weights, features(then, around, tools.moves[index]))
    return 0


@inlined
def _probability(cards: int, moves: Array, scores: Array, temperature: float) -> float:
    made, total, count = 0.0, 0.0, len(scores)
    for index in range(count):
        odds = exp(scores[index] / temperature)
        total += odds
        # The suits beneath the top card may differ from those listed.
        if classify(moves[index]) == classify(cards):
            made = odds
    return (1 - _WHIM) * made / total + _WHIM / count
