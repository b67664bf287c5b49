"""The chat in one stream of a game."""

import time
from collections.abc import Iterator

import orjson

from domain.table.state import Table
from service.live.channel import QUIET_SECONDS, Channel
from service.people import chat
from service.services import Services


class ChatReader:
    """Whether a player may read is asked each time, since they may sit down or be removed while they follow."""

    def __init__(self, services: Services, channel: Channel, player: str | None) -> None:
        self._services = services
        self._channel = channel
        self._player = player
        self._last_id = self._heard = 0
        self._next_look = 0.0
        """A wake-up can be lost."""

    def is_behind(self, table: Table) -> bool:
        return chat.may_read(table, self._player) and (
            self._heard != self._channel.chat_heard or time.monotonic() >= self._next_look
        )

    def read(self, table: Table) -> Iterator[bytes]:
        if chat.may_read(table, self._player):
            self._heard, self._next_look = self._channel.chat_heard, time.monotonic() + QUIET_SECONDS
            for message in chat.messages(self._services, table, self._player, self._last_id):
                self._last_id = int(message["id"])
                yield b"event: chat\ndata: %b\n\n" % orjson.dumps(message)
