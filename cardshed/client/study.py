"""Replays, forks, hints and reviews."""

import time
from collections.abc import Sequence
from typing import Any, Literal

from cardshed.client.base import Calls, Json, game_path, segment
from cardshed.client.connection import given, read_json
from cardshed.client.errors import CardshedError
from cardshed.types import Check, Hint, Review, View


class Study(Calls):
    def replay(self, id: str) -> bytes:
        return self._connection.send("GET", game_path(id, "/replay"), {}).content

    def replay_page(
        self, id: str, *, at: int | None = None, seat: int | None = None, cards: Literal["own"] | None = None
    ) -> bytes:
        """One HTML page that shows the replay with no server. It opens at the version `at`, seen from `seat`."""
        position = given(at=at, seat=seat, cards=cards)
        return self._connection.send("GET", game_path(id, "/replay.html"), {}, params=position).content

    def import_replay(self, file: bytes) -> View:
        reply = self._connection.send(
            "POST", "/v1/replays", {"Content-Type": "application/json"}, content=file
        )
        view: View = read_json(reply)
        return view

    def delete_import(self, id: str) -> None:
        """Delete a replay that you imported, which frees its part of your quota."""
        self._connection.json("DELETE", f"/v1/replays/{segment(id)}")

    def check(self, id: str) -> Check:
        """Have the server verify a game's finished rounds."""
        return self._call("GET", game_path(id, "/check"))

    def fork(self, id: str, at: int, seats: Sequence[str], **settings: Any) -> View:
        return self._call("POST", game_path(id, "/forks"), {"at": at, "seats": seats, **settings}, keyed=True)

    def hint(self, id: str, *, timeout: float = 60) -> Hint:
        """Your moves, best first. The game must have been created with `hints=True`."""
        hint: Hint = self._analysis(game_path(id, "/hints"), {}, timeout)
        return hint

    def review(self, id: str, *, round: int | None = None, timeout: float = 600) -> Review:
        """Each decision of a finished round, by default the latest, beside the best one."""
        review: Review = self._analysis(game_path(id, "/reviews"), given(round=round), timeout)
        return review

    def _analysis(self, path: str, body: Json, timeout: float) -> Any:
        place = self._connection.path_to(self._connection.send("POST", path, {}, json=body))
        give_up = time.monotonic() + timeout
        while (result := self._connection.json("GET", place, wait=min(timeout, 5)))["status"] == "running":
            if time.monotonic() > give_up:
                raise CardshedError(f"no worker finished the analysis in {timeout:g} seconds")
        if result["status"] == "failed":
            raise CardshedError("the analysis failed: ask again")
        return result
