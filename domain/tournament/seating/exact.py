"""The best of all seatings, for a small field."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from cardshed.domain.tournament.seating.plans import Tables

# The work more than doubles with each entrant.
MOST_ENTRANTS = 14


def best_seating(plan: Tables, meetings: Sequence[Mapping[int, int]], bye_order: Sequence[int]) -> Tables:
    """The fewest repeats, then the bye earliest in `bye_order`, then the least way from everyone's chair.

    It fills one table after another, and keeps only the cheapest way to seat each set of places.
    """
    size = len(meetings)

    def price(table: Sequence[int], chairs: Sequence[int]) -> int:
        repeats = sum(meetings[a].get(b, 0) for a, b in combinations(table, 2))
        bye = bye_order.index(table[0]) if len(table) == 1 else 0
        way = sum((place - chair) ** 2 for place, chair in zip(table, chairs, strict=True))
        return (repeats * size + bye) * size**3 + way

    cheapest: dict[int, tuple[int, Tables]] = {0: (0, [])}  # by the seated places, as bits
    for chairs in plan:
        candidates = bye_order if len(chairs) == 1 else range(size)
        prices = {
            table: (sum(1 << place for place in table), price(table, chairs))
            for table in combinations(candidates, len(chairs))
        }
        before, cheapest = cheapest, {}
        for seated, (spent, tables) in before.items():
            waiting = [place for place in candidates if not seated >> place & 1]
            for table in combinations(waiting, len(chairs)):
                bits, cost = prices[table]
                known = cheapest.get(seated | bits)
                if known is None or spent + cost < known[0]:
                    cheapest[seated | bits] = (spent + cost, [*tables, list(table)])
    return cheapest[(1 << size) - 1][1]
