"""One request: who sends it and what it holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Any, TypeVar

import gevent
from flask import Request, current_app

from domain.moves import Json
from domain.refusals import Invalid, Refused
from service import words
from service.api.addresses import Network, caller_address
from service.api.middleware import this_request
from service.games import Games
from service.limits import Caller, Limits
from service.live.hub import Hub
from service.live.places import Place, Places
from service.schemas.text import tidy
from service.services import Services
from service.shares import Shares
from service.store.appends import Retry
from service.store.players import Player, require_welcome

LARGEST_BODY = 65_536
BODY_SECONDS = 30
_PIECE = 4 * LARGEST_BODY
_LONGEST_KEY = 255
_PREFIX = re.compile(r"(/[\w.~%-]+){1,10}", re.ASCII)
T = TypeVar("T")


@dataclass(frozen=True)
class Api:
    """What a process's requests share."""

    services: Services
    games: Games
    hub: Hub
    limits: Limits
    places: Places
    shares: Shares
    proxies: tuple[Network, ...]

    @classmethod
    def on(cls, services: Services) -> "Api":
        shares, settings = Shares(), services.settings
        hub = Hub(services, shares)
        proxies = tuple(ip_network(proxy, strict=False) for proxy in settings.trusted_proxies)
        games, places = Games(services, hub.on_append), Places(settings.rate_limits)
        return cls(services, games, hub, Limits(services), places, shares, proxies)


class Call:
    """It keeps the request itself, since a stream goes on after Flask's context has ended."""

    __slots__ = ("api", "body", "query", "request", "token", "who")

    def __init__(self) -> None:
        self.api: Api = current_app.extensions["cardshed"]
        self.request: Request = this_request()
        self.query: Json = {}
        self.body: Any = None
        self.who: Player | None = None
        self.token = ""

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
        peer, hops = self.request.remote_addr or "", self.header("X-Forwarded-For")
        return Caller(self.caller, caller_address(peer, hops, self.api.proxies))

    @property
    def language(self) -> str:
        return language_of(self.request)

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
            self.who = self.api.services.players.authenticate(self.token)
            if self.who is None:
                raise Refused("unauthorized", "token-unknown")
            require_welcome(self.who)

    def token_still_holds(self) -> bool:
        if self.who is None:
            return True
        player = self.api.services.players.authenticate(self.token)
        return player is not None and not player.banned

    def read(self, largest: int = LARGEST_BODY, charge: Callable[[int], None] = lambda size: None) -> bytes:
        """The body. Its bytes are charged for before they are read, if the request says how many they are."""
        stated, pieces, size = self.request.environ.get("CONTENT_LENGTH"), [], 0
        wanted = int(stated) if stated else largest + 1
        if stated and wanted > largest:
            raise Refused("too_large", "body-too-large", bytes=largest)
        charge(wanted if stated else 0)
        with gevent.Timeout(BODY_SECONDS, False):
            while size < wanted and (piece := self.request.input_stream.read(min(_PIECE, wanted - size))):
                pieces.append(piece)
                size += len(piece)
                charge(0 if stated else len(piece))
            if size > largest:
                raise Refused("too_large", "body-too-large", bytes=largest)
            return b"".join(pieces)
        raise Refused("malformed_request", "body-too-slow", seconds=BODY_SECONDS)

    def retry_key(self) -> str:
        key: str = self.request.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
        if len(key) > _LONGEST_KEY:
            raise Invalid("Idempotency-Key", "key-too-long", most=_LONGEST_KEY)
        return key

    def retry(self, request: object) -> Retry | None:
        """`request` is the parsed body, so that the order of its keys does not matter."""
        key = self.retry_key()
        return Retry.of(self.player.id, self.request.path.lower(), key, request) if key else None

    def location(self, path: str) -> dict[str, str]:
        """The header for a path of ours, as the caller reaches it through a proxy that mounts us elsewhere."""
        prefix = self.header("X-Forwarded-Prefix").rstrip("/")
        return {"Location": prefix + path if _PREFIX.fullmatch(prefix) else path}

    def spend(self, rate: str, amount: int = 1) -> None:
        if self.api.limits.enabled and amount:
            self.api.limits.spend(rate, self.origin, amount)

    def holding(self) -> AbstractContextManager[Place]:
        """A place among the caller's open requests, for one that may take long."""
        return self.api.places.take(self.origin)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """A place for a request that builds something large in memory. Each caller has one at a time."""
        with self.holding(), self.api.shares.one_at_a_time(self.origin):
            yield

    def turn(self) -> AbstractContextManager[None]:
        """A turn at heavy work, for one short piece of it."""
        return self.api.shares.turn(self.origin)

    def in_turns(self, steps: Iterable[T]) -> Iterator[T]:
        return self.api.shares.in_turns(self.origin, steps)


def language_of(request: Request) -> str:
    wishes = (
        tag.lower().replace("_", "-").partition("-")[0]
        for tag, quality in request.accept_languages
        if quality
    )
    return words.first_spoken(wishes)
