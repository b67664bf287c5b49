"""A round of Tiến Lên in compiled code. A move is the mask of its cards, and the rules decide all else."""

from typing import Any

from domain.seating import NO_SEAT, next_among, only_one
from domain.tienlen import rules
from workers.bots.tienlen import greedy_order
from workers.search.basics import State, place, state_type
from workers.search.compiler import inlined

SEATS = 4
PASS = 0

STATE = state_type(
    SEATS,
    ("pass_locks_out", "?"),
    ("hands", "i8", SEATS),
    ("sizes", "i8", SEATS),
    ("unplayed", "i8"),
    ("opening", "i8"),
    ("to_beat", "i8"),
    ("owner", "i8"),
    ("passed", "i8"),
    ("made", "i8"),  # in a state from the past: the move that was made
    ("hidden", "i8"),  # the cards that the searching seat has not seen
    ("fit", "f8", SEATS),  # how well each guessed hand explains its seat's moves, as a log-likelihood
    ("guesses", "i8"),
)


@inlined
def legal_moves(state: State, moves: Any) -> int:
    hand = state.hands[state.turn]
    count = rules.legal_plays(hand, state.to_beat, state.opening, moves)
    for index in range(count):
        moves[index] = rules.lowest_cards(hand, moves[index])
    moves[count] = PASS
    return count + rules.may_pass(state.to_beat)


@inlined
def make(state: State, cards: int) -> None:
    seat = state.turn
    if cards == PASS:
        state.passed |= 1 << seat
    else:
        state.hands[seat] &= ~cards
        state.unplayed &= ~cards
        state.sizes[seat] -= cards.bit_count()
        state.to_beat, state.owner, state.opening = rules.classify(cards), seat, 0
        state.passed = rules.passed_after_play(state.passed, state.pass_locks_out)
        if state.sizes[seat] == 0:
            place(state, seat)
            if only_one(state.remaining):
                place(state, next_among(state.remaining, seat))
    state.turn = rules.next_to_answer(state.remaining, state.passed, state.owner, seat)
    if state.turn == NO_SEAT:
        state.turn = rules.next_leader(state.remaining, state.owner)
        state.to_beat, state.passed = rules.NOTHING, 0


@inlined
def greedy_key(state: State, cards: int) -> int:
    return greedy_order(cards, state.hands[state.turn], state.to_beat)
