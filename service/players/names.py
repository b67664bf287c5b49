"""The name under which someone is shown, such that nobody can pass for another, a bot or the staff."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, count

from cardshed.domain.table.commands import Occupant
from cardshed.domain.table.state import Table
from cardshed.service.players.reserved_names import is_reserved
from cardshed.service.players.store import Player
from cardshed.service.schemas.text import look_alike, outline, skeleton
from cardshed.service.words import say


def shown_name(player: Player) -> str:
    """Away from a table: in results, feeds, profiles and leaderboards."""
    return say("reserved-name-banned") if player.banned else distinct(player.name, ())


def occupant(player: Player, table: Table | None = None) -> Occupant:
    """Leavers keep their names, since they stay in the standings and may come back."""
    others = (member.name for member in table.roster if member.player != player.id) if table else ()
    return Occupant(distinct(player.name, others), player.id)


def numbered(names: Iterable[str]) -> Iterator[str]:
    """For a long list, such as standings: each that repeats an earlier name gets a number, in linear time."""
    taken: set[str] = set()
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for name in names:
        shown, key = name, (first := skeleton(name))
        while key in taken:
            key = skeleton(shown := f"{name} ({next(numbers[first])})")
        taken.add(key)
        yield shown


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others, or was taken before it was reserved."""
    # Few numbers share an outline, so the work grows with the number of names, and not with its square.
    taken = defaultdict(list)
    for other in others:
        taken[outline(other)].append(other)

    def is_free(candidate: str) -> bool:
        return not (taken and any(look_alike(candidate, other) for other in taken[outline(candidate)]))

    with_numbers = (f"{name} ({number})" for number in count(2))
    return next(filter(is_free, with_numbers if is_reserved(name) else chain([name], with_numbers)))
