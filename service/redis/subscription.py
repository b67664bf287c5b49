"""An API process's one subscription to wake-ups. It has only the channels that someone there wants."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from time import monotonic
from typing import Any

import gevent
from gevent.event import Event
from redis import TimeoutError

from cardshed.service.redis import keys
from cardshed.service.redis.wake_ups import WakeUp, WakeUps

_PING_SECONDS = 5
"""This often, too, the channels that nobody wants are dropped. So one wait after another needs no new subscription."""
_CONFIRM_SECONDS = 0.5
_MAX_BURST_BYTES, _OVERHEAD = 32_000, 500
"""Well short of what fills a socket, where each message takes more room than its text."""


class _Backlog:
    """Redis syncs to disk before it writes to a client, except to one for which it had no room last time.

    Such a client first reads a great deal without a pause. It has caught up when Redis answers its next ping.
    """

    def __init__(self) -> None:
        self.is_possible = self.needs_ping = False
        self._burst, self._read_at = 0, 0.0

    def note(self, message: dict[str, Any]) -> None:
        now = gevent.get_hub().loop.now()  # it stands still until this greenlet waits
        if now != self._read_at:
            self._burst, self._read_at = 0, now
        self._burst += _OVERHEAD + (len(message["data"]) if message["type"] == "message" else 0)
        self.needs_ping |= self._burst > _MAX_BURST_BYTES
        self.is_possible = self._burst > _MAX_BURST_BYTES or (self.is_possible and message["type"] != "pong")


class Subscription:
    def __init__(self, wake_ups: WakeUps) -> None:
        self._wake_ups = wake_ups
        self._wanted: Counter[str] = Counter()
        self._confirmed: dict[str, Event] = {}
        """For each channel that the present connection has, or is about to ask for."""
        self._new: list[str] = []
        self._has_new = Event()
        self._is_connected = self._has_answered = False

    @contextmanager
    def to(self, id: str) -> Iterator[None]:
        """Hear of a game or a player from now on. If Redis is away, nothing is heard until it is back."""
        channel = self._wake_ups.channel(id)
        self._wanted[channel] += 1
        try:
            if self._is_connected:
                (self._confirmed.get(channel) or self._ask_for(channel)).wait(_CONFIRM_SECONDS)
            yield
        finally:
            self._wanted[channel] -= 1
            if not self._wanted[channel]:
                del self._wanted[channel]

    def listen(self) -> Iterator[WakeUp | None]:
        """None once subscribed, then what other processes send. Raises when the connection is lost."""
        with self._wake_ups.redis.pubsub() as pubsub, closing(self):
            pubsub.subscribe(keys.WAKE_UPS)
            self._is_connected = True
            for channel in self._wanted:
                self._ask_for(channel)
            last = self._new[-1] if self._new else keys.WAKE_UPS
            sender = gevent.spawn(self._send, pubsub, backlog := _Backlog())
            try:
                for message in pubsub.listen():
                    self._has_answered = True
                    backlog.note(message)
                    if backlog.needs_ping:
                        self._has_new.set()
                    if message["type"] == "message" and (wake_up := self._wake_ups.read(message["data"])):
                        yield wake_up._replace(entries=()) if backlog.is_possible else wake_up
                    elif message["type"] == "subscribe":
                        if confirmed := self._confirmed.get(channel := message["channel"].decode()):
                            confirmed.set()
                        if channel == last:
                            last = ""
                            yield None
            finally:
                sender.kill()

    def close(self) -> None:
        self._is_connected, self._new = False, []
        while self._confirmed:
            self._confirmed.popitem()[1].set()

    def _ask_for(self, channel: str) -> Event:
        self._new.append(channel)
        self._has_new.set()
        return self._confirmed.setdefault(channel, Event())

    def _send(self, pubsub: Any, backlog: _Backlog) -> None:
        """Only this greenlet writes to the connection, so that commands do not mix."""
        self._has_answered, next_ping = True, monotonic() + _PING_SECONDS
        try:
            while True:
                self._has_new.wait(max(0, next_ping - monotonic()))
                self._has_new.clear()
                if new := self._new:
                    self._new = []
                    pubsub.subscribe(*new)
                if backlog.needs_ping:  # a busy process can least afford to read for long
                    backlog.needs_ping = False
                    pubsub.ping()
                if monotonic() >= next_ping:
                    self._drop_unwanted_and_ping(pubsub)
                    next_ping = monotonic() + _PING_SECONDS
        except Exception:
            # This fails the listener's read. An error thrown at it could land after it has met its own.
            pubsub.connection.disconnect()

    def _drop_unwanted_and_ping(self, pubsub: Any) -> None:
        if not self._has_answered:
            raise TimeoutError("Redis does not answer")
        self._has_answered = False
        if unwanted := self._confirmed.keys() - self._wanted.keys() - {*self._new}:
            for channel in unwanted:
                del self._confirmed[channel]
            pubsub.unsubscribe(*unwanted)
        pubsub.ping()
