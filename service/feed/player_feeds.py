"""Each player's feed. News is stored once, in a log, and a player's feed is a string of short references to it.

A cursor counts references. They are never removed, so a reader is told exactly when it has missed something.
"""

from bisect import bisect_left
from collections.abc import Sequence

import msgpack

from cardshed.domain.refusals import Refused
from cardshed.service.games.store.outbox import FeedEntry
from cardshed.service.games.summary import TYPES, News, Summary
from cardshed.service.ladder.store import key
from cardshed.service.ladder.store.steps import Write
from cardshed.service.redis.connection import Client
from cardshed.service.settings import DAY

KEPT_DAYS = 7
_KEPT = KEPT_DAYS * DAY * 1_000
_LOG = key("news")
_SIZE = 7
"""A reference is six bytes for a number in the log, and one for the type."""


class PlayerFeeds:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def writes(self, entry: FeedEntry, number: int, now: int) -> list[Write]:
        """`number` must be above all before it, and as near to the time as that allows."""
        references = b"".join(number.to_bytes(_SIZE - 1) + bytes([TYPES.index(type)]) for type in entry.types)
        packed = msgpack.packb([entry.summary, *entry.outcome])
        logged = Write("XADD", _LOG, ("MINID", now - _KEPT, f"{number}-0", "n", packed))
        return [logged, *(Write("APPEND", _key(player), (references,)) for player in entry.audience)]

    def erase(self, player: str) -> None:
        self._redis.unlink(_key(player))

    def page(self, player: str, cursor: int | None, limit: int, now: int) -> tuple[list[News], int]:
        """The items after a cursor, or the oldest that are kept, and the cursor to go on from."""
        if cursor is None:
            everything = range(self._length(player))
            cursor = bisect_left(
                everything, now - _KEPT, key=lambda at: self._references(player, at, 1)[0][0]
            )
        references = self._references(player, cursor, limit)
        if references[0][0] < now - _KEPT if references else cursor > self._length(player):
            raise Refused("cursor_expired", "feed-cursor-expired")
        return self._news(references), cursor + len(references)

    def _length(self, player: str) -> int:
        return int(self._redis.strlen(_key(player))) // _SIZE

    def _references(self, player: str, start: int, count: int) -> list[tuple[int, str]]:
        stored = self._redis.getrange(_key(player), start * _SIZE, (start + count) * _SIZE - 1)
        return [
            (int.from_bytes(stored[end - _SIZE : end - 1]), TYPES[stored[end - 1]])
            for end in range(_SIZE, len(stored) + 1, _SIZE)
        ]

    def _news(self, references: Sequence[tuple[int, str]]) -> list[News]:
        pipeline = self._redis.pipeline(transaction=False)
        for number, _ in references:
            pipeline.xrange(_LOG, number, number)
        return [
            News(type, Summary.read(summary), *outcome)
            for (_, type), found in zip(references, pipeline.execute(), strict=True)
            for _, fields in found  # a backup of a running server may lack the newest
            for summary, *outcome in [msgpack.unpackb(fields[b"n"], use_list=False)]
        ]


def _key(player: str) -> str:
    return key(f"feed:{player}")
