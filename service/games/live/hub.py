"""Who follows what in this process. One subscription to Redis wakes them all."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import gevent
from gevent.event import Event

from cardshed.service.games.commands import Step
from cardshed.service.games.live.channel import Channel
from cardshed.service.games.store.streams import Head, Streams
from cardshed.service.limits.shares import Shares
from cardshed.service.logs import log
from cardshed.service.players.store import Players
from cardshed.service.redis.subscription import Subscription
from cardshed.service.redis.wake_ups import CHAT, PLAYER, TOURNAMENT, WakeUp, WakeUps


class Inbox:
    """The games that may have come to await a player. A club's feed and a tournament have inboxes too."""

    def __init__(self) -> None:
        self.ids: set[str] = set()
        self.filled = Event()

    def wait(self, seconds: float) -> None:
        self.filled.wait(seconds)
        self.filled.clear()


class Hub:
    def __init__(self, streams: Streams, wake_ups: WakeUps, players: Players, shares: Shares) -> None:
        self.closed = False
        self.open_streams: set[object] = set()
        self._streams, self._wake_ups, self._players = streams, wake_ups, players
        self._shares = shares
        self._subscription = Subscription(wake_ups)
        self._channels: dict[str, Channel] = {}
        self._inboxes: dict[str, list[Inbox]] = {}

    @contextmanager
    def channel(self, id: str) -> Iterator[Channel]:
        with self._subscription.to(id):
            channel = self._open_channel(id)
            channel.followers += 1
            try:
                yield channel
            finally:
                channel.followers -= 1
                if not channel.followers:
                    channel.close()
                    if self._channels.get(id) is channel:
                        del self._channels[id]

    @contextmanager
    def turns(self, player: str) -> Iterator[Inbox]:
        """An inbox that also hears of each game that comes to await the player."""
        with self._subscription.to(player), self.inbox(player) as inbox:
            yield inbox

    @contextmanager
    def inbox(self, player: str) -> Iterator[Inbox]:
        inbox = Inbox()
        self._inboxes.setdefault(player, []).append(inbox)
        try:
            yield inbox
        finally:
            self._inboxes[player].remove(inbox)
            if not self._inboxes[player]:
                del self._inboxes[player]

    def on_append(self, step: Step, head: Head) -> None:
        if channel := self._channels.get(step.table.id):
            channel.offer(step, head)
        if self._inboxes:
            self._tell(step.table.expected, step.table.id)

    def on_chat(self, id: str) -> None:
        self._on_wake_up(WakeUp(CHAT, id))
        self._wake_ups.announce(WakeUp(CHAT, id))

    def listen(self) -> None:
        while not self.closed:
            try:
                for wake_up in self._subscription.listen():
                    self._on_wake_up(wake_up)
            except Exception as error:
                log(logging.WARNING, "lost the connection to Redis", cause=type(error).__name__)
                gevent.sleep(0.5)

    def close(self) -> None:
        """End every stream and wait, so that the process can stop."""
        self.closed = True
        for channel in self._channels.values():
            channel.close()
        for inboxes in self._inboxes.values():
            for inbox in inboxes:
                inbox.filled.set()

    def _open_channel(self, id: str) -> Channel:
        if id not in self._channels or self._channels[id].closed:
            head = self._streams.head(id)
            if id not in self._channels or self._channels[id].closed:  # someone else may have been quicker
                self._channels[id] = Channel(self._streams, self._shares, head)
        if self.closed:
            self._channels[id].close()
        return self._channels[id]

    def _on_wake_up(self, wake_up: WakeUp | None) -> None:
        if wake_up is None:
            for channel in self._channels.values():
                channel.poke()
        elif wake_up.subject == PLAYER:
            self._players.cache.forget(wake_up.id)
        elif wake_up.subject == CHAT:
            if followed := self._channels.get(wake_up.id):
                followed.hear_chat()
        elif wake_up.subject == TOURNAMENT:
            self._tell(wake_up.awaited)
        else:
            if followed := self._channels.get(wake_up.id):
                followed.hear(wake_up)
            self._tell(wake_up.awaited, wake_up.id)

    def _tell(self, players: Iterable[str], *games: str) -> None:
        for player in players:
            for inbox in self._inboxes.get(player, ()):
                inbox.ids.update(games)
                inbox.filled.set()
