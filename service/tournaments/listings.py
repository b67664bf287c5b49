"""Which lists a tournament is in. They have the names that the lists of games have."""

from collections.abc import Iterable

from cardshed.domain.events import Entry
from cardshed.domain.tournament.events import Entered, Removed, Returned
from cardshed.domain.tournament.state import STATUSES, Tournament
from cardshed.service.games.store import lists


def members(tournament: Tournament) -> set[str]:
    return _members(tournament, tournament.people)


def changes(before: Tournament | None, entry: Entry, after: Tournament) -> list[str]:
    if after.is_over:
        concerned = [entrant.player for entrant in after.entrants]
    else:
        moved = (event.entrant for event in entry.events if isinstance(event, Removed | Returned))
        concerned = [after.entrants[number].player for number in moved]
        concerned += [event.player for event in entry.events if isinstance(event, Entered)]
    old, new = (_members(one, concerned) if one else set() for one in (before, after))
    return lists.difference(old, new)


def ever_held(tournament: Tournament) -> set[str]:
    """All that `members` may have given at any time."""
    players = [tournament.setup.organiser, *filter(None, (entrant.player for entrant in tournament.entrants))]
    names = {lists.of_player(player, unfinished) for player in players for unfinished in (False, True)}
    return members(tournament) | _with_cursor(tournament, {*names, *map(lists.public, STATUSES)})


def _members(tournament: Tournament, among: Iterable[str | None]) -> set[str]:
    setup = tournament.setup
    players = {setup.organiser, *(player for player in among if player and tournament.is_entered(player))}
    names = {
        lists.of_player(player, unfinished)
        for player in players
        for unfinished in (False, not tournament.is_over)
    }
    if setup.public:
        names |= {lists.public(), lists.public(tournament.status)}
    if setup.club:
        names.add(lists.of_club(setup.club))
    return _with_cursor(tournament, names)


def _with_cursor(tournament: Tournament, names: Iterable[str]) -> set[str]:
    cursor = lists.cursor(tournament.created_at, tournament.id)
    return {f"{name}/{cursor}" for name in names}
