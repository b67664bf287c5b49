"""Each player's feed. News is stored once, and a feed's items refer to it. A `game_id` may be a tournament's.

A cursor counts a player's items, also those that are no longer kept. So a reader is told when it has missed one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgpack
from more_itertools import chunked, unique_everseen
from sqlalchemy import BigInteger, LargeBinary, SmallInteger, and_, bindparam, delete, func, select, update

from cardshed.domain.refusals import Refused
from cardshed.service.database.connection import Database, Transaction
from cardshed.service.database.tables import IDS, declare, key, value
from cardshed.service.games.store.outbox import FeedEntry
from cardshed.service.games.summary import TYPES, News, Summary, Wait, read_summary
from cardshed.service.settings import DAY

KEPT_DAYS = 7
KEPT = KEPT_DAYS * DAY * 1_000
_PLAYERS_AT_ONCE = 5_000
"""A few large tournaments have more entrants than a statement may have values."""
NEWS = declare(
    "news",
    key("game_id"),
    key("version", BigInteger),
    value("at", BigInteger, index=True),
    value("news", LargeBinary),
)
ITEMS = declare(
    "feed_items",
    key("player"),
    key("position", BigInteger),
    value("at", BigInteger, index=True),
    value("game_id"),
    value("version", BigInteger),
    value("type", SmallInteger),
)
FEEDS = declare("feeds", key("player"), value("length", BigInteger))
_LENGTHS = select(FEEDS).where(FEEDS.c.player.in_(IDS))
_TOLD = select(NEWS.c.game_id, NEWS.c.version).where(NEWS.c.game_id.in_(IDS))
_PAGE = (
    select(ITEMS.c.position, ITEMS.c.type, NEWS.c.news)
    .join(NEWS, and_(NEWS.c.game_id == ITEMS.c.game_id, NEWS.c.version == ITEMS.c.version))
    .where(ITEMS.c.player == bindparam("player"), ITEMS.c.position >= bindparam("cursor"))
    # The sum keeps the planner off the index of times, which would lead through everyone's items.
    .where(ITEMS.c.at + 0 >= bindparam("since", type_=BigInteger))
    .order_by(ITEMS.c.position)
    .limit(bindparam("count"))
)


class Page(NamedTuple):
    news: list[News]
    cursor: int
    """The one to go on from."""


class PlayerFeeds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, player: str, cursor: int | None, limit: int, now: int) -> Page:
        """The items after a cursor, or the oldest that are kept."""
        length = next((row.length for row in self._database.read(_LENGTHS, ids=[player])), 0)
        rows = self._database.read(_PAGE, player=player, cursor=cursor or 0, since=now - KEPT, count=limit)
        if cursor is not None and cursor != (rows[0].position if rows else length):
            raise bad_cursor(cursor, length)
        return Page([unpacked(row.type, row.news) for row in rows], rows[-1].position + 1 if rows else length)

    def erase(self, player: str) -> None:
        with self._database.writing() as transaction:
            for table in (ITEMS, FEEDS):
                transaction.run(delete(table).where(table.c.player == player))

    def recount(self) -> None:
        """A restore can bring items that lie beyond the end of a stored feed."""
        end = select(func.max(ITEMS.c.position) + 1).where(ITEMS.c.player == FEEDS.c.player).scalar_subquery()
        with self._database.writing() as transaction:
            transaction.run(update(FEEDS).where(FEEDS.c.length < end).values(length=end))


def add(transaction: Transaction, entries: Sequence[FeedEntry], now: int) -> list[FeedEntry]:
    """Returns those that had not been added before."""
    told = set(map(tuple, transaction.read(_TOLD, ids=list({entry.summary.subject for entry in entries}))))
    fresh = [entry for entry in unique_everseen(entries, _key) if _key(entry) not in told]
    players = list({player for entry in fresh for player in entry.audience})
    lengths = dict.fromkeys(players, 0) | {
        row.player: row.length
        for some in chunked(players, _PLAYERS_AT_ONCE)
        for row in transaction.read(_LENGTHS, ids=some)
    }
    news, items = [], []
    for entry in fresh:
        (id, version), wait = _key(entry), _wait(entry)
        about = {"game_id": id, "version": version, "at": now}
        # A wait can outlast its items, and its news is what keeps it from being told again.
        kept_from = max(now, wait.deadline) if wait else now
        news.append(about | {"at": kept_from, "news": msgpack.packb([entry.summary, *entry.outcome])})
        for player in entry.audience:
            for type in entry.types:
                items.append(
                    about | {"player": player, "position": lengths[player], "type": TYPES.index(type)}
                )
                lengths[player] += 1
    transaction.add(NEWS, news)
    transaction.add(ITEMS, items)
    transaction.put(FEEDS, [{"player": player, "length": length} for player, length in lengths.items()])
    _drop_old(transaction, now - KEPT, most=100 + 2 * len(items))
    return fresh


def bad_cursor(cursor: int, length: int) -> Refused:
    """One code for both, since the reader has to start again either way."""
    return Refused("cursor_expired", "feed-cursor-unknown" if cursor > length else "feed-cursor-expired")


def unpacked(type: int, news: bytes) -> News:
    summary, *outcome = msgpack.unpackb(news, use_list=False)
    return News(TYPES[type], read_summary(TYPES[type], summary), *outcome)


def _key(entry: FeedEntry) -> tuple[str, int]:
    """A wait has no version of its own, and can span several. Its start, negated, is like no game's version."""
    wait = _wait(entry)
    return entry.summary.subject, -wait.began if wait else entry.summary.version


def _wait(entry: FeedEntry) -> Wait | None:
    return entry.summary.wait if isinstance(entry.summary, Summary) else None


def _drop_old(transaction: Transaction, before: int, most: int) -> None:
    """A few more than were added, so that it keeps up and yet never takes long."""
    for table in (ITEMS, NEWS):
        oldest = select(table.c.at).where(table.c.at < before).order_by(table.c.at).limit(most)
        if rows := transaction.read(oldest):
            transaction.run(delete(table).where(table.c.at <= rows[-1].at))
