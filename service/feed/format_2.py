"""Feeds and webhooks as format 2 kept them, in Redis. They are only read: for answers until they have been moved, and
to move them.

News lay in a stream, numbered by time. A player's feed was a string of references to it, which were never removed.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from more_itertools import chunked

from cardshed.service.database.connection import Database
from cardshed.service.feed import webhook_queue
from cardshed.service.feed.player_feeds import FEEDS, ITEMS, KEPT, NEWS, Page, bad_cursor, unpacked
from cardshed.service.feed.webhook_queue import Message
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_SIZE = 7
"""A reference is six bytes for the news's number, and one for the type."""
_PAGE = 500


class OldFeeds:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def page(self, player: str, cursor: int | None, limit: int, now: int) -> Page:
        cursor = self._oldest_kept(player, now) if cursor is None else cursor
        references = self._references(player, cursor, limit)
        if references[0][0] < now - KEPT if references else cursor > self._length(player):
            raise bad_cursor(cursor, self._length(player))
        found = zip(references, self._news(references), strict=True)
        return Page([unpacked(type, news) for (_, type), news in found if news], cursor + len(references))

    def copy_to(self, database: Database, now: int) -> Iterator[None]:
        for name in self._redis.scan_iter(_key("*"), count=1_000):
            yield from self._copy_feed(database, keys.last_part(name), now)
        members = self._redis.zscan_iter(keys.of_format_2("webhooks"), count=_PAGE)
        # In their order, since the oldest of a game's is due as soon as it is added.
        queued = sorted(member for member, _ in members)
        for page in chunked(queued, _PAGE):
            with database.writing() as transaction:
                webhook_queue.add(transaction, [Message.unpack(one.partition(b" ")[2]) for one in page], now)
            yield

    def _copy_feed(self, database: Database, player: str, now: int) -> Iterator[None]:
        length = self._length(player)
        for start in range(self._oldest_kept(player, now), length + 1, _PAGE):
            references, news, items = self._references(player, start, _PAGE), [], []
            found = zip(references, self._news(references), strict=True)
            for position, ((number, type), packed) in enumerate(found, start):
                if packed:  # a backup of a running server may lack the newest
                    summary = unpacked(type, packed).summary
                    about = {"game_id": summary.subject, "version": summary.version, "at": number}
                    news.append(about | {"news": packed})
                    items.append(about | {"player": player, "position": position, "type": type})
            with database.writing() as transaction:
                transaction.add(NEWS, news)
                transaction.add(ITEMS, items)
                transaction.add(FEEDS, [{"player": player, "length": length}])
            yield

    def _oldest_kept(self, player: str, now: int) -> int:
        def time_of(position: int) -> int:
            found = self._references(player, position, 1)
            return found[0][0] if found else now  # another process has moved the feed, and dropped it

        return bisect_left(range(self._length(player)), now - KEPT, key=time_of)

    def _length(self, player: str) -> int:
        return int(self._redis.strlen(_key(player))) // _SIZE

    def _references(self, player: str, start: int, count: int) -> list[tuple[int, int]]:
        stored = self._redis.getrange(_key(player), start * _SIZE, (start + count) * _SIZE - 1)
        return [
            (int.from_bytes(stored[end - _SIZE : end - 1]), stored[end - 1])
            for end in range(_SIZE, len(stored) + 1, _SIZE)
        ]

    def _news(self, references: Sequence[tuple[int, int]]) -> list[bytes | None]:
        pipeline = self._redis.pipeline(transaction=False)
        for number, _ in references:
            pipeline.xrange(keys.of_format_2("news"), number, number)
        return [found[0][1][b"n"] if found else None for found in pipeline.execute()]


def _key(player: str) -> str:
    return keys.of_format_2(f"feed:{player}")
