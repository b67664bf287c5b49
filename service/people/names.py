"""The name under which someone sits, such that nobody at a table can pass for another."""

from collections.abc import Iterable
from itertools import chain, count

from domain.table.commands import Occupant, bot_occupant
from domain.table.erasure import ERASED_NAME
from domain.table.state import Table
from service.levels import LEVELS
from service.schemas.text import look_alike
from service.store.players import Player

_OURS = (ERASED_NAME, *(bot_occupant(level).name for level in LEVELS))


def occupant(player: Player, table: Table | None = None) -> Occupant:
    """Leavers keep their names, since they stay in the standings and may come back."""
    others = (member.name for member in table.roster if member.player != player.id) if table else ()
    return Occupant(distinct(player.name, others), player.id)


def distinct(name: str, others: Iterable[str]) -> str:
    """The name, with a number if it looks like one of the others."""
    taken = {*_OURS, *others}
    numbered = (f"{name} ({number})" for number in count(2))
    free = (each for each in chain([name], numbered) if not any(look_alike(each, other) for other in taken))
    return next(free)
