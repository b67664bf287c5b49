"""The name under which someone is shown, such that nobody can pass for another, a bot or the staff."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, count

from cardshed.domain.table.commands import Occupant
from cardshed.domain.table.state import Table
from cardshed.service.players.reserved_names import is_reserved
from cardshed.service.players.store import Player
from cardshed.service.schemas.text import look_alike, outline
from cardshed.service.words import say


def shown_name(player: Player) -> str:
    """Away from a table: in results, feeds, profiles and leaderboards."""
    return say("reserved-name-banned") if player.banned else distinct(player.name, ())


def occupant(player: Player, table: Table | None = None) -> Occupant:
    """Leavers keep their names, since they stay in the standings and may come back."""
    others = (member.name for member in table.roster if member.player != player.id) if table else ()
    return Occupant(distinct(player.name, others), player.id)


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others, or was taken before it was reserved."""
    # Few numbers share an outline, so the work grows with the number of names, and not with its square.
    taken = defaultdict(list)
    for other in others:
        taken[outline(other)].append(other)

    def is_free(candidate: str) -> bool:
        return not (taken and any(look_alike(candidate, other) for other in taken[outline(candidate)]))

    numbered = (f"{name} ({number})" for number in count(2))
    return next(filter(is_free, numbered if is_reserved(name) else chain([name], numbered)))
