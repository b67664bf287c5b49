"""What fits on the pile, what burns it, and who is next.

Plain functions on integers, because the search compiles these very functions. Ranks run from 2 to 14.
Suits mean nothing, so a holding is four bits of count per rank. A pile is only what the next play
depends on: the rank to meet, how many of it lie in a row, and how many invisible 7s lie on top.
"""

from collections.abc import MutableSequence, Sequence

from domain.seating import NO_SEAT, next_among

TWO, SEVEN, TEN, ACE = 2, 7, 10, 14
ANY_RANK = 0
EMPTY, BURNED = 0, -1
BURNING_RUN = 4
MOST_SWAPS = 30
STALEMATE_TURNS = 200
MOST_PLAYS = 104

# The options that bear on play, as bits of `house`.
NO_SPECIAL_FINISH, INVISIBLE_SEVEN, VOLUNTARY_CHANCE, VOLUNTARY_PICK_UP = 1, 2, 4, 8
# Where a seat plays from.
HAND, FACE_UP, FACE_DOWN = 0, 1, 2


def rank_of(card: int) -> int:
    return ((card >> 2) + 1) % 13 + TWO


def holding_of(rank: int, count: int) -> int:
    """Holdings add and subtract as plain numbers."""
    return count << 4 * rank


def count_of(holding: int, rank: int) -> int:
    return holding >> 4 * rank & 15


def lowest_rank(holding: int) -> int:
    return (holding & -holding).bit_length() - 1 >> 2


def rank_to_meet(pile: int) -> int:
    return pile & 15


def special_ranks(house: int) -> int:
    """A mask that keeps the special cards of a holding."""
    return 15 << 4 * TWO | 15 << 4 * TEN | (15 << 4 * SEVEN if house & INVISIBLE_SEVEN else 0)


def is_special(rank: int, house: int) -> bool:
    return count_of(special_ranks(house), rank) != 0


def fitting_ranks(pile: int, house: int) -> int:
    """A mask that keeps the part of a holding that fits on the pile."""
    return -holding_of(rank_to_meet(pile), 1) | special_ranks(house)


def fits(rank: int, pile: int, house: int) -> bool:
    return count_of(fitting_ranks(pile, house), rank) != 0


def may_finish_on(rank: int, house: int) -> bool:
    return house & NO_SPECIAL_FINISH == 0 or rank not in (TWO, TEN, ACE)


def lay(pile: int, rank: int, count: int, house: int) -> int:
    """The pile after cards are laid on it, or BURNED."""
    if rank == SEVEN and house & INVISIBLE_SEVEN:
        return BURNED if (pile >> 8) + count >= BURNING_RUN else pile + (count << 8)
    run = count + (pile >> 4 & 15 if rank == rank_to_meet(pile) else 0)
    return BURNED if rank == TEN or run >= BURNING_RUN else run << 4 | rank


def most_playable(holding: int, rank: int, left: int, pile: int, house: int) -> int:
    """How many cards of a rank may be laid. `left` counts all the seat's cards and the stock."""
    count = count_of(holding, rank)
    if count == 0 or not fits(rank, pile, house):
        return 0
    return count - 1 if count == left and not may_finish_on(rank, house) else count


def legal_plays(
    holding: int, left: int, pile: int, opening: int, house: int, plays: MutableSequence[int]
) -> int:
    """Write each legal play into `plays` as `rank << 4 | count`, and return how many there are."""
    found = 0
    untried = holding & (holding_of(opening, 15) if opening else fitting_ranks(pile, house))
    while untried:
        rank = lowest_rank(untried)
        untried &= ~holding_of(rank, 15)
        for count in range(1, most_playable(holding, rank, left, pile, house) + 1):
            plays[found] = rank << 4 | count
            found += 1
    return found


def flip_fits(rank: int, left: int, pile: int, house: int) -> bool:
    return most_playable(holding_of(rank, 1), rank, left, pile, house) > 0


def source_of(hand: int, face_up: int) -> int:
    """The hand comes first, then the face-up cards. A hand is never empty while there is a stock."""
    return HAND if hand else FACE_UP if face_up else FACE_DOWN


def may_chance(can_play: bool, pile_size: int, stock_size: int, house: int) -> bool:
    return stock_size > 0 and (not can_play or (pile_size > 0 and house & VOLUNTARY_CHANCE != 0))


def may_pick_up(can_play: bool, pile_size: int, house: int) -> bool:
    return not can_play or (pile_size > 0 and house & VOLUNTARY_PICK_UP != 0)


def cards_to_draw(hand_size: int, deal_size: int, stock_size: int) -> int:
    return max(0, min(deal_size - hand_size, stock_size))


def next_turn(remaining: int, seat: int, burned: bool) -> int:
    """A burn keeps the turn, unless it took the player out."""
    return seat if burned and remaining >> seat & 1 else next_among(remaining, seat)


def is_stalemate(idle_turns: int, empty_pick_ups: int, players_left: int) -> bool:
    return idle_turns >= STALEMATE_TURNS or empty_pick_ups >= players_left


def stalemate_standing(cards: int, seat: int) -> int:
    """The lower, the better the place."""
    return cards << 3 | seat


def opening_rank(hands: Sequence[int], house: int) -> int:
    """The lowest ordinary rank in any hand, else the lowest special one, else ANY_RANK."""
    special = ANY_RANK
    for rank in range(TWO, ACE + 1):
        if first_holder(hands, rank, 0) != NO_SEAT:
            if not is_special(rank, house):
                return rank
            special = special or rank
    return special


def first_holder(hands: Sequence[int], rank: int, first_seat: int) -> int:
    for step in range(len(hands)):
        seat = (first_seat + step) % len(hands)
        if count_of(hands[seat], rank):
            return seat
    return NO_SEAT
