"""A round of Vändtia in compiled code. Cards are only ranks here, and the rules decide what they do."""

from typing import Any

from domain.seating import next_among, only_one
from domain.vandtia import rules
from domain.vandtia.rules import count_of, holding_of, lowest_rank
from workers.bots.vandtia import greedy_order
from workers.search.basics import State, place, state_type
from workers.search.compiler import compilable, inlined

SEATS = 8
SWAPPING, STACKING, PLAYING = range(3)
# A move is one of these, plus a rank times 16, plus a count, the rank to take, or the seat to stack on.
PLAY, CHANCE, PICK_UP, FLIP, READY, SWAP, STACK = range(0, 7 << 8, 1 << 8)

STATE = state_type(
    SEATS,
    *((name, "i8") for name in ("house", "deal_size", "stacking", "first_seat", "phase", "ready", "opening")),
    *((name, "i8") for name in ("pile", "pile_cards", "pile_size", "stock_size", "idle", "empty_pick_ups")),
    ("hand", "i8", SEATS),
    ("known", "i8", SEATS),  # the part of each hand that everyone has seen
    ("face_up", "i8", SEATS),
    ("settled", "i8", SEATS),  # face-up cards that were swapped there, which no playout takes back
    ("hand_size", "i2", SEATS),
    ("table_size", "i2", SEATS),
    ("face_down", "i2", SEATS),  # where each seat's next face-down card is in the deck
    ("plain_chance", "f4", SEATS),
    ("deck", "i1", 104),  # the unseen ranks: the stock with its top card last, then all others
    ("deck_size", "i8"),
)


@inlined
def legal_moves(state: State, moves: Any) -> int:
    if state.phase != PLAYING:
        return _set_up_moves(state, moves)
    hand, face_up = state.hand[state.turn], state.face_up[state.turn]
    if rules.source_of(hand, face_up) == rules.FACE_DOWN:
        moves[0] = FLIP  # one is as good as another
        return 1
    count = rules.legal_plays(hand or face_up, _left(state), state.pile, state.opening, state.house, moves)
    can_play = count > 0
    moves[count] = CHANCE
    count += rules.may_chance(can_play, state.pile_size, state.stock_size, state.house)
    moves[count] = PICK_UP
    return count + rules.may_pick_up(can_play, state.pile_size, state.house)


@compilable
def _set_up_moves(state: State, moves: Any) -> int:
    moves[0], count = READY, 1
    hand = state.hand[state.turn]
    while hand:
        rank = lowest_rank(hand)
        hand &= ~holding_of(rank, 15)
        if state.phase == STACKING:
            for onto in range(state.players):
                moves[count] = STACK | rank << 4 | onto
                count += count_of(state.face_up[onto], rank) > 0
        else:
            takeable = (state.face_up[state.turn] - state.settled[state.turn]) & ~holding_of(rank, 15)
            while takeable:
                moves[count] = SWAP | rank << 4 | lowest_rank(takeable)
                takeable &= ~holding_of(lowest_rank(takeable), 15)
                count += 1
    return count


@inlined
def plain_order(state: State, move: int) -> int:
    return greedy_order(move >> 4, move & 15, state.house) if move < CHANCE else 2 * move


@inlined
def make(state: State, move: int) -> None:
    if move >= READY:
        _set_up(state, move)
        return
    seat, rank, count, fits = state.turn, move >> 4, move & 15, move < CHANCE
    if move < CHANCE and state.hand[seat]:
        _from_hand(state, rank, count)
    elif move < CHANCE:
        state.face_up[seat] -= holding_of(rank, count)
        state.table_size[seat] -= count
        state.idle = 0
    elif move != PICK_UP:
        rank, fits = _turn_over(state, move)
        count = 1
    state.pile_cards += holding_of(rank & 15, count)
    state.pile_size += count
    state.opening = rules.ANY_RANK
    state.empty_pick_ups = 0 if state.pile_size else state.empty_pick_ups + 1
    burned = False
    if fits:
        state.pile = rules.lay(state.pile, rank, count, state.house)
        burned = state.pile == rules.BURNED
        _refill(state)
    else:
        state.hand[seat] += state.pile_cards
        state.known[seat] += state.pile_cards
        state.hand_size[seat] += state.pile_size
    if burned or not fits:
        state.pile, state.pile_cards, state.pile_size = rules.EMPTY, 0, 0
    _end_turn(state, burned)


@inlined
def _turn_over(state: State, move: int) -> tuple[int, bool]:
    """Take a chance or flip: the rank that turns up, and whether it fits."""
    state.idle = 0
    if move == CHANCE:
        state.stock_size -= 1
        rank = int(state.deck[state.stock_size])
        return rank, rules.fits(rank, state.pile, state.house)
    rank = int(state.deck[state.face_down[state.turn]])
    fits = rules.flip_fits(rank, _left(state), state.pile, state.house)
    state.face_down[state.turn] += 1
    state.table_size[state.turn] -= 1
    return rank, fits


@inlined
def _end_turn(state: State, burned: bool) -> None:
    out = _left(state) == 0
    if out:
        place(state, state.turn)
    if out or burned:
        state.idle = 0
    left = state.remaining.bit_count()
    if only_one(state.remaining) or rules.is_stalemate(state.idle, state.empty_pick_ups, left):
        _place_the_rest(state)
    state.turn = rules.next_turn(state.remaining, state.turn, burned)
    state.idle += 1


@compilable
def _place_the_rest(state: State) -> None:
    while state.remaining:
        best, least = 0, 1 << 62
        for seat in range(state.players):
            standing = rules.stalemate_standing(state.hand_size[seat] + state.table_size[seat], seat)
            if state.remaining >> seat & 1 and standing < least:
                best, least = seat, standing
        place(state, best)


@compilable
def _set_up(state: State, move: int) -> None:
    """Everyone acts at once before play. Here the seats take turns, each until it is ready."""
    seat, rank, other = state.turn, move >> 4 & 15, move & 15
    if move == READY:
        state.ready |= 1 << seat
        if state.ready == state.remaining:
            state.phase, state.ready = STACKING if state.phase == SWAPPING and state.stacking else PLAYING, 0
        state.turn = next_among(state.remaining & ~state.ready, seat)
        if state.phase == PLAYING:
            _open(state)
        return
    _from_hand(state, rank, 1)
    if move >= STACK:
        state.face_up[other] += holding_of(rank, 1)
        state.table_size[other] += 1
        _refill(state)
        return
    taken = holding_of(other, 1)
    if count_of(state.settled[seat], other) == count_of(state.face_up[seat], other):
        state.settled[seat] -= taken
    state.settled[seat] += holding_of(rank, 1)
    state.face_up[seat] += holding_of(rank, 1) - taken
    state.hand[seat] += taken
    state.known[seat] += taken
    state.hand_size[seat] += 1


@inlined
def _open(state: State) -> None:
    for step in range(state.players):
        seat = (state.first_seat + step) % state.players
        if state.hand_size[seat] + state.table_size[seat] == 0:
            place(state, seat)
    if only_one(state.remaining):
        _place_the_rest(state)
    state.opening, state.idle = rules.opening_rank(state.hand, state.house), 1
    if state.opening == rules.ANY_RANK:
        state.turn = next_among(state.remaining, state.first_seat - 1)
    else:
        state.turn = rules.first_holder(state.hand, state.opening, state.first_seat)


@inlined
def _from_hand(state: State, rank: int, count: int) -> None:
    seat = state.turn
    state.hand[seat] -= holding_of(rank, count)
    state.known[seat] -= holding_of(rank, min(count, count_of(state.known[seat], rank)))
    state.hand_size[seat] -= count


@inlined
def _refill(state: State) -> None:
    seat = state.turn
    for _ in range(rules.cards_to_draw(state.hand_size[seat], state.deal_size, state.stock_size)):
        state.stock_size -= 1
        state.hand[seat] += holding_of(state.deck[state.stock_size], 1)
        state.hand_size[seat] += 1
        state.idle = 0


@inlined
def _left(state: State) -> int:
    """All that the seat in turn may still have to play."""
    return int(state.hand_size[state.turn] + state.table_size[state.turn] + state.stock_size)
