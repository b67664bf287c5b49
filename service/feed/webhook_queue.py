"""The webhooks that are yet to be delivered. Only the oldest of each game is ever due, which keeps their order."""

from collections.abc import Sequence
from typing import NamedTuple

import msgpack
from sqlalchemy import BigInteger, ColumnElement, LargeBinary, and_, delete, func, select, update

from cardshed.service.database import facts
from cardshed.service.database.connection import Database, Transaction
from cardshed.service.database.tables import declare, key, value
from cardshed.service.games.summary import TYPES, News

WEBHOOKS = declare(
    "webhooks",
    key("game_id"),
    key("place", BigInteger),
    value("due", BigInteger, nullable=True, index=True),
    value("message", LargeBinary),
    large_rows=True,
)
_MAX_TYPES = 16
_PAUSED_UNTIL = "webhooks-paused-until"


class Message(NamedTuple):
    news: News
    metadata: str | None
    queued_at: int

    @classmethod
    def unpack(cls, packed: bytes) -> "Message":
        news, *rest = msgpack.unpackb(packed)
        return cls(News.unpack(news), *rest)

    @property
    def place(self) -> int:
        """Among those of its game."""
        return self.news.summary.version * _MAX_TYPES + TYPES.index(self.news.type)


class WebhookQueue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(self, now: int, until: int, most: int) -> list[Message]:
        """The messages that are due. They come due again at `until`, unless they are settled."""
        with self._database.writing() as transaction:
            messages = _due(transaction, now, most)
            for message in messages:
                transaction.run(update(WEBHOOKS).where(_is(message)).values(due=until))
        return messages

    def settle(self, retries: Sequence[tuple[Message, int | None]], now: int) -> None:
        """Put each message off until a time or, without one, remove it."""
        with self._database.writing() as transaction:
            for message, until in retries:
                change = update(WEBHOOKS).values(due=until) if until else delete(WEBHOOKS)
                transaction.run(change.where(_is(message)))
                _start_oldest(transaction, message.news.summary.subject, now)

    def pause(self, until: int) -> None:
        """Hand out nothing for a while, to any worker."""
        with self._database.writing() as transaction:
            facts.write(transaction, _PAUSED_UNTIL, str(until))

    def is_any_due(self, now: int) -> bool:
        return bool(_due(self._database, now, 1))


def add(transaction: Transaction, messages: Sequence[Message], now: int) -> None:
    rows = [
        {
            "game_id": one.news.summary.subject,
            "place": one.place,
            "message": msgpack.packb([one.news.pack(), *one[1:]]),
        }
        for one in messages
    ]
    transaction.add(WEBHOOKS, rows)
    for id in {message.news.summary.subject for message in messages}:
        _start_oldest(transaction, id, now)


def _due(source: Database | Transaction, now: int, most: int) -> list[Message]:
    rows = source.read(
        select(WEBHOOKS.c.message).where(WEBHOOKS.c.due <= now).order_by(WEBHOOKS.c.due).limit(most)
    )
    is_paused = rows and int(facts.read(source, _PAUSED_UNTIL) or 0) > now
    return [] if is_paused else [Message.unpack(row.message) for row in rows]


def _start_oldest(transaction: Transaction, id: str, now: int) -> None:
    of_game = WEBHOOKS.c.game_id == id
    oldest = select(func.min(WEBHOOKS.c.place)).where(of_game).correlate(None).scalar_subquery()
    transaction.run(
        update(WEBHOOKS).where(of_game, WEBHOOKS.c.place == oldest, WEBHOOKS.c.due.is_(None)).values(due=now)
    )


def _is(message: Message) -> ColumnElement[bool]:
    return and_(WEBHOOKS.c.game_id == message.news.summary.subject, WEBHOOKS.c.place == message.place)
