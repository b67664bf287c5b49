"""A good seating for a field too large to search in full: a greedy one, improved by swaps."""

from collections.abc import Mapping, Sequence

from cardshed.domain.tournament.seating.hall import Hall
from cardshed.domain.tournament.seating.plans import Tables


def good_seating(plan: Tables, meetings: Sequence[Mapping[int, int]], bye_order: Sequence[int]) -> Tables:
    hall = Hall(plan, meetings, bye_order[0] if bye_order else None)
    # The bye goes to another only for repeats that could not be removed without that.
    _remove_repeats(hall, set(bye_order[:1]))
    if len(bye_order) > 1:
        _remove_repeats(hall, set(bye_order))
    _restore_order(hall, set(bye_order))
    return hall.tables()


def _budget(hall: Hall) -> int:
    """How many swaps one search may look at. A count, unlike a time, gives the same seating everywhere."""
    return 150_000 + 500 * len(hall.sitter)


def _allowed(hall: Hall, one: int, other: int, may_have_bye: set[int]) -> bool:
    if one == hall.bye_chair:
        return hall.sitter[other] in may_have_bye
    return other != hall.bye_chair or hall.sitter[one] in may_have_bye


def _remove_repeats(hall: Hall, may_have_bye: set[int]) -> None:
    """A tabu search: makes a swap that saves repeats or, to get out of a dead end, the least bad one."""
    size = len(hall.sitter)
    fewest = hall.repeats
    since_fewest: list[tuple[int, int]] = []
    stays_until = [0] * size  # keeps a swap from being undone at once
    steps, turn = _budget(hall), 0
    while hall.repeats and steps > 0:
        turn += 1
        steps -= size
        best: tuple[int, ...] | None = None
        for one in range(size):
            if not hall.known[one][hall.sitter[one]]:
                continue
            steps -= size
            for other in range(size):
                change = hall.change(one, other)
                if (best and change > best[0]) or hall.known[one] is hall.known[other]:
                    continue
                tabu = turn < max(stays_until[one], stays_until[other]) and hall.repeats + change >= fewest
                if not tabu and _allowed(hall, one, other, may_have_bye):
                    # Among equal swaps, those who moved longest ago go first, or the search would circle.
                    swap = (change, stays_until[one] + stays_until[other], abs(one - other), one, other)
                    best = min(best or swap, swap)
            if steps <= 0 or (best and best[0] < 0):
                break
        if best:
            *_, one, other = best
            hall.swap(one, other)
            since_fewest.append((one, other))
            stays_until[one] = stays_until[other] = turn + 2 + turn % 7
            if hall.repeats < fewest:
                fewest, since_fewest = hall.repeats, []
    for one, other in reversed(since_fewest):
        hall.swap(one, other)


def _restore_order(hall: Hall, may_have_bye: set[int]) -> None:
    """Swaps any two who sit in the wrong order, where that adds no repeat."""
    sitter = hall.sitter
    steps, swapped = _budget(hall), True
    while swapped:
        swapped = False
        reach = 2 * max(abs(place - chair) for chair, place in enumerate(sitter))
        for gap in range(1, min(reach, len(sitter))):
            steps -= len(sitter) - gap
            if steps <= 0:
                return
            for one, other in enumerate(range(gap, len(sitter))):
                wrong = sitter[one] > sitter[other]
                if wrong and hall.change(one, other) <= 0 and _allowed(hall, one, other, may_have_bye):
                    hall.swap(one, other)
                    swapped = True
