"""Seats a stage: turns entrants into places, says who may have the bye, and chooses the search."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardshed.domain.tournament.seating.exact import MOST_ENTRANTS, best_seating
from cardshed.domain.tournament.seating.plans import KNOCKOUT, Tables, plan, table_sizes
from cardshed.domain.tournament.seating.swaps import good_seating


class Seating(NamedTuple):
    tables: tuple[tuple[int, ...], ...]  # entrants' numbers; the table of the best first
    bye: int | None


def seat(
    format: str, order: Sequence[int], seats: int, met: Mapping[int, Sequence[int]], byes: Mapping[int, int]
) -> Seating:
    """Seats the two or more entrants in `order`: best first, or in order of entry for a rotation.

    `met` lists everyone whom an entrant has sat with, once for each meeting, and `byes` counts their byes.
    The repeats are the fewest possible for up to `MOST_ENTRANTS`, and the fewest found for more.
    """
    places = {entrant: place for place, entrant in enumerate(order)}
    meetings = [Counter([places[other] for other in met[entrant] if other in places]) for entrant in order]
    opponents = table_sizes(len(order), seats)[0] - 1
    stage = max(len(met[entrant]) // opponents + byes[entrant] for entrant in order)
    chairs = plan(format, len(order), seats, stage)
    bye_order = _bye_order(format, chairs, [byes[entrant] for entrant in order])

    search = best_seating if len(order) <= MOST_ENTRANTS else good_seating
    found = sorted(sorted(table) for table in search(chairs, meetings, bye_order))
    return Seating(
        tables=tuple(tuple(order[place] for place in table) for table in found if len(table) > 1),
        bye=next((order[table[0]] for table in found if len(table) == 1), None),
    )


def _bye_order(format: str, chairs: Tables, byes: Sequence[int]) -> list[int]:
    """The places that may have the bye, with the nearest to its chair first."""
    bye_chair = next((table[0] for table in chairs if len(table) == 1), None)
    if bye_chair is None:
        return []
    fewest = min(byes)
    places = [place for place, count in enumerate(byes) if count == fewest]
    places.sort(key=lambda place: abs(place - bye_chair))
    return places[:1] if format == KNOCKOUT else places
