"""How a game stands, and in the end how it came out. Every view, result, feed and rating takes its order from here."""

from typing import NamedTuple

from cardshed.domain.table.events import Created
from cardshed.domain.table.roster import Member, Roster


class Standing(NamedTuple):
    member: Member
    rank: int | None
    """Equals share the better rank. Whoever finished no round of a game that is over has none."""


def has_forfeited(setup: Created, member: Member) -> bool:
    """Whether leaving puts a person after those who stayed. The first edition did so only for the rating."""
    if setup.tournament and member.left:
        return bool(member.player)
    return bool(member.player and member.forfeited) and (setup.quitting_forfeits or setup.rated)


def standings(setup: Created, roster: Roster, is_over: bool) -> tuple[Standing, ...]:
    """Those who were ever dealt in, best first: by score, and then any quitters, with the first to quit last.

    In a tournament, all who have gone share the last rank.
    """

    def is_unranked(member: Member) -> bool:
        return is_over and not member.rounds and setup.edition >= 2

    def merit(member: Member) -> tuple[int, ...]:
        quit = member.forfeited if setup.quitting_forfeits else 0
        if setup.tournament and member.player and member.left:
            return not is_unranked(member), False
        return not is_unranked(member), not quit, quit, member.score

    dealt_in = (member for member in roster if member.dealt_in)
    ranked = sorted(dealt_in, key=lambda member: (merit(member), member.wins), reverse=True)
    ranks: dict[tuple[int, ...], int] = {}
    return tuple(
        Standing(member, None if is_unranked(member) else ranks.setdefault(merit(member), place))
        for place, member in enumerate(ranked, 1)
    )
