"""Tới trắng: hands that win as they are dealt."""

from cardshed.domain.tienlen.rules import BELOW_TWO, SPADES, TWO, ranks_in, tops_of, without_lowest

KINDS = ("four_threes", "one_colour", "six_pairs", "five_pairs", "four_twos", "dragon")
"""Weakest first."""
NO_WIN = -1
HAND_SIZE = 13
_THREES = 0b1111
_BLACK = 0b0011 * SPADES


def instant_win(hand: int, more_instant_wins: bool, lowest_opens: bool) -> int:
    """The best of KINDS that a dealt hand holds, as its index, or NO_WIN."""
    if hand.bit_count() != HAND_SIZE:
        return NO_WIN
    pairs = ranks_in(without_lowest(hand, 1)).bit_count() + without_lowest(hand, 3).bit_count()
    holds = (
        more_instant_wins and lowest_opens and hand & _THREES == _THREES,
        more_instant_wins and (hand & _BLACK == 0 or hand & _BLACK == hand),
        pairs == 6,
        tops_of(hand, 2, 5) != 0,
        (hand & ~BELOW_TWO).bit_count() == 4,
        tops_of(hand, 1, TWO) != 0,
    )
    best = NO_WIN
    for kind in range(len(holds)):
        if holds[kind]:
            best = kind
    return best
