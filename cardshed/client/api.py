"""One method for each thing that the API does. Views, moves and events are the API's own JSON."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Self, TypeAlias
from urllib.parse import quote

import httpx

from cardshed.client.connection import Connection, read_json
from cardshed.client.errors import CardshedError

Json: TypeAlias = dict[str, Any]


class Update(NamedTuple):
    events: list[Json]
    view: Json
    """The game once these events have happened."""


class Client:
    """One player's line to one server; without a token, a spectator's. Threads can share it.

    A call that fails for a passing reason is tried again for up to `patience` seconds, and never acts twice.
    Refusals raise ApiError, and a server that stays away raises Unreachable.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        token: str | None = None,
        *,
        patience: float = 60,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._line = Connection(url, token, patience, transport)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._line.close()

    @property
    def url(self) -> str:
        return self._line.url

    @property
    def token(self) -> str | None:
        return self._line.token

    @token.setter
    def token(self, token: str | None) -> None:
        self._line.token = token

    def create_player(self, name: str) -> Json:
        """Become a new player. Keep `token` to come back as them."""
        player = self._call("POST", "/v1/players", {"name": name})
        self.token = player["token"]
        return player

    def replace_token(self) -> None:
        """Take a new `token`; the old one stops working."""
        self.token = self._call("POST", "/v1/players/me/token", {})["token"]

    def me(self) -> Json:
        return self._call("GET", "/v1/players/me")

    def rulesets(self) -> list[Json]:
        return list(self._items("/v1/rulesets"))

    def bots(self) -> list[Json]:
        return list(self._items("/v1/bots"))

    def my_games(self, *, unfinished: bool = False) -> Iterator[Json]:
        return self._items("/v1/players/me/games", status="unfinished" if unfinished else None)

    def public_games(self, *, status: str | None = None, game: str | None = None) -> Iterator[Json]:
        return self._items("/v1/games", status=status, game=game)

    def create_game(self, game: str, seats: Sequence[str], **settings: Any) -> Json:
        """Each seat is `me`, `open` or `bot:LEVEL`. Settings are `rules`, `rounds`, `deal` and so on."""
        return self._call("POST", "/v1/games", {"game": game, "seats": seats, **settings}, keyed=True)

    def join(self, id: str, *, invite: str | None = None, seat: int | None = None, salt: str = "") -> Json:
        return self._call(
            "POST", _game(id, "/seats"), {"invite": invite, "seat": seat, "salt": salt}, keyed=True
        )

    def seat_bot(self, id: str, level: str, *, seat: int | None = None) -> Json:
        return self._call("POST", _game(id, "/seats"), {"bot": level, "seat": seat}, keyed=True)

    def leave(self, id: str, seat: int) -> Json:
        """Give up your seat or, as host, someone else's."""
        return self._call("DELETE", _game(id, f"/seats/{seat}"))

    def start(self, id: str) -> Json:
        return self._call("POST", _game(id, "/start"), {})

    def close_game(self, id: str) -> Json:
        return self._call("POST", _game(id, "/close"), {})

    def view(
        self,
        id: str,
        *,
        wait: float | None = None,
        at: int | None = None,
        as_seat: int | Literal["all"] | None = None,
    ) -> Json:
        """`wait` holds the answer up to that many seconds, until you are in turn or the game is over."""
        query: Json = {"wait": wait, "at": at, "as": as_seat}
        return self._call("GET", _game(id), **query)

    def move(self, id: str, move: Mapping[str, Any], *, wait: float | None = None) -> Json:
        """Post a move, such as one of a view's `moves`, and get the view after it."""
        return self._call("POST", _game(id, "/moves"), dict(move), keyed=True, wait=wait)

    def events(self, id: str, *, after: int = 0) -> Iterator[Json]:
        return self._items(_game(id, "/events"), after=after)

    def stream(self, id: str, *, after: int | None = None) -> Iterator[Update]:
        """The game now, then each change until it is over. No event is skipped or repeated."""
        version = None
        for message in self._line.messages(_game(id, "/stream"), None if after is None else str(after)):
            if message["view"]["version"] != version:  # a reconnection starts by restating the view
                version = message["view"]["version"]
                yield Update(message["events"], message["view"])

    def turns(self) -> Iterator[Json]:
        """For ever, the view of each of your games as it comes to await you. A view can come twice."""
        return self._line.messages("/v1/players/me/stream")

    def replay(self, id: str) -> bytes:
        return self._line.send("GET", _game(id, "/replay"), {}).content

    def import_replay(self, file: bytes) -> Json:
        view: Json = read_json(
            self._line.send("POST", "/v1/replays", {"Content-Type": "application/json"}, content=file)
        )
        return view

    def fork(self, id: str, at: int, seats: Sequence[str], **settings: Any) -> Json:
        return self._call("POST", _game(id, "/forks"), {"at": at, "seats": seats, **settings}, keyed=True)

    def hint(self, id: str, *, timeout: float = 60) -> Json:
        """Your moves, best first. The game must have been created with `hints=True`."""
        return self._analysis(_game(id, "/hints"), {}, timeout)

    def review(self, id: str, *, round: int | None = None, timeout: float = 600) -> Json:
        """Each decision of a finished round, by default the latest, beside the best one."""
        return self._analysis(_game(id, "/reviews"), {} if round is None else {"round": round}, timeout)

    def _call(
        self, method: str, path: str, body: Json | None = None, keyed: bool = False, **query: Any
    ) -> Json:
        answer: Json = self._line.json(method, path, body, keyed=keyed, **query)
        return answer

    def _items(self, path: str, **query: Any) -> Iterator[Json]:
        while True:
            page = self._call("GET", path, **query)
            yield from page["items"]
            if page["next"] is None:
                return
            query["cursor"] = page["next"]

    def _analysis(self, path: str, body: Json, timeout: float) -> Json:
        location = self._line.send("POST", path, {}, json=body).headers["Location"]
        give_up = time.monotonic() + timeout
        while (result := self._call("GET", location, wait=min(timeout, 5)))["status"] == "running":
            if time.monotonic() > give_up:
                raise CardshedError(f"no worker finished the analysis in {timeout:g} seconds")
        if result["status"] == "failed":
            raise CardshedError("the analysis failed: ask again")
        return result


def _game(id: str, rest: str = "") -> str:
    return f"/v1/games/{quote(id, safe='')}{rest}"
