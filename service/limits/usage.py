"""What each unfinished game has stored, and which addresses answer for it. All of it expires."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.settings import DAY

KEPT_SECONDS = 16 * DAY
"""From a game's latest command. It outlasts the longest turn, and by default any table that is idle."""


class Owner(NamedTuple):
    """Whom work or bytes count against."""

    address: str
    """Its digest. A player whose address is not known, as in a restored game, stands for one."""
    player: str


class Usage(NamedTuple):
    """append.lua keeps it, and drops it when the game is over."""

    size: int = 0
    """Of its entries."""
    creator: str = ""
    """The address that the game counts against while it is unfinished."""
    addresses: Mapping[str, str] = {}
    """Where the host and each seated player last sent a command from."""

    @classmethod
    def read(cls, stored: Iterable[tuple[bytes, bytes]]) -> "Usage":
        fields = {name.decode(): value.decode() for name, value in stored}
        return cls(int(fields.pop("size", 0)), fields.pop("creator", ""), fields)


class Usages:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def of_games(self, ids: Sequence[str]) -> list[Usage]:
        pipeline = self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.hgetall(keys.usage(id))
        return [Usage.read(stored.items()) for stored in pipeline.execute()]

    def note_creator(self, id: str, address: str) -> None:
        """For a tournament, whose appends keep no usage."""
        pipeline = self._redis.pipeline(transaction=False).hset(keys.usage(id), "creator", address)
        pipeline.expire(keys.usage(id), KEPT_SECONDS).execute()

    def renew(self, id: str) -> None:
        self._redis.expire(keys.usage(id), KEPT_SECONDS)

    def stream_size(self, id: str) -> int:
        """The bytes of a game's entries. It reads them all, so it is for a game that is packed."""
        return sum(len(value) for _, fields in self._redis.xrange(keys.game(id)) for value in fields.values())

    def add_unfinished(self, address: str, id: str, now: int) -> None:
        """It counts for a limited time, so that one whose end was missed does not count for ever."""
        key, pipeline = keys.unfinished(address), self._redis.pipeline(transaction=False)
        pipeline.zremrangebyscore(key, "-inf", now).zadd(key, {id: now + 1_000 * KEPT_SECONDS})
        pipeline.expire(key, KEPT_SECONDS).execute()

    def remove_unfinished(self, address: str, id: str) -> None:
        self._redis.zrem(keys.unfinished(address), id)

    def count_unfinished(self, address: str, now: int) -> int:
        return int(self._redis.zcount(keys.unfinished(address), f"({now}", "+inf"))
