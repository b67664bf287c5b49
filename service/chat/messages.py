"""Saying something at a table, and reading what has been said."""

import time
from collections.abc import Iterator
from functools import partial

import orjson

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.seats import require_seat
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.chat.store import KEPT, ChatStore, Message
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.store.retries import Retry
from cardshed.service.games.store.transfers import Transfers
from cardshed.service.players.store import Players
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import QUIET_SECONDS


class Chat:
    def __init__(self, redis: Client, transfers: Transfers, players: Players, hooks: Hooks) -> None:
        self.store, self.players = ChatStore(redis, transfers), players
        hooks.erase_player.append(self.store.erase)
        hooks.rename_player.append(self.store.rename)
        hooks.chat_reader = partial(_Reader, self)

    def say(self, table: Table, player: str, said: Json, retry: Retry | None) -> Json:
        seat = require_seat(table.seat_of(player))
        if said.get("text") and table.setup.is_among_strangers:
            raise Refused("forbidden", "chat-phrases-only")
        message = Message(
            clock.now(), player, table.seats[seat].name or "", seat, said.get("text"), said.get("phrase")
        )
        return _shown(*self.store.add(table.id, message, retry))

    def messages(self, table: Table, player: str | None, after: int, count: int = KEPT) -> list[Json]:
        if not may_read(table, player):
            raise Refused("not_seated", "chat-not-yours")
        found = self.store.after(table.id, after)
        speakers = self.players.many({message.player for _, message in found})
        # A ban only hides messages, so that an unban can bring them back, under the name that the table then shows.
        return [
            _shown(
                id,
                message._replace(name=member.name) if (member := table.member(message.player)) else message,
            )
            for id, message in found
            if message.player in speakers and not speakers[message.player].banned
        ][:count]


class _Reader:
    """Whether a player may read is asked each time, since they may sit down or be removed while they follow."""

    def __init__(self, chat: Chat, player: str | None) -> None:
        self._chat, self._player = chat, player
        self._last_id = self._heard = 0
        self._next_look = 0.0
        """A wake-up can be lost."""

    def is_behind(self, table: Table, heard: int) -> bool:
        return may_read(table, self._player) and (self._heard != heard or time.monotonic() >= self._next_look)

    def read(self, table: Table, heard: int) -> Iterator[bytes]:
        if may_read(table, self._player):
            self._heard, self._next_look = heard, time.monotonic() + QUIET_SECONDS
            for message in self._chat.messages(table, self._player, self._last_id):
                self._last_id = int(message["id"])
                yield b"event: chat\ndata: %b\n\n" % orjson.dumps(message)


def may_read(table: Table, player: str | None) -> bool:
    return player is not None and (player == table.host or table.seat_of(player) is not None)


def _shown(id: int, message: Message) -> Json:
    return {"id": str(id), **message._asdict(), "at": timestamp(message.at)}
