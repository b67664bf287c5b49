"""One game's latest steps, read once for all its followers in this process."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import nullcontext

import gevent
import orjson
from gevent.event import Event

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.sight import SPECTATOR
from cardshed.domain.table.show import show_entry, sight_of
from cardshed.domain.table.state import Table
from cardshed.service.games.commands import Step
from cardshed.service.games.store.streams import Head, Rewritten, Streams
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.wake_ups import QUIET_SECONDS

KEEP_ALIVE = b": still here\n\n"
_KEPT = 8
"""More are kept for a second: bots store many moves at once, and a follower should still get each by itself."""
_MAX_KEPT_BYTES = 2_000_000
_RECENT_EVENTS = 50
_BOTS = Caller(None, "bots")
"""Tables of bots alone move without pause, so following them is heavy work. They share one caller's turns."""


def message(events: Sequence[object], view: Json) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (view["version"], orjson.dumps({"events": events, "view": view}))


class Update:
    """A step as a message. What its viewers share is built once."""

    def __init__(self, step: Step, entry: Entry, stored: int) -> None:
        self.step = step
        self.size = 3_000 + 10 * stored + 200 * len(step.table.roster)
        """About how many bytes it holds, once its views and its message have been made."""
        self.after = entry.version - len(entry.events)
        self.made = time.monotonic()
        self._entry = entry
        self._is_private = not step.table.ruleset.private_events.isdisjoint(map(type, entry.events))
        self._public_events = show_entry(step.table.ruleset, entry, SPECTATOR)
        # Someone who is absent at the end may still ask for a rematch.
        absent = [seat.held_for for seat in step.table.seats] if step.table.is_over else ()
        self._insiders = {*step.table.people, step.table.host, *absent} - {None}
        self._for_spectators = b""

    def message(self, player: str | None) -> bytes:
        if player in self._insiders:
            return self._encode(player)
        self._for_spectators = self._for_spectators or self._encode(None)
        return self._for_spectators

    def _encode(self, player: str | None) -> bytes:
        table, events = self.step.table, self._public_events
        if self._is_private:
            events = show_entry(table.ruleset, self._entry, sight_of(table, player))
        return message(events, self.step.view(player))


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
        updates[update.after] = update
        self._kept_bytes += update.size
        while self._kept_bytes > _MAX_KEPT_BYTES or (
            len(updates) > _KEPT and next(iter(updates.values())).made < update.made - 1
        ):
            self._kept_bytes -= updates.popitem(last=False)[1].size
        self._wake_followers()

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
        for entry, head in news:
            self.offer(Step(head.table, entry), head)
        if news:
            self._streams.remember(self._head)
        if len(news) > _KEPT:
            self.poke()
