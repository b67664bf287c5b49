"""A round of Tiến Lên in compiled code. A move is the mask of its cards, and the rules decide all else."""

from typing import Any

from cardshed.domain.seating import NO_SEAT
from cardshed.domain.tienlen import penalties, rules, scoring
from cardshed.workers.bots.search.basics import State, fact, state_type
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.tienlen import greedy_order

SEATS = 4
PASS = 0
GROUPS = 3
SINGLE, PAIR, LONGER = range(GROUPS)
"""The plays that a seat's passes are remembered by."""

STATE = state_type(
    SEATS,
    ("pass_locks_out", "?"),
    ("four_pairs_after_pass", "?"),
    ("counts_cards", "?"),
    ("penalties", "?"),
    ("have_played", "i1"),
    ("frozen", "i1"),
    ("winner", "i1"),
    ("debtor", "i1"),  # who was chopped last
    ("owed", "i1"),  # for the chops of this trick
    ("hands", "i8", SEATS),
    ("sizes", "i8", SEATS),
    ("unplayed", "i8"),
    ("opening", "i8"),
    ("to_beat", "i8"),
    ("laid", "i8"),  # under penalties: the cards of `to_beat`
    ("owner", "i8"),
    ("passed", "i8"),
    # What each seat's moves tell of its hand. A rank counts from 1, and 0 is for none.
    ("declined", "i1", SEATS * GROUPS),  # the lowest rank that it passed on, counted from the top
    ("last_declined", "i1", SEATS),  # of a single
    ("last_lead", "u1", SEATS),  # its number of cards, and its rank
    ("last_answer", "u1", SEATS),  # to a single: the rank that it beat, and its own
    ("made", "i8"),  # in a state from the past: the move that was made
    ("hidden", "i8"),  # the cards that the searching seat has not seen
    ("fit", "f8", SEATS),  # how well each guessed hand explains its seat's moves, as a log-likelihood
    ("guesses", "i8"),
    ("work", "i8"),  # of the guess in hand
)


@inlined
def legal_moves(state: State, moves: Any) -> int:
    hand, locked_out = state.hands[state.turn], rules.is_locked_out(state.passed, state.turn)
    count = rules.legal_plays(hand, state.to_beat, state.opening, locked_out, moves)
    for index in range(count):
        moves[index] = rules.lowest_cards(hand, moves[index])
    moves[count] = PASS
    return count + rules.may_pass(state.to_beat)


@inlined
def make(state: State, cards: int) -> None:
    seat = state.turn
    _remember(state, cards)
    if cards == PASS:
        state.passed |= 1 << seat
    else:
        if state.penalties:
            _note_play(state, cards)
        state.hands[seat] &= ~cards
        state.unplayed &= ~cards
        state.sizes[seat] -= cards.bit_count()
        state.to_beat, state.owner, state.opening = rules.classify(cards), seat, 0
        state.passed = rules.passed_after_play(state.passed, seat, state.pass_locks_out)
        if state.sizes[seat] == 0:
            _go_out(state, seat)
    skipped = rules.not_asked(state.passed, state.to_beat, state.sizes, state.four_pairs_after_pass)
    state.turn = rules.next_to_answer(state.remaining, skipped, state.owner, seat)
    if state.turn == NO_SEAT:
        if state.owed:
            _pay_chop(state)
        state.turn = rules.next_leader(state.remaining, state.owner)
        state.to_beat, state.passed = rules.NOTHING, 0


@inlined
def _remember(state: State, cards: int) -> None:
    seat, rank, beaten = state.turn, cards.bit_length() + 3 >> 2, (rules.top_of(state.to_beat) >> 2) + 1
    group = group_of(state.to_beat)
    if state.to_beat == rules.NOTHING:
        state.last_lead[seat] = fact(min(cards.bit_count(), 4), rank)
    elif cards == PASS:
        at = GROUPS * seat + group
        state.declined[at] = max(state.declined[at], from_the_top(state.to_beat))
        if group == SINGLE:
            state.last_declined[seat] = beaten
    elif group == SINGLE:
        state.last_answer[seat] = fact(beaten, rank)


@inlined
def group_of(play: int) -> int:
    return min(rules.width_of(play) * rules.span_of(play) - 1, LONGER)


@inlined
def from_the_top(play: int) -> int:
    return rules.TWO + 1 - (rules.top_of(play) >> 2)


@compilable
def _note_play(state: State, cards: int) -> None:
    if penalties.is_chop(rules.classify(cards), state.to_beat, state.sizes[state.owner] != 0):
        state.debtor = state.owner
        state.owed += penalties.worth(state.laid)
    else:
        _pay_chop(state)
    state.laid = cards
    state.have_played |= 1 << state.turn


@inlined
def _pay_chop(state: State) -> None:
    _pay(state, state.debtor, state.owner, state.owed)
    state.owed = 0


@compilable
def _go_out(state: State, seat: int) -> None:
    _place(state, seat)
    if state.places[seat] == 1:
        state.winner = seat
    if state.penalties:
        state.frozen |= penalties.frozen_seats(state.remaining, state.have_played)
        state.remaining &= ~state.frozen
    if scoring.is_over(state.remaining, state.counts_cards):
        for other in range(state.players):
            if state.sizes[other]:
                _place(state, other)
                _pay_for_hand(state, other, seat)


@inlined
def _place(state: State, seat: int) -> None:
    state.places[seat] = scoring.place_of(seat, state.sizes, state.frozen, state.players)
    state.points[seat] += scoring.points_for_place(state.places[seat], state.players, state.counts_cards)
    state.remaining &= ~(1 << seat)


@inlined
def _pay_for_hand(state: State, seat: int, last_out: int) -> None:
    is_frozen = state.frozen >> seat & 1 != 0
    debts = scoring.debts(state.hands[seat], is_frozen, state.players, state.counts_cards, state.penalties)
    _pay(state, seat, scoring.creditor(is_frozen, state.winner, last_out), sum(debts))


@inlined
def _pay(state: State, payer: int, payee: int, points: int) -> None:
    state.points[payer] -= points
    state.points[payee] += points


@inlined
def greedy_key(state: State, cards: int) -> int:
    return greedy_order(cards, state.hands[state.turn], state.to_beat)
