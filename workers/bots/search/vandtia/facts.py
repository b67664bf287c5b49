"""What the networks are told of a decision in Vändtia, besides the features of its moves."""

from cardshed.domain.seating import next_among
from cardshed.domain.vandtia.holding import (
    ACE,
    TWO,
    count_of,
    highest_rank,
    lowest_rank,
    number_of_ranks,
    size_of,
)
from cardshed.domain.vandtia.pile import BURNED, fitting_ranks, lay, top_rank
from cardshed.domain.vandtia.rules import count_in, rank_in
from cardshed.workers.bots.search.basics import Array, State, fact, grade
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.bots.search.vandtia.policy import Situation
from cardshed.workers.bots.search.vandtia.state import CHANCE

_MAX_OF_A_RANK = 4


@inlined
def context(state: State, situation: Situation, facts: Array) -> int:
    stage, pile_size, shortest = situation[0], situation[4], situation[5]
    me, house, left = state.turn, state.house, state.remaining.bit_count()
    following = next_among(state.remaining, me)
    after = next_among(state.remaining, following)
    unseen = min(state.hand_size[following] - size_of(state.known[following]), 15)
    elsewhere = state.burned_cards
    for seat in range(state.players):
        elsewhere += state.face_up[seat] + (state.known[seat] if seat != me else 0)
    facts[0] = fact(stage, state.players > 2)
    facts[1] = fact(left, state.players)
    facts[2] = fact(
        house.chance + 2 * house.voluntary_chance + 4 * house.voluntary_pick_up + 8 * house.no_special_finish,
        house.seven_or_lower + 2 * house.eight_skips + 4 * house.two_plays_again + 8 * (house.deal_size - 3),
    )
    facts[3] = fact(lowest_rank(house.invisible), highest_rank(house.invisible))
    facts[4] = fact(grade(state.idle_turns), house.shared_stalemate + 2 * (state.seen_twice != 0))
    facts[5] = fact(min(state.stock_size, 8 + state.stock_size // 5, 15), left == 2)
    facts[6] = fact(top_rank(state.pile), pile_size)
    facts[7] = _table_cards(state, me)
    facts[8] = _table_cards(state, following)
    facts[9] = fact(grade(state.hand_size[me]), number_of_ranks(state.hand[me]))
    facts[10] = fact(unseen, grade(state.hand_size[following]))
    facts[11] = fact(grade(state.card_count[after]), shortest) if left > 2 else 255
    _by_rank(state.hand[me], state.known[following], facts[12:])
    _by_rank(state.face_up[me], state.face_up[following], facts[25:])
    _by_rank(state.pile_cards, elsewhere, facts[38:])
    return 51


@inlined
def details(state: State, situation: Situation, move: int, facts: Array, start: int) -> int:
    return start


@inlined
def secrets(state: State, move: int, facts: Array) -> int:
    """The hands of the next two, and how the next can answer the move that the seat likes best."""
    following = next_among(state.remaining, state.turn)
    after = next_among(state.remaining, following)
    held, specials = state.hand[following] or state.face_up[following], state.house.special
    pile = lay(state.pile, rank_in(move), count_in(move), state.house) if move < CHANCE else BURNED
    fitting = held & fitting_ranks(pile, state.house) & ~specials
    facts[0] = 255 if pile == BURNED else fact(lowest_rank(fitting), min(size_of(held & specials), 3))
    facts[1] = fact(number_of_ranks(held & ~specials), min(size_of(held & specials), 15))
    facts[2] = fact(lowest_rank(held & ~specials), highest_rank(held & ~specials))
    facts[3] = fact(state.like_greedy >> following & 1, (state.like_greedy & state.remaining).bit_count())
    _by_rank(state.hand[following], state.hand[after] if after != state.turn else 0, facts[4:])
    return 17


@inlined
def _table_cards(state: State, seat: int) -> int:
    face_up = size_of(state.face_up[seat])
    return fact(state.card_count[seat] - state.hand_size[seat] - face_up, min(face_up, 15))


@inlined
def _by_rank(first: int, second: int, facts: Array) -> None:
    for rank in range(TWO, ACE + 1):
        counts = min(count_of(first, rank), _MAX_OF_A_RANK), min(count_of(second, rank), _MAX_OF_A_RANK)
        facts[rank - TWO] = fact(counts[0], counts[1])
