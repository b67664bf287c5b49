"""The chat in one stream of a game."""

import time
from collections.abc import Iterator

import orjson

from cardshed.domain.table.state import Table
from cardshed.service.chat import messages
from cardshed.service.games.live.channel import QUIET_SECONDS, Channel
from cardshed.service.wiring import Services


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
        return messages.may_read(table, self._player) and (
            self._heard != self._channel.chat_heard or time.monotonic() >= self._next_look
        )

    def read(self, table: Table) -> Iterator[bytes]:
        if messages.may_read(table, self._player):
            self._heard, self._next_look = self._channel.chat_heard, time.monotonic() + QUIET_SECONDS
            for message in messages.messages(self._services, table, self._player, self._last_id):
                self._last_id = int(message["id"])
                yield b"event: chat\ndata: %b\n\n" % orjson.dumps(message)
