"""What a player may do, who is next, and when a round is a stalemate.

This module, `pile` and `holding` are plain functions on integers, because the search compiles these very
functions. `decide` and the search only move the cards as they say.
"""

from collections.abc import MutableSequence, Sequence

from cardshed.domain.seating import next_among
from cardshed.domain.vandtia.holding import (
    ACE,
    EIGHT,
    NO_RANK,
    TEN,
    TWO,
    count_of,
    holding_of,
    lowest_rank,
    only,
)
from cardshed.domain.vandtia.house import House
from cardshed.domain.vandtia.pile import fits, fitting_ranks

MAX_SWAPS = 30
MAX_PLAYS = 104
STALEMATE_TURNS = 200
STALEMATE_REPETITIONS = 3
# Where a seat plays from.
HAND, FACE_UP, FACE_DOWN = range(3)


def play_of(rank: int, count: int) -> int:
    """Some cards of one rank as a number below 256."""
    return rank << 4 | count


def rank_in(play: int) -> int:
    return play >> 4 & 15


def count_in(play: int) -> int:
    return play & 15


def opening(hands: Sequence[int], remaining: int, first_seat: int, house: House) -> tuple[int, int]:
    """Who opens, and with which rank: NO_RANK if no one has a hand card."""
    held = 0
    for hand in hands:
        held |= hand
    rank = lowest_rank(held & ~house.special or held)
    seat = next_among(remaining, first_seat - 1)
    while rank != NO_RANK and not count_of(hands[seat], rank):
        seat = next_among(remaining, seat)
    return seat, rank


def source_of(hand: int, face_up: int) -> int:
    """The hand comes first, then the face-up cards. A hand is never empty while there is a stock."""
    return HAND if hand else FACE_UP if face_up else FACE_DOWN


def may_part_with(rank: int, count: int, left: int, house: House) -> bool:
    """Whether cards that fit may be laid. `left` counts all the seat's cards and the stock."""
    return not house.no_special_finish or count < left or rank not in (TWO, TEN, ACE)


def legal_plays(
    holding: int, left: int, pile: int, opening_rank: int, house: House, plays: MutableSequence[int]
) -> int:
    """Write each legal play into `plays`, and return how many there are."""
    found = 0
    untried = holding & (only(opening_rank) if opening_rank else fitting_ranks(pile, house))
    while untried:
        rank = lowest_rank(untried)
        untried -= holding_of(rank, 1)
        count = count_of(holding - untried, rank)
        plays[found] = play_of(rank, count)
        found += may_part_with(rank, count, left, house)
    return found


def turned_card_fits(rank: int, left: int, pile: int, house: House) -> bool:
    """Whether a chance or a flip succeeds."""
    return fits(rank, pile, house) and may_part_with(rank, 1, left, house)


def may_chance(can_play: bool, pile_size: int, stock_size: int, house: House) -> bool:
    return stock_size > 0 and house.chance and (not can_play or (house.voluntary_chance and pile_size > 0))


def may_pick_up(can_play: bool, pile_size: int, house: House) -> bool:
    return not can_play or (house.voluntary_pick_up and pile_size > 0)


def cards_to_draw(hand_size: int, stock_size: int, house: House) -> int:
    return max(0, min(house.deal_size - hand_size, stock_size))


def plays_again(rank: int, burned: bool, house: House) -> bool:
    return burned or (house.two_plays_again and rank == TWO)


def skips(rank: int, count: int, burned: bool, house: House) -> int:
    """How many players a play passes over, if there are that many."""
    return count if house.eight_skips and rank == EIGHT and not burned else 0


def next_turn(
    remaining: int, seat: int, rank: int, count: int, burned: bool, house: House
) -> tuple[int, int]:
    """The seat that moves after `seat` laid these cards (NO_RANK if it picked up), and the seats skipped."""
    if plays_again(rank, burned, house) and remaining >> seat & 1:
        return seat, 0
    following, skipped = next_among(remaining, seat), 0
    for _ in range(skips(rank, count, burned, house)):
        if following == seat or skipped >> following & 1:
            break
        skipped |= 1 << following
        following = next_among(remaining, following)
    return following, skipped


def progress(stock_size: int, table_cards_used: int, cards_burned: int, remaining: int) -> int:
    """A number that rises whenever a round makes progress, and at no other time."""
    return table_cards_used + cards_burned - stock_size - remaining


def ends_by_repetition(times_seen: int, house: House) -> bool:
    return house.shared_stalemate and times_seen >= STALEMATE_REPETITIONS


def is_stalemate(idle_turns: int, empty_pick_ups: int, times_seen: int, remaining: int, house: House) -> bool:
    """`times_seen` is how often the position has come up since the last progress, this time included."""
    return (
        idle_turns >= STALEMATE_TURNS
        or (empty_pick_ups > 0 and empty_pick_ups >= remaining.bit_count())
        or ends_by_repetition(times_seen, house)
    )


def stalemate_place(seat: int, remaining: int, players: int, cards: Sequence[int], house: House) -> int:
    """The place of a remaining seat. `cards` is how many each seat has left."""
    place = players
    if not house.shared_stalemate:
        for other in range(players):
            behind = cards[other] > cards[seat] or (cards[other] == cards[seat] and other > seat)
            place -= behind and remaining >> other & 1
    return place
