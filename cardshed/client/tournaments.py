"""Organising, entering and following tournaments. Unless a method says otherwise, it returns your view of one."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from cardshed.client.base import LONGEST_WAIT, Calls, segment
from cardshed.client.connection import given
from cardshed.types import Entrant, StageTable, Tournament, View


class Tournaments(Calls):
    def create_tournament(self, name: str, game: str, **settings: Any) -> Tournament:
        """Settings are `format`, `seats`, `stages`, `rounds` and so on. `starts_at` may be a `datetime`."""
        if isinstance(starts_at := settings.get("starts_at"), datetime):
            settings["starts_at"] = starts_at.astimezone().isoformat()
        return self._call("POST", "/v1/tournaments", {"name": name, "game": game, **settings}, keyed=True)

    def public_tournaments(self, *, status: str | None = None) -> Iterator[Tournament]:
        return self._connection.items("/v1/tournaments", status=status)

    def my_tournaments(self, *, unfinished: bool = False) -> Iterator[Tournament]:
        return self._connection.items(
            "/v1/players/me/tournaments", status="unfinished" if unfinished else None
        )

    def club_tournaments(self, club: str) -> Iterator[Tournament]:
        return self._connection.items(f"/v1/clubs/{segment(club)}/tournaments")

    def tournament(self, id: str, *, wait: float | None = None) -> Tournament:
        """`wait` holds the answer up to that many seconds, until you have a table or the tournament is over."""
        return self._call("GET", _path(id), wait=wait)

    def enter(self, id: str, *, invite: str | None = None) -> Tournament:
        """Also late, or to come back after a pause."""
        return self._call("POST", _path(id, "/entrants"), given(invite=invite), keyed=True)

    def check_admission(self, id: str, *, invite: str | None = None) -> Tournament:
        """Raises what `enter` would, and changes nothing."""
        return self._call("POST", _path(id, "/admission"), given(invite=invite))

    def enter_bot(self, id: str, level: str) -> Tournament:
        return self._call("POST", _path(id, "/entrants"), {"bot": level}, keyed=True)

    def withdraw(self, id: str, entrant: str = "me") -> Tournament:
        """Pause yourself or, as organiser, remove the entrant with this `id` in the standings."""
        return self._call("DELETE", _path(id, f"/entrants/{segment(entrant)}"))

    def start_stage(self, id: str, *, cut_short: bool = False, stage: int | None = None) -> Tournament:
        """Begin the next stage now. `cut_short` first closes any tables that are still playing.

        With the view's `stage`, nothing is done if another has begun since.
        """
        return self._call("POST", _path(id, "/start"), given(cut_short=cut_short, stage=stage), keyed=True)

    def close_tournament(self, id: str) -> Tournament:
        return self._call("POST", _path(id, "/close"), {}, keyed=True)

    def announce(self, id: str, text: str) -> Tournament:
        return self._call("POST", _path(id, "/announcements"), {"text": text}, keyed=True)

    def tournament_standings(self, id: str) -> Iterator[Entrant]:
        """Best first."""
        return self._connection.items(_path(id, "/standings"), limit=100)

    def tournament_standings_csv(self, id: str) -> bytes:
        """All the standings, as a file for a spreadsheet."""
        return self._csv(_path(id, "/standings"))

    def tournament_seating(self, id: str) -> Iterator[StageTable]:
        """The tables of its latest stage, by their numbers."""
        return self._connection.items(_path(id, "/seating"), limit=100)

    def tournament_games(self, id: str, *, stage: int | None = None) -> Iterator[View]:
        """Its tables, newest first."""
        return self._connection.items(_path(id, "/games"), stage=stage)

    def tournament_stream(self, id: str) -> Iterator[Tournament]:
        """The tournament now, then whenever it changes, until it is over. A view can come twice."""
        messages = self._connection.messages(_path(id, "/stream"))
        return (message.json() for message in messages if message.event == "message")

    def my_tables(self, id: str) -> Iterator[str]:
        """The id of each game that you are to play, until it is all over. Play each before you go on."""
        while (view := self.tournament(id, wait=LONGEST_WAIT))["status"] != "finished":
            if view["your_game"]:
                yield view["your_game"]


def _path(id: str, rest: str = "") -> str:
    return f"/v1/tournaments/{segment(id)}{rest}"
