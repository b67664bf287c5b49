"""A round of Vändtia in compiled code. It only moves the cards: the rules decide what they do."""

from typing import Any

import numpy as np

from cardshed.domain.seating import next_among, only_one
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.holding import NO_RANK, count_of, holding_of, lowest_rank, only
from cardshed.domain.vandtia.house import House
from cardshed.domain.vandtia.pile import BURNED, EMPTY, lay
from cardshed.domain.vandtia.rules import count_in, play_of, rank_in
from cardshed.workers.bots.search.basics import State, place, place_at, state_type
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.vandtia import repetition
from cardshed.workers.bots.vandtia import greedy_order

SEATS = 8
SWAPPING, STACKING, PLAYING = range(3)
# A move is one of these plus a `play_of`. In a swap its count is the rank to take, and in a stack the seat.
PLAY, CHANCE, PICK_UP, FLIP, READY, SWAP, STACK = range(0, 7 << 8, 1 << 8)

STATE = state_type(
    SEATS,
    ("house", np.dtype(list(House.__annotations__.items()), align=True)),
    ("effects", "i8"),  # the house rules as the policy sees them
    *((name, "i8") for name in ("first_seat", "phase", "ready", "opening", "stock_size")),
    *((name, "i8") for name in ("pile", "pile_cards", "pile_size", "burned_cards")),
    *((name, "i8") for name in ("table_cards_used", "burned", "progress", "empty_pick_ups")),
    ("hand", "i8", SEATS),
    ("known", "i8", SEATS),  # the part of each hand that everyone has seen
    ("face_up", "i8", SEATS),
    ("settled", "i8", SEATS),  # face-up cards that were swapped there, which no playout takes back
    ("hand_size", "i2", SEATS),
    ("card_count", "i2", SEATS),  # in the hand and on the table
    ("face_down", "i2", SEATS),  # where each seat's next face-down card is in the deck
    ("greedy_chance", "f4", SEATS),
    ("deck", "i1", 104),  # the unseen ranks: the stock with its top card last, then all others
    ("deck_size", "i8"),
    *repetition.FIELDS,
)


@inlined
def seat_in_turn(state: State) -> Any:
    """Unsigned, since a signed index is checked for counting from the end each time that it is used."""
    return np.uint8(state.turn)


@inlined
def legal_moves(state: State, moves: Any) -> int:
    if state.phase != PLAYING:
        return _set_up_moves(state, moves)
    seat = seat_in_turn(state)
    hand, face_up = state.hand[seat], state.face_up[seat]
    if rules.source_of(hand, face_up) == rules.FACE_DOWN:
        moves[0] = FLIP  # one is as good as another
        return 1
    count = rules.legal_plays(
        hand or face_up, _left(state, seat), state.pile, state.opening, state.house, moves
    )
    can_play = count > 0
    moves[np.uint8(count)] = CHANCE
    count += rules.may_chance(can_play, state.pile_size, state.stock_size, state.house)
    moves[np.uint8(count)] = PICK_UP
    return count + rules.may_pick_up(can_play, state.pile_size, state.house)


@compilable
def _set_up_moves(state: State, moves: Any) -> int:
    moves[0], count = READY, 1
    hand = state.hand[state.turn]
    while hand:
        rank = lowest_rank(hand)
        hand &= ~only(rank)
        if state.phase == STACKING:
            for onto in range(state.players):
                moves[count] = STACK | play_of(rank, onto)
                count += count_of(state.face_up[onto], rank) > 0
        else:
            takeable = (state.face_up[state.turn] - state.settled[state.turn]) & ~only(rank)
            while takeable:
                moves[count] = SWAP | play_of(rank, lowest_rank(takeable))
                takeable &= ~only(lowest_rank(takeable))
                count += 1
    return count


@inlined
def greedy_key(state: State, move: int) -> int:
    return greedy_order(rank_in(move), count_in(move), state.house) if move < CHANCE else 2 * move


@inlined
def make(state: State, move: int) -> None:
    if move >= READY:
        _set_up(state, move)
        return
    seat, rank, count, fits = seat_in_turn(state), rank_in(move), count_in(move), move < CHANCE
    if move < CHANCE and state.hand[seat]:
        _from_hand(state, seat, rank, count)
    elif move < CHANCE:
        state.face_up[seat] -= holding_of(rank, count)
        _from_table(state, seat, count)
    elif move != PICK_UP:
        left = _left(state, seat)
        rank, count = _turn_over(state, seat, move), 1
        fits = rules.turned_card_fits(rank, left, state.pile, state.house)
    state.pile_print += repetition.pile_print(state.pile_size, rank, count)
    state.pile_cards += holding_of(rank, count)
    state.pile_size += count
    state.opening = NO_RANK
    state.empty_pick_ups = 0 if state.pile_size else state.empty_pick_ups + 1
    burned = False
    if fits:
        state.pile = lay(state.pile, rank, count, state.house)
        burned = state.pile == BURNED
        state.burned += state.pile_size * burned
        state.burned_cards += state.pile_cards * burned
        _refill(state, seat)
    else:
        rank = NO_RANK
        _into_hand(state, seat, state.pile_cards, state.pile_size)
    if burned or not fits:
        state.pile, state.pile_cards, state.pile_size, state.pile_print = EMPTY, 0, 0, 0
    _end_turn(state, seat, rank, count, burned)


@inlined
def _turn_over(state: State, seat: int, move: int) -> int:
    """Take a chance or flip, and return the rank that turns up."""
    if move == CHANCE:
        state.stock_size -= 1
        return int(state.deck[np.uint8(state.stock_size)])
    _from_table(state, seat, 1)
    state.face_down[seat] += 1
    return int(state.deck[state.face_down[seat] - 1])


@inlined
def _end_turn(state: State, seat: int, rank: int, count: int, burned: bool) -> None:
    if _left(state, seat) == 0:
        place(state, seat)
        if only_one(state.remaining):
            place(state, next_among(state.remaining, seat))
            return
    _begin_turn(state, rules.next_turn(state.remaining, seat, rank, count, burned, state.house)[0])


@inlined
def _begin_turn(state: State, seat: int) -> None:
    state.turn = seat
    progress = rules.progress(state.stock_size, state.table_cards_used, state.burned, state.remaining)
    idle, state.progress = progress == state.progress, progress
    times_seen = repetition.note(state, state.hands_print, state.pile_print, seat, idle)
    if rules.is_stalemate(state.idle_turns, state.empty_pick_ups, times_seen, state.remaining, state.house):
        _end_in_stalemate(state)


@compilable
def _end_in_stalemate(state: State) -> None:
    remaining = state.remaining
    for seat in range(state.players):
        if remaining >> seat & 1:
            place_at(
                state,
                seat,
                rules.stalemate_place(seat, remaining, state.players, state.card_count, state.house),
            )


@compilable
def _set_up(state: State, move: int) -> None:
    """Everyone acts at once before play. Here the seats take turns, each until it is ready."""
    seat, rank, other = seat_in_turn(state), rank_in(move), count_in(move)
    if move == READY:
        state.ready |= 1 << seat
        if state.ready == state.remaining:
            stacking = state.phase == SWAPPING and state.house.stacking
            state.phase, state.ready = STACKING if stacking else PLAYING, 0
        state.turn = next_among(state.remaining & ~state.ready, seat)
        if state.phase == PLAYING:
            _open(state)
        return
    _from_hand(state, seat, rank, 1)
    if move >= STACK:
        state.face_up[other] += holding_of(rank, 1)
        state.card_count[other] += 1
        _refill(state, seat)
        return
    taken = holding_of(other, 1)
    if count_of(state.settled[seat], other) == count_of(state.face_up[seat], other):
        state.settled[seat] -= taken
    state.settled[seat] += holding_of(rank, 1)
    state.face_up[seat] += holding_of(rank, 1) - taken
    _into_hand(state, seat, taken, 1)


@inlined
def _open(state: State) -> None:
    for step in range(state.players):
        seat = (state.first_seat + step) % state.players
        if state.card_count[seat] == 0:
            place(state, seat)
    opener, state.opening = rules.opening(state.hand, state.remaining, state.first_seat, state.house)
    if only_one(state.remaining):
        place(state, opener)
    else:
        _begin_turn(state, opener)


@inlined
def _from_hand(state: State, seat: int, rank: int, count: int) -> None:
    state.hand[seat] -= holding_of(rank, count)
    state.known[seat] -= holding_of(rank, min(count, count_of(state.known[seat], rank)))
    state.hand_size[seat] -= count
    state.card_count[seat] -= count
    state.hands_print -= repetition.hand_print(seat, holding_of(rank, count))


@inlined
def _into_hand(state: State, seat: int, holding: int, count: int) -> None:
    """Take cards in full view."""
    state.hand[seat] += holding
    state.known[seat] += holding
    state.hand_size[seat] += count
    state.card_count[seat] += count
    state.hands_print += repetition.hand_print(seat, holding)


@inlined
def _from_table(state: State, seat: int, count: int) -> None:
    state.card_count[seat] -= count
    state.table_cards_used += count


@inlined
def _refill(state: State, seat: int) -> None:
    for _ in range(rules.cards_to_draw(state.hand_size[seat], state.stock_size, state.house)):
        state.stock_size -= 1
        state.hand[seat] += holding_of(state.deck[np.uint8(state.stock_size)], 1)
        state.hand_size[seat] += 1
        state.card_count[seat] += 1


@inlined
def _left(state: State, seat: int) -> int:
    """All that the seat in turn may still have to play."""
    return int(state.card_count[seat] + state.stock_size)
