"""Telling other processes what has changed. Redis may drop a wake-up, so readers also look on their own."""

import secrets
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgpack
from redis.exceptions import NoPermissionError

from cardshed.domain.table.state import Table
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client, is_cluster, is_one_server

QUIET_SECONDS = 3
"""After this long without news, a reader looks for itself, and a stream sends a comment."""
_MAX_CARRIED, _MAX_CARRIED_BYTES = 8, 4_096
_PUBLISH = "redis.pcall('PUBLISH', ARGV[1], ARGV[2])"
"""A Cluster's pipeline takes no PUBLISH, and one that an ACL forbids must fail nothing."""
_NOBODY = b"--------"
"""In the place of a sender's name."""
GAME, PLAYER, CHAT, TOURNAMENT = "game", "token", "chat", "tournament"


class WakeUp(NamedTuple):
    """That a game, a player, a game's chat or a tournament has changed. Only a game has a version."""

    subject: str
    id: str
    version: int = 0
    awaited: Sequence[str] = ()
    """Whose inboxes are to hear of it."""
    entries: Sequence[tuple[int, bytes]] = ()
    """The versions and payloads that were appended, which spare a follower the read."""
    after: tuple[int, int] | None = None
    """The `fingerprint` of the entry before them."""

    @property
    def for_all(self) -> bytes:
        """As a message that the sender's own process heeds too."""
        return self.sent_by(_NOBODY)

    def sent_by(self, origin: bytes) -> bytes:
        packed: bytes = msgpack.packb(self)
        return origin + packed


def fingerprint(version: int, payload: bytes) -> tuple[int, int]:
    return version, zlib.crc32(payload)


class WakeUps:
    def __init__(self, redis: Client) -> None:
        self.redis = redis
        self._origin = secrets.token_hex(len(_NOBODY) // 2).encode()
        # One server sends a reader that keeps up only what is on disk. Elsewhere a failover could undo it.
        self._carries_entries = is_one_server(redis)
        # A server's databases share its channels, and one may hold a restored copy of another's games.
        self._database = 0 if is_cluster(redis) else redis.get_connection_kwargs().get("db", 0)

    def channel(self, id: str) -> str:
        """A game's moves and chat, or a player's turns. Every process hears the rest, on `keys.WAKE_UPS`."""
        return f"{keys.WAKE_UPS}:{self._database}:{id}"

    def about(self, table: Table, after: tuple[int, bytes], entries: Sequence[tuple[int, bytes]]) -> bytes:
        is_small = (
            len(entries) <= _MAX_CARRIED and sum(len(entry[1]) for entry in entries) <= _MAX_CARRIED_BYTES
        )
        carried = entries if is_small and self._carries_entries else ()
        wake_up = WakeUp(GAME, table.id, table.version, table.expected, carried, fingerprint(*after))
        return wake_up.sent_by(self._origin)

    def announce_news(self, news: Iterable[WakeUp]) -> None:
        pipeline = self.redis.pipeline(transaction=False)
        for one in news:
            pipeline.execute_command("EVAL", _PUBLISH, 1, keys.game(one.id), keys.WAKE_UPS, one.for_all)
        pipeline.execute()

    def announce(self, change: WakeUp) -> None:
        channel = self.channel(change.id) if change.subject == CHAT else keys.WAKE_UPS
        with suppress(*UNAVAILABLE):  # what it tells of is stored, and must be acknowledged
            self.redis.publish(channel, change.sent_by(self._origin))

    def read(self, message: bytes) -> WakeUp | None:
        """None for this process's own."""
        if message.startswith(self._origin):
            return None
        with suppress(TypeError, ValueError):  # another release may be at work in another database
            return WakeUp(*msgpack.unpackb(message[len(_NOBODY) :], use_list=False))
        return None

    def are_allowed(self) -> bool:
        """A new Redis user has no channels until its ACL names them."""
        try:
            with self.redis.pubsub() as pubsub:
                pubsub.subscribe(keys.WAKE_UPS, self.channel("0"))
                pubsub.get_message(timeout=5)
        except NoPermissionError:
            return False
        return True
