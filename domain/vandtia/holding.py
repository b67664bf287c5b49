"""Cards as the rules see them. Suits mean nothing, so a card is only its rank, from 2 to 14.

A holding is some cards as one integer, with four bits of count for each rank. Holdings add and subtract
as plain numbers. A set of ranks is a mask: `holding & ranks` keeps the cards of those ranks.
"""

TWO, THREE, FIVE, SEVEN, EIGHT, TEN, JACK, ACE = 2, 3, 5, 7, 8, 10, 11, 14
NO_RANK = 0
EVERY_RANK = -1
_ONE_OF_EACH = 0x111111111111111


def rank_of(card: int) -> int:
    return ((card >> 2) + 1) % 13 + TWO


def holding_of(rank: int, count: int) -> int:
    return count << 4 * rank


def count_of(holding: int, rank: int) -> int:
    return holding >> 4 * rank & 15


def size_of(holding: int) -> int:
    pairs = (holding & 0x0F0F0F0F0F0F0F0F) + (holding >> 4 & 0x0F0F0F0F0F0F0F0F)
    return pairs * 0x0101010101010101 >> 56 & 255  # the product's top byte is the sum of all bytes


def number_of_ranks(holding: int) -> int:
    holding |= holding >> 2
    return ((holding | holding >> 1) & _ONE_OF_EACH).bit_count()


def lowest_rank(holding: int) -> int:
    """NO_RANK if there are no cards."""
    return (holding & -holding).bit_length() - 1 >> 2 if holding else NO_RANK


def highest_rank(holding: int) -> int:
    return holding.bit_length() - 1 >> 2 if holding else NO_RANK


def only(rank: int) -> int:
    return holding_of(rank, 15)


def ranks_below(rank: int) -> int:
    return holding_of(rank, 1) - 1


def includes(ranks: int, rank: int) -> bool:
    return count_of(ranks, rank) != 0
