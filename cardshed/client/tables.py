"""Finding a table, sitting at it and playing. Unless a method says otherwise, it returns your view of the game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from cardshed.client.base import Calls, Json, game_path
from cardshed.client.connection import given, new_key, read_json
from cardshed.types import Bot, ChatMessage, Event, Ruleset, View


class Tables(Calls):
    def rulesets(self) -> list[Ruleset]:
        return list(self._connection.items("/v1/rulesets"))

    def bots(self) -> list[Bot]:
        return list(self._connection.items("/v1/bots"))

    def my_games(self, *, unfinished: bool = False) -> Iterator[View]:
        return self._connection.items("/v1/players/me/games", status="unfinished" if unfinished else None)

    def public_games(
        self, *, status: str | None = None, game: str | None = None, joinable: bool = False
    ) -> Iterator[View]:
        """`joinable` keeps those with a seat to take or reserve."""
        return self._connection.items("/v1/games", status=status, game=game, joinable=joinable or None)

    def create_game(self, game: str, seats: Sequence[str], **settings: Any) -> View:
        """Each seat is `me`, `open` or `bot:LEVEL`. Settings are `style`, `rules`, `rounds` and so on."""
        return self._call("POST", "/v1/games", {"game": game, "seats": seats, **settings}, keyed=True)

    def join(
        self,
        id: str,
        *,
        invite: str | None = None,
        seat: int | None = None,
        salt: str = "",
        next_round: bool = False,
    ) -> View:
        """Take an open seat, or the one that a bot holds for you. `next_round` reserves one if none is open."""
        body = given(invite=invite, seat=seat, salt=salt, next_round=next_round or None)
        return self._call("POST", game_path(id, "/seats"), body, keyed=True)

    def seat_bot(self, id: str, level: str, *, seat: int | None = None) -> View:
        return self._call("POST", game_path(id, "/seats"), {"bot": level, "seat": seat}, keyed=True)

    def leave(self, id: str, seat: int, *, player: str | None = None) -> View:
        """Give up your seat or reservation or, as host, someone else's. With `player`, only if it is still theirs."""
        return self._call("DELETE", game_path(id, f"/seats/{seat:d}"), player=player)

    def start(self, id: str, *, bots: bool = True) -> View:
        """Deal now, with bots in the open seats or without those seats."""
        return self._call("POST", game_path(id, "/start"), {} if bots else {"bots": False})

    def hurry(self, id: str) -> View:
        """Give those whom the table waits for a deadline."""
        return self._call("POST", game_path(id, "/hurry"), {}, keyed=True)

    def close_game(self, id: str) -> View:
        return self._call("POST", game_path(id, "/close"), {})

    def rematch(self, id: str) -> View:
        """Sit down in the one game that follows this one."""
        return self._call("POST", game_path(id, "/rematch"), {}, keyed=True)

    def view(
        self,
        id: str,
        *,
        wait: float | None = None,
        at: int | None = None,
        as_seat: int | Literal["all"] | None = None,
    ) -> View:
        """`wait` holds the answer up to that many seconds, until you are in turn or the game is over."""
        query: Json = {"wait": wait, "at": at, "as": as_seat}
        return self._call("GET", game_path(id), **query)

    def move(self, id: str, move: Mapping[str, object], *, wait: float | None = None) -> View:
        """Post a move, such as one of a view's `moves`, and get the view after it."""
        return self._call("POST", game_path(id, "/moves"), dict(move), keyed=True, wait=wait)

    def send_move(self, id: str, move: Mapping[str, object]) -> int:
        """Like `move`, for whoever takes their views from a stream. Returns only the version after it."""
        headers = new_key() | {"Prefer": "return=minimal"}
        reply = self._connection.send("POST", game_path(id, "/moves"), headers, json=dict(move))
        # An earlier release, or a proxy that drops the preference, answers with the view.
        return int(reply.headers.get("X-Game-Version") or read_json(reply)["version"])

    def events(self, id: str, *, after: int = 0) -> Iterator[Event]:
        return self._connection.items(game_path(id, "/events"), after=after)

    def say(self, id: str, text: str | None = None, *, phrase: str | None = None) -> ChatMessage:
        """Write in the table's chat. A public table takes only a fixed `phrase`."""
        return self._call("POST", game_path(id, "/chat"), given(text=text, phrase=phrase), keyed=True)

    def chat(self, id: str, *, after: str | None = None) -> Iterator[ChatMessage]:
        """The messages that are kept, oldest first. `after` is a message's id."""
        return self._connection.items(game_path(id, "/chat"), cursor=after)
