"""Everyone who has been at a table, and what they won there. A seat is a place; a person owns what they did in it."""

from typing import Any, NamedTuple, TypeAlias

from domain.moves import Json
from domain.seating import put


class Member(NamedTuple):
    """A person, or a bot of one level in one seat."""

    name: str
    player: str | None
    bot: str | None
    seat: int | None
    """The last one that they had. None if it has been dropped since."""
    dealt_in: bool = False
    """In any round."""
    score: int = 0
    wins: int = 0
    left: bool = False
    forfeited: bool = False
    """They left holding cards, and have not come back."""
    removed: bool = False
    rounds: int = 0
    """How many that they were dealt into have ended."""
    came: int = 0
    """When they last sat down, if since the latest deal."""

    def lasting(self) -> tuple[Any, ...]:
        """The fields that outlast a deal."""
        return self[:-1]


Roster: TypeAlias = tuple[Member, ...]


def find(roster: Roster, player: str | None, bot: str | None = None, seat: int | None = None) -> int | None:
    for index, member in enumerate(roster):
        if member.player == player and (player or (member.bot, member.seat) == (bot, seat)):
            return index
    return None


def change(roster: Roster, index: int | None, **changes: Any) -> Roster:
    return roster if index is None else put(roster, index, roster[index]._replace(**changes))


def enrol(
    roster: Roster, name: str, player: str | None, bot: str | None, seat: int, **changes: Any
) -> Roster:
    """Add someone, or bring them up to date."""
    index = find(roster, player, bot, seat)
    if index is None:
        return (*roster, Member(name, player, bot, seat, **changes))
    return change(roster, index, name=name, seat=seat, removed=False, **changes)


def standings(roster: Roster) -> tuple[Json, ...]:
    """Those who were ever dealt in, best first, as the view shows them. Equal scores share the better rank."""
    ranked = sorted((member for member in roster if member.dealt_in), key=lambda m: (-m.score, -m.wins))
    ranks: dict[int, int] = {}
    return tuple(
        {
            "player": member.player,
            "bot": member.bot,
            "name": member.name,
            "seat": member.seat,
            "score": member.score,
            "wins": member.wins,
            "rank": ranks.setdefault(member.score, place),
            "left": member.left,
        }
        for place, member in enumerate(ranked, 1)
    )
