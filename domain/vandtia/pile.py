"""What goes on the pile, and what burns it.

Here a pile is one integer that holds only what the next play depends on: the rank that counts as its top,
any invisible rank that lies over that, and how many of each are in a row.
"""

from cardshed.domain.vandtia.holding import EIGHT, NO_RANK, SEVEN, TEN, includes, ranks_below
from cardshed.domain.vandtia.house import House

EMPTY, BURNED = 0, -1
BURNING_RUN = 4


def lay(pile: int, rank: int, count: int, house: House) -> int:
    """The pile after cards of one rank are laid on it, or BURNED."""
    if includes(house.invisible, rank):
        run = count + (_invisible_run(pile) if rank == invisible_rank(pile) else 0)
        return BURNED if run >= BURNING_RUN else _pile(top_rank(pile), _top_run(pile), rank, run)
    run = count + (_top_run(pile) if rank == top_rank(pile) else 0)
    return BURNED if rank == TEN or run >= BURNING_RUN else _pile(rank, run, NO_RANK, 0)


def calls_for_lower(top: int, house: House) -> bool:
    return house.seven_or_lower and top == SEVEN


def ranks_that_go_on(top: int, house: House) -> int:
    return (ranks_below(EIGHT) if calls_for_lower(top, house) else ~ranks_below(top)) | house.special


def fitting_ranks(pile: int, house: House) -> int:
    return ranks_that_go_on(top_rank(pile), house)


def fits(rank: int, pile: int, house: House) -> bool:
    return includes(fitting_ranks(pile, house), rank)


def top_rank(pile: int) -> int:
    """NO_RANK if the pile is empty, or holds only invisible cards."""
    return pile & 15


def invisible_rank(pile: int) -> int:
    """That of the uppermost card if it is invisible, else NO_RANK."""
    return pile >> 8 & 15


def _top_run(pile: int) -> int:
    return pile >> 4 & 15


def _invisible_run(pile: int) -> int:
    return pile >> 12


def _pile(top: int, top_run: int, invisible: int, invisible_run: int) -> int:
    return invisible_run << 12 | invisible << 8 | top_run << 4 | top
