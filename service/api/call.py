"""One request: who sends it and what it holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any
from wsgiref.types import WSGIEnvironment

import gevent

from domain.moves import Json
from domain.refusals import Invalid, Refused
from service.api.problems import standard
from service.games import Games
from service.limits import Limits
from service.live.hub import Hub
from service.services import Services
from service.store.appends import Retry
from service.store.players import Player

LARGEST_BODY = 65_536
BODY_SECONDS = 30
_LONGEST_KEY = 255


@dataclass(frozen=True)
class Api:
    """What a process's requests share."""

    services: Services
    games: Games
    hub: Hub
    limits: Limits
    proxies: tuple[IPv4Network | IPv6Network, ...]

    @classmethod
    def on(cls, services: Services) -> "Api":
        hub = Hub(services)
        proxies = tuple(ip_network(proxy, strict=False) for proxy in services.settings.trusted_proxies)
        return cls(services, Games(services, hub.on_append), hub, Limits(services), proxies)


class Call:
    """It reads the WSGI environment itself: werkzeug's wrappers would take a tenth of a move's time."""

    __slots__ = ("_token", "api", "body", "environ", "query", "who")

    def __init__(self, api: Api, environ: WSGIEnvironment) -> None:
        self.api = api
        self.environ = environ
        self.query: Json = {}
        self.body: Any = None
        self.who: Player | None = None
        self._token = ""

    @property
    def caller(self) -> str | None:
        """The player's id, or None for a spectator."""
        return self.who.id if self.who else None

    @property
    def player(self) -> Player:
        if self.who is None:
            raise standard("unauthorized")
        return self.who

    @property
    def address(self) -> str:
        """Whom limits count against. X-Forwarded-For is believed only as far as trusted proxies wrote it."""
        hops = self.environ.get("HTTP_X_FORWARDED_FOR", "").split(",")
        address = _plain(self.environ["REMOTE_ADDR"])
        while hops and any(address in proxy for proxy in self.api.proxies):
            try:
                address = _plain(hops.pop().strip())
            except ValueError:
                break
        # One IPv6 subscriber has a whole /64 to choose from.
        return str(ip_network((address, 64), strict=False) if address.version == 6 else address)

    def authenticate(self) -> None:
        if header := self.environ.get("HTTP_AUTHORIZATION"):
            scheme, _, token = header.strip().partition(" ")
            self._token = token.strip() if scheme.lower() == "bearer" else ""
            self.who = self.api.services.players.authenticate(self._token)
            if self.who is None:
                raise Refused(
                    "unauthorized", "this token is not known here; POST /v1/players makes a new one"
                )

    def token_still_holds(self) -> bool:
        return self.who is None or self.api.services.players.authenticate(self._token) is not None

    def read(self, largest: int = LARGEST_BODY) -> bytes:
        length = self.environ.get("CONTENT_LENGTH")
        if not length or int(length) <= largest:
            too_slow = Refused("malformed_request", f"the body did not arrive within {BODY_SECONDS} seconds")
            with gevent.Timeout(BODY_SECONDS, too_slow):
                data: bytes = self.environ["wsgi.input"].read(int(length) if length else largest + 1)
            if len(data) <= largest:
                return data
        raise Refused("too_large", f"the body may be at most {largest:,} bytes")

    def retry(self, request: object) -> Retry | None:
        """`request` is the parsed body, so that the order of its keys does not matter."""
        key = self.environ.get("HTTP_IDEMPOTENCY_KEY", "").strip()
        if len(key) > _LONGEST_KEY:
            raise Invalid("Idempotency-Key", f"at most {_LONGEST_KEY} characters")
        return Retry.of(self.player.id, self.environ["PATH_INFO"].lower(), key, request) if key else None

    def spend(self, rate: str) -> None:
        if self.api.limits.enabled:
            self.api.limits.spend(rate, self.caller, self.address)

    @contextmanager
    def holding(self) -> Iterator[None]:
        release = self.api.limits.hold(self.caller, self.address)
        try:
            yield
        finally:
            release()


def _plain(text: str) -> Any:
    address = ip_address(text)
    return getattr(address, "ipv4_mapped", None) or address
