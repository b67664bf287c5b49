"""What the trained policy looks at in Vändtia: its own hand, and what is public."""

from typing import TypeAlias

from domain.seating import next_among
from domain.vandtia import rules
from domain.vandtia.rules import count_of, holding_of, lowest_rank
from workers.search.basics import Features, State, grade, key
from workers.search.compiler import compilable, inlined
from workers.search.vandtia.state import CHANCE, PICK_UP, PLAYING, READY, STACK

FEATURES = 10
_EACH_RANK = 0x111111111111111
_INVISIBLE_SEVEN = 15
# How the next seat can answer, as far as everyone has seen its cards.
_BURNED, _CAN_FOLLOW, _CAN_BURN, _HAS_TEN, _HAS_SPECIAL, _FLIPS, _NOTHING_SEEN = range(7)

Situation: TypeAlias = tuple[int, int, int, int, int, int]


@inlined
def situation(state: State) -> Situation:
    """The stage tells apart a long stock, a short one, the hand alone, the table, swapping and stacking."""
    seat, following = state.turn, next_among(state.remaining, state.turn)
    if state.phase != PLAYING:
        stage = 4 + state.phase
    elif state.stock_size:
        stage = int(state.stock_size <= 6)
    else:
        stage = 2 if state.hand[seat] else 3
    seen = state.known[following] if state.hand_size[following] else state.face_up[following]
    unseen = state.hand_size[following] - _size(state.known[following])
    shortest = 104
    for rival in range(state.players):
        if rival != seat and state.remaining >> rival & 1:
            shortest = min(shortest, state.hand_size[rival] + state.table_size[rival])
    return (
        2 * stage + (state.remaining.bit_count() == 2),
        seen,
        _NOTHING_SEEN + min(unseen, 3) if seen or unseen else _FLIPS,
        grade(state.hand_size[following] + state.table_size[following]),
        grade(state.pile_size),
        grade(shortest),
    )


@inlined
def features(state: State, situation: Situation, move: int) -> Features:
    stage, seen, otherwise, next_size, pile_size, shortest = situation
    if move >= READY:
        return _set_up_features(state, stage, move)
    seat, house, specials = state.turn, state.house, rules.special_ranks(state.house)
    held = state.hand[seat] or state.face_up[seat]
    if move < CHANCE:
        rank, count = move >> 4, move & 15
        act = _INVISIBLE_SEVEN if rank == rules.SEVEN and rules.is_special(rank, house) else rank
        pile, rest = rules.lay(state.pile, rank, count, house), held - holding_of(rank, count)
    else:
        rank, count, act = 0, 0, int(move == CHANCE)
        pile, rest = (rules.EMPTY, held + state.pile_cards) if move == PICK_UP else (state.pile, held)
    ordinary = rest & ~specials
    ranks = _ranks(ordinary)
    fitting = ordinary & rules.fitting_ranks(state.pile, house)
    skipped = min(_ranks(fitting if rules.is_special(rank, house) else fitting & holding_of(rank, 1) - 1), 3)
    answer, reply = _answer(seen, otherwise, pile, house)
    coming = rest or (state.face_up[seat] if state.hand[seat] else 0)
    ready_for_reply = coming & rules.fitting_ranks(reply, house)
    safety = 0 if reply == 0 else 1 if ready_for_reply & ~specials else 2 if ready_for_reply else 3
    return (
        key(stage, act, min(count, 3), min(count_of(rest, rank), 3)),
        key(stage, act, skipped, pile_size),
        key(stage, answer, pile_size, next_size),
        key(stage, answer, act, min(ranks, 4)),
        key(stage, ordinary.bit_length() + 3 >> 2, min(_size(rest & specials), 3), grade(_size(rest))),
        key(stage, _lowest(ordinary), ranks, answer == _BURNED),
        key(stage, safety, pile_size, act),
        key(stage, act, _lowest(state.face_up[seat] & ~specials), min(ranks, 2)),
        key(stage, answer, _lowest(state.pile_cards & ~specials), safety),
        key(
            state.remaining.bit_count() - 1 + 8 * (state.stock_size > 0),
            grade(state.table_size[seat] + (_size(rest) if state.hand[seat] else -count)),
            shortest,
            min(_size(rest & specials), 2) + 4 * (state.remaining.bit_count() < state.players),
        ),
    )


@inlined
def _answer(seen: int, otherwise: int, pile: int, house: int) -> tuple[int, int]:
    """What the next seat can do with a pile, and the rank that it is likely to lay, if one was seen."""
    if pile == rules.BURNED:
        return _BURNED, 0
    top = rules.rank_to_meet(pile)
    if count_of(seen, top) and rules.lay(pile, top, count_of(seen, top), house) == rules.BURNED:
        return _CAN_BURN, 0
    fitting = seen & rules.fitting_ranks(pile, house)
    ordinary = fitting & ~rules.special_ranks(house)
    if ordinary:
        return _CAN_FOLLOW, lowest_rank(ordinary)
    return _HAS_TEN if count_of(fitting, rules.TEN) else _HAS_SPECIAL if fitting else otherwise, 0


@compilable
def _set_up_features(state: State, stage: int, move: int) -> Features:
    """The lowest four ranks of the face-up cards and of the hand, as the move leaves them."""
    seat, rank, other = state.turn, move >> 4 & 15, move & 15
    hand, face_up, target = state.hand[seat], state.face_up[seat], 0
    elsewhere = 0
    for rival in range(state.players):
        elsewhere |= state.face_up[rival] if rival != seat else 0
    if move >= STACK:
        hand -= holding_of(rank, 1)
        face_up += holding_of(rank, other == seat)
        target = 1 if other == seat else 2 if other == next_among(state.remaining, seat) else 3
    elif move != READY:
        change = holding_of(rank, 1) - holding_of(other, 1)
        hand, face_up, target, rank = hand - change, face_up + change, 1, 0
    # Stages 8 to 11, and four more of their own where 7s are special.
    stage = 8 + stage % 4 + (4 if state.house & rules.INVISIBLE_SEVEN else 0)
    matches = hand if state.stacking else 0
    up_1, face_up = _lowest_group(stage, face_up, matches)
    up_2, face_up = _lowest_group(stage, face_up, matches)
    up_3, face_up = _lowest_group(stage, face_up, matches)
    up_4, face_up = _lowest_group(stage, face_up, matches)
    matches = elsewhere if state.stacking else 0
    held_1, hand = _lowest_group(stage, hand, matches)
    held_2, hand = _lowest_group(stage, hand, matches)
    held_3, hand = _lowest_group(stage, hand, matches)
    held_4, hand = _lowest_group(stage, hand, matches)
    act = key(stage, target, rank, state.stock_size > 0)
    table = key(state.players - 1, 15, target, state.phase)  # no grade is 15, so no turn has this key
    return up_1, up_2, up_3, up_4, held_1, held_2, held_3, held_4, act, table


@inlined
def _lowest_group(stage: int, holding: int, matches: int) -> tuple[int, int]:
    rank = _lowest(holding)
    group = key(stage, rank, count_of(holding, rank), min(count_of(matches, rank), 2))
    return group, holding & ~holding_of(rank, 15)


@inlined
def _lowest(holding: int) -> int:
    return lowest_rank(holding) if holding else 0


@inlined
def _ranks(holding: int) -> int:
    holding |= holding >> 2
    return ((holding | holding >> 1) & _EACH_RANK).bit_count()


@inlined
def _size(holding: int) -> int:
    pairs = (holding & 0x0F0F0F0F0F0F0F0F) + (holding >> 4 & 0x0F0F0F0F0F0F0F0F)
    return pairs * 0x0101010101010101 >> 56 & 255  # the product's top byte is the sum of all bytes
