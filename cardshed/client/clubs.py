"""Clubs. Unless a method says otherwise, it returns the club."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import TypeAlias

from cardshed.client.base import Calls, Json, segment
from cardshed.client.connection import given
from cardshed.types import Club, ClubMember, ClubStanding, View

When: TypeAlias = date | datetime | str | None
_ALL_MEMBERS = 2_000


class Clubs(Calls):
    def create_club(self, name: str) -> Club:
        return self._call("POST", "/v1/clubs", {"name": name}, keyed=True)

    def my_clubs(self) -> Iterator[Club]:
        return self._connection.items("/v1/players/me/clubs")

    def club(self, id: str) -> Club:
        return self._call("GET", _path(id))

    def join_club(self, id: str, *, invite: str | None = None) -> Club:
        return self._call("POST", _path(id, "/members"), given(invite=invite), keyed=True)

    def leave_club(self, id: str) -> Club:
        return self.remove_member(id, "me")

    def rename_club(self, id: str, name: str) -> Club:
        return self._call("PATCH", _path(id), {"name": name})

    def replace_club_invite(self, id: str) -> Club:
        return self._call("POST", _path(id, "/invite"), {})

    def club_members(self, id: str) -> Iterator[ClubMember]:
        """In the order in which they joined."""
        return self._connection.items(_path(id, "/members"), limit=_ALL_MEMBERS)

    def set_organiser(self, id: str, player_id: str, organiser: bool = True) -> Club:
        return self._call("PATCH", _path(id, f"/members/{segment(player_id)}"), {"organiser": organiser})

    def remove_member(self, id: str, player_id: str) -> Club:
        """This replaces the invite."""
        return self._call("DELETE", _path(id, f"/members/{segment(player_id)}"))

    def club_games(self, id: str, *, unfinished: bool = False, joinable: bool = False) -> Iterator[View]:
        """Newest first. `joinable` keeps those with a seat to take or reserve."""
        status = "unfinished" if unfinished else None
        return self._connection.items(_path(id, "/games"), status=status, joinable=joinable or None)

    def club_standings(
        self, id: str, *, game: str | None = None, since: When = None, until: When = None
    ) -> Iterator[ClubStanding]:
        """Best first. Both ends count. A date is in UTC, and a datetime without a zone is in this machine's."""
        return self._connection.items(
            _path(id, "/standings"), limit=_ALL_MEMBERS, **_season(game, since, until)
        )

    def club_standings_csv(
        self, id: str, *, game: str | None = None, since: When = None, until: When = None
    ) -> bytes:
        """The same, as a file for a spreadsheet."""
        return self._csv(_path(id, "/standings"), **_season(game, since, until))


def _path(id: str, rest: str = "") -> str:
    return f"/v1/clubs/{segment(id)}{rest}"


def _season(game: str | None, since: When, until: When) -> Json:
    return given(**{"game": game, "from": _written(since), "to": _written(until)})


def _written(when: When) -> str | None:
    if isinstance(when, datetime):
        when = when.astimezone()
    return when.isoformat() if isinstance(when, date) else when
