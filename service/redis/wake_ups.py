"""Telling other processes to look. Redis may drop a wake-up, so readers also look on their own."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from redis import TimeoutError
from redis.exceptions import NoPermissionError

from cardshed.domain.table.state import Table
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

QUIET_SECONDS = 3
"""After this long without news, a reader looks for itself, and a stream sends a comment."""
_PING_SECONDS = 5


class GameChanged(NamedTuple):
    id: str
    version: int
    awaited: list[str]


class PlayerChanged(NamedTuple):
    id: str


class ChatChanged(NamedTuple):
    id: str


WakeUp: TypeAlias = GameChanged | PlayerChanged | ChatChanged
_KINDS: dict[Callable[[str], WakeUp], str] = {PlayerChanged: "token", ChatChanged: "chat"}
_BY_KIND = {kind: made for made, kind in _KINDS.items()}


class WakeUps:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._origin = secrets.token_hex(4)

    def about(self, table: Table) -> str:
        return f"{self._origin} game {table.id} {table.version} {' '.join(table.expected)}"

    def about_news(self, id: str, players: Iterable[str]) -> str:
        """That these players' feeds tell of a game."""
        return f"feed game {id} 0 {' '.join(players)}"

    def announce(self, change: PlayerChanged | ChatChanged) -> None:
        with suppress(*UNAVAILABLE):  # what it tells of is stored, and must be acknowledged
            self._redis.publish(keys.WAKE_UPS, f"{self._origin} {_KINDS[type(change)]} {change.id}")

    def are_allowed(self) -> bool:
        """A new Redis user has no channels until its ACL names them."""
        try:
            with self._redis.pubsub() as pubsub:
                pubsub.subscribe(keys.WAKE_UPS)
                pubsub.get_message(timeout=_PING_SECONDS)
        except NoPermissionError:
            return False
        return True

    def listen(self) -> Iterator[WakeUp | None]:
        """None once subscribed, then what other processes send. Raises when the connection is lost."""
        with self._redis.pubsub() as pubsub:
            pubsub.subscribe(keys.WAKE_UPS)
            own, pinged = self._origin.encode(), False
            while True:
                message = pubsub.get_message(timeout=_PING_SECONDS) or {}
                kind, text = message.get("type"), message.get("data", b"")
                if kind is None:
                    if pinged:
                        raise TimeoutError("Redis does not answer")
                    pubsub.ping()
                elif kind == "subscribe":
                    yield None
                elif kind == "message" and not text.startswith(own):
                    _, subject, id, *rest = text.decode().split()
                    yield (
                        GameChanged(id, int(rest[0]), rest[1:])
                        if subject == "game"
                        else _BY_KIND[subject](id)
                    )
                pinged = kind is None
