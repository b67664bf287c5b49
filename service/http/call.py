"""One request: who sends it and what it holds."""

import re
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import gevent
from flask import Request, current_app

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid, Refused
from cardshed.service import words
from cardshed.service.games.commands import Games
from cardshed.service.games.live.hub import Hub
from cardshed.service.games.store.retries import Retry
from cardshed.service.http.addresses import Network, caller_address
from cardshed.service.http.guard import Guard, Kind, Ticket
from cardshed.service.http.middleware import this_request
from cardshed.service.limits import Caller, sizes
from cardshed.service.limits.shares import Shares
from cardshed.service.players.store import Player, Players, require_welcome
from cardshed.service.schemas.text import tidy

LARGEST_BODY = 65_536
BODY_SECONDS = 30
_PIECE = 4 * LARGEST_BODY
_LONGEST_KEY = 255
_PREFIX = re.compile(r"(/[\w.~%-]+){1,10}", re.ASCII)


@dataclass(frozen=True)
class Api:
    """What a process's requests share."""

    parts: Mapping[str, Any]
    """Those of `wiring.py`, which routes ask for by name."""
    hub: Hub
    guard: Guard
    shares: Shares
    proxies: tuple[Network, ...]
    heard: set[str] = field(default_factory=set)
    """The players who have given a sign of life since the last heartbeat."""


class Call:
    """It keeps the request itself, since a stream goes on after Flask's context has ended."""

    def __init__(self, kind: Kind) -> None:
        request = this_request()
        self.api: Api = current_app.extensions["cardshed"]
        self._players: Players = self.api.parts["players"]
        self._games: Games = self.api.parts["games"]
        self.request: Request = request
        self.began = request.began
        self.query: Json = {}
        self.body: Any = None
        self.who: Player | None = None
        self.token = ""
        self._checked: tuple[int, int] | None = None
        self.headers: dict[str, str] | None = None
        """For the reply, if the handler returns only its data."""
        environ = request.environ
        hops = environ.get("HTTP_X_FORWARDED_FOR", "")
        self.address = caller_address(request.remote_addr or "", hops, self.api.proxies)
        self.ticket = Ticket(self.api.guard, kind, self.address, environ.get("HTTP_AUTHORIZATION", ""))

    @property
    def caller(self) -> str | None:
        """The player's id, or None for a spectator."""
        return self.who.id if self.who else None

    @property
    def player(self) -> Player:
        if self.who is None:
            raise Refused("unauthorized", "token-missing")
        return self.who

    @property
    def origin(self) -> Caller:
        """Whom limits count against."""
        return Caller(self.caller, self.address)

    @property
    def games(self) -> Games:
        """Charges the caller for what their commands store."""
        return replace(self._games, caller=self.origin)

    @property
    def language(self) -> str:
        return language_of(self.request)

    def in_turns(self, steps: Iterable[Any]) -> Iterator[Any]:
        """Make the steps of heavy work a slice at a time, out of the caller's share."""
        return self.api.shares.in_turns(self.origin, steps)

    def header(self, name: str) -> str:
        return self.request.headers.get(name, "").strip()

    def bearer(self) -> str:
        scheme, _, token = self.header("Authorization").partition(" ")
        if not token.isascii():  # WSGI hands over a header's bytes as Latin-1
            token = tidy(token.encode("latin-1").decode(errors="replace"))
        return token.strip() if scheme.lower() == "bearer" else ""

    def authenticate(self) -> None:
        if self.request.environ.get("HTTP_AUTHORIZATION", "").strip():
            self.token = self.bearer()
            self.who = self._players.authenticate(self.token)
            if self.who is None:
                raise Refused("unauthorized", "token-unknown")
            require_welcome(self.who)
            self.api.heard.add(self.who.id)
            self.ticket.admit_player(self.who.id)

    def token_still_holds(self) -> bool:
        """Streams and waits ask this every few seconds, which also shows that their player is still there."""
        if self.who is None:
            return True
        self.api.heard.add(self.who.id)
        changes, second = self._players.cache.changes, int(time.monotonic())
        if self._checked != (changes, second):  # a stream asks for every message
            player = self._players.authenticate(self.token)
            if player is None or player.banned:
                return False
            self._checked = changes, second
        return True

    def read(self, largest: int = LARGEST_BODY, rate: str | None = None) -> bytes:
        """The body. Its bytes are charged to `rate` before they are read, if the request says how many they are."""
        stated, pieces, size = self.request.environ.get("CONTENT_LENGTH"), [], 0
        wanted = int(stated) if stated else largest + 1
        if stated and wanted > largest:
            raise Refused("too_large", "body-too-large", bytes=largest)
        if rate and stated:
            self.spend({rate: wanted})
        with gevent.Timeout(BODY_SECONDS, False):
            while size < wanted and (piece := self.request.input_stream.read(min(_PIECE, wanted - size))):
                pieces.append(piece)
                size += len(piece)
                if rate and not stated:
                    self.spend({rate: len(piece)})
            if size > largest:
                raise Refused("too_large", "body-too-large", bytes=largest)
            if stated and size < wanted:
                raise Refused("malformed_request", "body-cut-short")
            return b"".join(pieces)
        raise Refused("malformed_request", "body-too-slow", seconds=BODY_SECONDS)

    def retry_key(self) -> str:
        key: str = self.request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
        if len(key) > _LONGEST_KEY:
            raise Invalid("Idempotency-Key", "key-too-long", most=_LONGEST_KEY)
        return key

    def retry(self, request: object, in_series: bool = False) -> Retry | None:
        """`request` is the parsed body, so that the order of its keys does not matter."""
        key = self.retry_key()
        return Retry.of(self.player.id, self.request.path.lower(), key, request, in_series) if key else None

    def location(self, path: str) -> dict[str, str]:
        """The header for a path of ours, as the caller reaches it through a proxy that mounts us elsewhere."""
        prefix = self.header("X-Forwarded-Prefix").rstrip("/")
        return {"Location": prefix + path if _PREFIX.fullmatch(prefix) else path}

    def spend(self, amounts: Mapping[str, int]) -> None:
        """A route calls this for a cost that it cannot declare, as only it finds out how large that is or whose."""
        self.ticket.spend(self.origin, amounts)
        if "codes" in amounts:  # each may store a code or a token, yet a full budget must not lock anyone out
            self.charge(sizes.GRANT)

    def charge(self, size: int) -> None:
        """For bytes that a spent budget slows down, and does not refuse."""
        self._games.budgets.slow_down_if_spent(self.origin)
        self._games.budgets.charge(self.origin.digest, size)


def language_of(request: Request) -> str:
    wishes = (
        tag.lower().replace("_", "-").partition("-")[0]
        for tag, quality in request.accept_languages
        if quality
    )
    return words.first_spoken(wishes)
