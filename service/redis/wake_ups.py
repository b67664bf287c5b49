"""Telling other processes to look. Redis may drop a wake-up, so readers also look on their own."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from redis import TimeoutError
from redis.exceptions import NoPermissionError

from cardshed.domain.table.state import Table
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

QUIET_SECONDS = 3
"""After this long without news, a reader looks for itself, and a stream sends a comment."""
_PING_SECONDS = 5
_PUBLISH = "redis.pcall('PUBLISH', ARGV[1], ARGV[2])"
"""A Cluster's pipeline takes no PUBLISH, and one that an ACL forbids must fail nothing."""
GAME, PLAYER, CHAT, TOURNAMENT = "game", "token", "chat", "tournament"


class WakeUp(NamedTuple):
    """That a game, a player, a game's chat or a tournament has changed. Only a game has a version."""

    subject: str
    id: str
    version: int = 0
    awaited: Sequence[str] = ()
    """Whose inboxes are to hear of it."""

    @property
    def for_all(self) -> str:
        """As a message that the sender's own process heeds too."""
        return f"any {self.subject} {self.id} {self.version} {' '.join(self.awaited)}"


class WakeUps:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._origin = secrets.token_hex(4)

    def about(self, table: Table) -> str:
        return f"{self._origin} {GAME} {table.id} {table.version} {' '.join(table.expected)}"

    def announce_news(self, news: Iterable[WakeUp]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for one in news:
            pipeline.execute_command("EVAL", _PUBLISH, 1, keys.game(one.id), keys.WAKE_UPS, one.for_all)
        pipeline.execute()

    def announce(self, change: WakeUp) -> None:
        with suppress(*UNAVAILABLE):  # what it tells of is stored, and must be acknowledged
            self._redis.publish(keys.WAKE_UPS, f"{self._origin} {change.subject} {change.id}")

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
                    yield WakeUp(subject, id, int(rest[0]) if rest else 0, rest[1:])
                pinged = kind is None
