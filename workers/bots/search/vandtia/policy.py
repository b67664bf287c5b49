"""What the trained policy looks at in Vändtia: its own hand, and what is public."""

from typing import TypeAlias

import numpy as np

from cardshed.domain.seating import next_among
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.holding import (
    ACE,
    NO_RANK,
    TEN,
    TWO,
    count_of,
    highest_rank,
    holding_of,
    includes,
    lowest_rank,
    number_of_ranks,
    only,
    ranks_below,
    size_of,
)
from cardshed.domain.vandtia.house import House
from cardshed.domain.vandtia.pile import (
    BURNED,
    EMPTY,
    calls_for_lower,
    fitting_ranks,
    lay,
    ranks_that_go_on,
    top_rank,
)
from cardshed.domain.vandtia.rules import count_in, rank_in
from cardshed.workers.bots.search.basics import Features, State, grade, key
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.vandtia.state import CHANCE, PICK_UP, PLAYING, READY, STACK, seat_in_turn

FEATURES = 10
_INVISIBLE = 15
"""Stands for the rank of any invisible card."""
# What a house rule adds to a move. Each is a multiple of 4, to share a fact with a number below that.
_NOTHING, _CHANGES_THE_TOP, _SKIPS, _PLAYS_AGAIN = range(0, 16, 4)
_BY_CHOICE = _CHANGES_THE_TOP
# How the next seat can answer, as far as everyone has seen its cards.
_BURNED, _CAN_FOLLOW, _CAN_BURN, _HAS_TEN, _HAS_SPECIAL, _FLIPS, _NOTHING_SEEN = range(7)
_OWN_MOVE = _NOTHING_SEEN + 4
"""The next seat does not get to answer."""

Situation: TypeAlias = tuple[int, int, int, int, int, int]


def effects_of(house: House) -> int:
    """What the house rules add to laying each rank, packed like the counts of a holding."""

    def effect(rank: int) -> int:
        if rules.plays_again(rank, False, house):
            return _PLAYS_AGAIN
        if rules.skips(rank, 1, False, house):
            return _SKIPS
        return (
            _CHANGES_THE_TOP if calls_for_lower(rank, house) or includes(house.invisible, rank) else _NOTHING
        )

    return sum(holding_of(rank, effect(rank)) for rank in range(TWO, ACE + 1))


@inlined
def situation(state: State) -> Situation:
    """The stage tells apart a long stock, a short one, the hand alone, the table, swapping and stacking."""
    seat, following = seat_in_turn(state), np.uint8(next_among(state.remaining, state.turn))
    if state.phase != PLAYING:
        stage = 4 + state.phase
    elif state.stock_size:
        stage = int(state.stock_size <= 6)
    else:
        stage = 2 if state.hand[seat] else 3
    seen = state.known[following] if state.hand_size[following] else state.face_up[following]
    unseen = state.hand_size[following] - size_of(state.known[following])
    shortest = 104
    for rival in range(state.players):
        if rival != seat and state.remaining >> rival & 1:
            shortest = min(shortest, state.card_count[rival])
    return (
        2 * stage + (state.remaining.bit_count() == 2),
        seen,
        _NOTHING_SEEN + min(unseen, 3) if seen or unseen else _FLIPS,
        grade(state.card_count[following]),
        grade(state.pile_size),
        grade(shortest),
    )


@inlined
def features(state: State, situation: Situation, move: int) -> Features:
    stage, seen, otherwise, next_size, pile_size, shortest = situation
    if move >= READY:
        return _set_up_features(state, stage, move)
    seat, house, specials = seat_in_turn(state), state.house, state.house.special
    held, rank, count = state.hand[seat] or state.face_up[seat], rank_in(move), count_in(move)
    fitting = held & fitting_ranks(state.pile, house)
    if move < CHANCE:
        act = _INVISIBLE if includes(house.invisible, rank) else rank
        pile, rest = lay(state.pile, rank, count, house), held - holding_of(rank, count)
        effect = _NOTHING if pile == BURNED else count_of(state.effects, rank)
    else:
        act, effect = int(move == CHANCE), _BY_CHOICE if fitting else _NOTHING
        pile, rest = (EMPTY, held + state.pile_cards) if move == PICK_UP else (state.pile, held)
    ordinary = rest & ~specials
    ranks = number_of_ranks(ordinary)
    cheaper = fitting & ~specials if includes(specials, rank) else fitting & ~specials & ranks_below(rank)
    answer, reply = _answer(seen, otherwise, pile, house)
    after = (
        _OWN_MOVE + min(number_of_ranks(rest & fitting_ranks(pile, house)), 3) if effect >= _SKIPS else answer
    )
    coming = rest or (state.face_up[seat] if state.hand[seat] else 0)
    ready_for_reply = coming & ranks_that_go_on(reply, house)
    safety = 0 if reply == NO_RANK else 1 if ready_for_reply & ~specials else 2 if ready_for_reply else 3
    return (
        key(stage, act, effect + min(count, 3), min(count_of(rest, rank), 3)),
        key(stage, act, effect + min(number_of_ranks(cheaper), 3), pile_size),
        key(stage, after, pile_size, next_size),
        key(stage, after, act, min(ranks, 4)),
        key(stage, highest_rank(ordinary), min(size_of(rest & specials), 3), grade(size_of(rest))),
        key(stage, lowest_rank(ordinary), ranks, answer == _BURNED),
        key(stage, effect + safety, pile_size, act),
        key(stage, act, lowest_rank(state.face_up[seat] & ~specials), effect + min(ranks, 2)),
        key(stage, answer, lowest_rank(state.pile_cards & ~specials), effect + safety),
        key(
            state.remaining.bit_count() - 1 + 8 * (state.stock_size > 0),
            grade(state.card_count[seat] + (state.pile_size if move == PICK_UP else -count)),
            shortest,
            min(size_of(rest & specials), 2) + 4 * (state.remaining.bit_count() < state.players),
        ),
    )


@inlined
def _answer(seen: int, otherwise: int, pile: int, house: House) -> tuple[int, int]:
    """What the next seat can do with a pile, and the rank that it is likely to lay, if one was seen."""
    if pile == BURNED:
        return _BURNED, NO_RANK
    top = top_rank(pile)
    if count_of(seen, top) and lay(pile, top, count_of(seen, top), house) == BURNED:
        return _CAN_BURN, NO_RANK
    fitting = seen & fitting_ranks(pile, house)
    ordinary = fitting & ~house.special
    if ordinary:
        return _CAN_FOLLOW, lowest_rank(ordinary)
    return _HAS_TEN if count_of(fitting, TEN) else _HAS_SPECIAL if fitting else otherwise, NO_RANK


@compilable
def _set_up_features(state: State, stage: int, move: int) -> Features:
    """The lowest four ranks of the face-up cards and of the hand, as the move leaves them."""
    seat, rank, other = state.turn, rank_in(move), count_in(move)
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
    # Stages 8 to 11, and four more of their own where a rank is invisible.
    stage = 8 + stage % 4 + (4 if state.house.invisible else 0)
    matches = hand if state.house.stacking else 0
    up_1, face_up = _lowest_group(stage, face_up, matches, state.effects)
    up_2, face_up = _lowest_group(stage, face_up, matches, state.effects)
    up_3, face_up = _lowest_group(stage, face_up, matches, state.effects)
    up_4, face_up = _lowest_group(stage, face_up, matches, state.effects)
    matches = elsewhere if state.house.stacking else 0
    held_1, hand = _lowest_group(stage, hand, matches, state.effects)
    held_2, hand = _lowest_group(stage, hand, matches, state.effects)
    held_3, hand = _lowest_group(stage, hand, matches, state.effects)
    held_4, hand = _lowest_group(stage, hand, matches, state.effects)
    act = key(stage, target, rank, state.stock_size > 0)
    table = key(state.players - 1, 15, target, state.phase)  # no grade is 15, so no turn has this key
    return up_1, up_2, up_3, up_4, held_1, held_2, held_3, held_4, act, table


@inlined
def _lowest_group(stage: int, holding: int, matches: int, effects: int) -> tuple[int, int]:
    rank = lowest_rank(holding)
    group = key(
        stage, rank, count_of(holding, rank), count_of(effects, rank) + min(count_of(matches, rank), 2)
    )
    return group, holding & ~only(rank)
