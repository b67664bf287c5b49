"""Everyone who has been at a table, and what they won there. A seat is a place; a person owns what they did in it."""

from typing import Any, NamedTuple, TypeAlias

from cardshed.domain.seating import put


class Member(NamedTuple):
    """A person, or a bot of one level in one seat."""

    id: int
    """Their place in the roster, which never changes."""
    name: str
    player: str | None
    bot: str | None
    seat: int | None
    """The last one that they had. None if it has been dropped since."""
    dealt_in: bool = False
    """In any round."""
    score: int = 0
    wins: int = 0
    rounds: int = 0
    """How many that they were dealt into have ended."""
    left: bool = False
    forfeited: int = 0
    """Not 0 if they left holding cards and have not come back. Of two who did, the later has the higher number."""
    removed: bool = False
    absent: bool = False
    """It was the clock that took their seat."""
    timeouts: int = 0
    """In a row, when they left."""
    last_here: int = 0
    """When they last sat down or got up, if since the latest deal."""
    result: tuple[int, int] | None = None
    """Their place and points in the latest round, once it has ended."""


Roster: TypeAlias = tuple[Member, ...]


def find(roster: Roster, player: str | None, bot: str | None = None, seat: int | None = None) -> int | None:
    """The id of a person, or of the bot of that level that has had that seat."""
    for member in roster:
        if member.player == player and (player or (member.bot, member.seat) == (bot, seat)):
            return member.id
    return None


def change(roster: Roster, id: int | None, **changes: Any) -> Roster:
    return roster if id is None else put(roster, id, roster[id]._replace(**changes))


def enrol(
    roster: Roster, name: str, player: str | None, bot: str | None, seat: int, **changes: Any
) -> Roster:
    """Add someone, or bring them up to date."""
    id = find(roster, player, bot, seat)
    if id is None:
        return (*roster, Member(len(roster), name, player, bot, seat, **changes))
    return change(roster, id, name=name, seat=seat, removed=False, **changes)
