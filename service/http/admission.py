"""Sharing an API process by address: one that sends many requests at once waits for itself, and nobody else does."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

import gevent
from cachebox import LRUCache
from gevent.event import Event

from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Rotation, give_way
from cardshed.service.outages import SLOW, DatabaseDown

MAX_RUNNING = 4
"""Of one address's requests. This also keeps it from taking all of the process's connections to Redis."""
_STUCK_SECONDS = 0.05
"""Requests that take this long are waiting for something, such as their body, and no longer count as running."""
_MAX_BURST, _BURST_GAP = 8, 0.001
"""A request that needs no Redis has ended before the next begins, so a flood of those shows only as a burst."""
_REFUSAL_SECONDS = 0.001
_MAX_DELAYED_REFUSALS = 2_000
_WRITER_SECONDS = 5
"""While the database is locked each writer takes seconds, and a longer queue would use up the address's `at_once`."""
_MAX_ADDRESSES = 10_000


@dataclass(eq=False)
class _Load:
    """What one address is doing."""

    running: set[object] = field(default_factory=set)
    queued: int = 0
    burst: int = 0
    last_ran: float = 0
    one_ended: Event = field(default_factory=Event)


class Admission:
    def __init__(self) -> None:
        self._loads: LRUCache[str, _Load] = LRUCache(_MAX_ADDRESSES)
        self._queues = Rotation()
        self._refusals = Rotation()
        self._writers = Rotation()

    def start(self, caller: Caller, request: object) -> None:
        """At once, unless the address is busy. Then its players take turns, whenever the process is idle."""
        load = self._loads.get(caller.address) or self._loads.setdefault(caller.address, _Load())
        load.burst = load.burst + 1 if time.monotonic() - load.last_ran < _BURST_GAP else 0
        if load.queued or len(load.running) >= MAX_RUNNING or load.burst >= _MAX_BURST:
            self._queue(caller, load)
        load.running.add(request)
        load.last_ran = time.monotonic()

    def stop(self, address: str, request: object) -> None:
        """The request has ended, or goes on to wait."""
        if (load := self._loads.get(address)) and request in load.running:
            load.running.remove(request)
            load.last_ran = time.monotonic()
            load.one_ended.set()

    def delay_refusal(self, address: str) -> None:
        """Space out an address's refusals, or a client that asks again at once would keep the process busy.

        Each takes memory while it waits, so beyond some number they are sent at once.
        """
        if self._refusals.length(address) < _MAX_DELAYED_REFUSALS:
            with self._refusals.first_in(address):
                gevent.sleep(_REFUSAL_SECONDS)

    @contextmanager
    def one_writer(self, address: str) -> Iterator[None]:
        """The database has one write lock. An address that asked for it many times at once would crowd others out."""
        with ExitStack() as first:
            with gevent.Timeout(_WRITER_SECONDS, DatabaseDown(SLOW)):
                first.enter_context(self._writers.first_in(address))
            yield

    def _queue(self, caller: Caller, load: _Load) -> None:
        load.queued += 1
        try:
            with self._queues.first_in(caller), self._queues.first_in(caller.address):
                if len(load.running) >= MAX_RUNNING:
                    load.one_ended.clear()
                    if not load.one_ended.wait(_STUCK_SECONDS):
                        load.running.clear()
                give_way()
        finally:
            load.queued -= 1
