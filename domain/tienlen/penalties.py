"""Chặt, thối and cóng: what 2s and bombs are worth, what is a chop, and who is frozen.

Plain functions on integers, like those in `rules`, because the search compiles them too.
"""

from cardshed.domain.tienlen import rules

BLACK_TWO, RED_TWO, THREE_PAIRS, QUAD, FOUR_PAIRS = 1, 2, 3, 4, 6
_BLACK_TWOS, _RED_TWOS = 0b0011 << 4 * rules.TWO, 0b1100 << 4 * rules.TWO
_THREE_RANKS, _FOUR_RANKS = 0x111, 0x1111


def worth(cards: int) -> int:
    """Of a play that can be chopped: 2s, or a bomb."""
    if cards & ~rules.BELOW_TWO:
        return _twos_worth(cards)
    play = rules.classify(cards)
    if rules.span_of(play) == 1:
        return QUAD
    return THREE_PAIRS if rules.span_of(play) == 3 else FOUR_PAIRS


def is_chop(play: int, to_beat: int, owner_holds_cards: bool) -> bool:
    """A bomb on any play but one that took its player out."""
    return to_beat != rules.NOTHING and rules.bomb_power(play) != 0 and owner_holds_cards


def frozen_seats(holding: int, have_played: int) -> int:
    """Who drops out when a player goes out. Only the first to go out can find anyone."""
    return holding & ~have_played


def leftovers(hand: int) -> int:
    """The most that a hand's 2s, quads and pair runs can add up to, with no card counted twice.

    A quad can stay whole, or give a pair to each of two runs that overlap. So the pairs are laid in two
    rows, and where a quad meets a run, every way of laying them is tried.
    """
    paired = rules.ranks_in(rules.without_lowest(hand & rules.BELOW_TWO, 1))
    quads = rules.ranks_in(rules.without_lowest(hand & rules.BELOW_TWO, 3))
    starts = paired & paired >> 4 & paired >> 8
    in_runs = starts | starts << 4 | starts << 8
    undecided = in_runs if in_runs & quads else 0
    best, aside = 0, undecided
    while (
        True
    ):  # through each subset: a quad that is set aside stays whole, and a pair goes to the second row
        split = quads & undecided & ~aside
        first_row, second_row = in_runs & ~aside, split | aside & ~quads
        best = max(
            best, QUAD * (quads ^ split).bit_count() + _runs_worth(first_row) + _runs_worth(second_row)
        )
        if aside == 0:
            return best + _twos_worth(hand)
        aside = aside - 1 & undecided


def _twos_worth(cards: int) -> int:
    return BLACK_TWO * (cards & _BLACK_TWOS).bit_count() + RED_TWO * (cards & _RED_TWOS).bit_count()


def _runs_worth(ranks: int) -> int:
    """Of one pair in each of these ranks. A long run is worth most when cut into runs of four."""
    total = 0
    while ranks:
        ranks >>= rules.lowest_card(ranks)
        if ranks & _FOUR_RANKS == _FOUR_RANKS:
            total += FOUR_PAIRS
        elif ranks & _THREE_RANKS == _THREE_RANKS:
            total += THREE_PAIRS
        else:
            ranks ^= 1
            continue
        ranks &= ~_FOUR_RANKS
    return total
