"""One game's latest steps, read once for all its followers in this process."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from itertools import starmap

import gevent
from gevent.event import Event

from cardshed.domain.events import Entry
from cardshed.domain.table.state import Table
from cardshed.service.games.commands import Step
from cardshed.service.games.live.update import Update
from cardshed.service.games.store.codec import stored_at
from cardshed.service.games.store.streams import Head, Rewritten, Streams, steps_after
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.wake_ups import QUIET_SECONDS, WakeUp, fingerprint

KEEP_ALIVE = b": still here\n\n"
_KEPT = 8
"""More are kept for a second: bots store many moves at once, and a follower should still get each by itself."""
_MAX_KEPT_BYTES = 2_000_000
_RECENT_EVENTS = 50
_BOTS = Caller(None, "bots")
"""Tables of bots alone move without pause, so following them is heavy work. They share one caller's turns."""


class Channel:
    """Followers pull from it at their own pace. One that falls behind the kept steps reads the store instead."""

    def __init__(self, streams: Streams, shares: Shares, head: Head) -> None:
        self.followers = 0
        self.closed = False
        self.chat_heard = 0
        """How many times the chat was said to have changed."""
        self._streams = streams
        self._shares = shares
        self._head = head
        self.version = head.table.version
        self._updates: OrderedDict[int, Update] = OrderedDict()
        self._kept_bytes = 0
        self._changed = Event()
        self._poked = Event()
        self._poked.set()  # a wake-up may have come while the head was being read
        gevent.spawn(self._keep_up)

    @property
    def table(self) -> Table:
        return self._head.table

    def update_after(self, version: int) -> Update | None:
        return self._updates.get(version)

    def is_recent(self, update: Update) -> bool:
        return self.version - update.after <= _RECENT_EVENTS

    def wait(self, timeout: float | None = None) -> None:
        """Until there is news, the channel has been quiet for a while, or it closes."""
        if not self.closed:
            self._changed.wait(timeout)

    def wait_until(self, condition: Callable[[], bool], timeout: float) -> None:
        end = time.monotonic() + timeout
        while not (self.closed or condition()) and (left := end - time.monotonic()) > 0:
            self.wait(left)

    def offer(self, step: Step, head: Head) -> None:
        """Take a step straight from this process's own append."""
        assert step.entry
        update = Update(step, step.entry, len(head.payload))
        if update.after != self.version:
            self.poke(step.table.version)
            return
        self._head, self.version = head, head.table.version
        updates = self._updates
        if updates:
            step.follow(next(reversed(updates.values())).step)
        updates[update.after] = update
        self._kept_bytes += update.size
        while self._kept_bytes > _MAX_KEPT_BYTES or (
            len(updates) > _KEPT and next(iter(updates.values())).made < update.made - 1
        ):
            self._kept_bytes -= updates.popitem(last=False)[1].size
        self._wake_followers()

    def hear(self, wake_up: WakeUp) -> None:
        """Take the steps that a wake-up carries, if they go on from here. Otherwise the store is read."""
        if wake_up.entries and self.table.people and wake_up.after == fingerprint(*self._head.end):
            with suppress(Exception):  # the read will meet the same fault, and report it
                self._take(steps_after(self._head, starmap(stored_at, wake_up.entries)))
        self.poke(wake_up.version)

    def hear_chat(self) -> None:
        self.chat_heard += 1
        self._wake_followers()

    def poke(self, version: int | None = None) -> None:
        if version is None or version > self.version:
            self._poked.set()

    def close(self) -> None:
        self.closed = True
        self._poked.set()
        self._wake_followers()

    def _wake_followers(self) -> None:
        changed, self._changed = self._changed, Event()
        changed.set()

    def _keep_up(self) -> None:
        while not self.closed:
            version = self.version
            self._poked.wait(QUIET_SECONDS)
            poked = self._poked.is_set()  # the wait says no if its time ran out just as the poke came
            self._poked.clear()
            if not self.closed and (poked or version == self.version):
                with nullcontext() if self.table.people else self._shares.turn(_BOTS):
                    self._look()
                if not poked:
                    self._wake_followers()

    def _look(self) -> None:
        try:
            news = self._streams.news(self._head)
        except UNAVAILABLE:
            return
        except Exception as error:
            if not isinstance(error, Rewritten):
                log(logging.ERROR, "a game cannot be followed", error, game=self.table.id)
            self.close()
            return
        self._take(news)
        if len(news) > _KEPT:
            self.poke()

    def _take(self, news: Sequence[tuple[Entry, Head]]) -> None:
        for entry, head in news:
            self.offer(Step(head.table, entry), head)
        if news:
            self._streams.remember(self._head)
