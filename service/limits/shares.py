"""Sharing an API process among those who ask for heavy work: long histories, replay files and checks.

Such work is done in short slices, one at a time, and only when no other request is ready to run.
"""

import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from typing import TypeVar

import gevent
from gevent.event import Event
from gevent.monkey import get_original

from cardshed.service.limits import Caller

SLICE_SECONDS = 0.001
_LONGEST_DEFERRAL = 0.01
"""A process that is never idle still gets on with heavy work."""
_STUCK_SECONDS = 0.1
"""A slice that takes this long is waiting for a store, and from then on holds up only its own caller."""
_sleep = get_original("time", "sleep")
_FEW = 20
T = TypeVar("T")


def give_way() -> None:
    """Let every request that is ready to run go first."""
    # The HTTP server's thread needs the GIL to bring new requests, and would wait 5 ms for it.
    _sleep(0.000_1)
    with gevent.Timeout(_LONGEST_DEFERRAL, False):
        gevent.idle(priority=-1)  # after a batch of appends, which also waits for an idle moment


class Rotation:
    """One at a time: addresses take turns, and so do the players at an address, however much each asks for."""

    def __init__(self) -> None:
        self._queues: dict[object, deque[Event]] = {}

    @contextmanager
    def turn(self, caller: Caller) -> Iterator[None]:
        with self.first_in(caller), self.first_in(caller.address), self.first_in(None):
            yield

    def length(self, name: object) -> int:
        return len(self._queues.get(name, ()))

    @contextmanager
    def first_in(self, name: object) -> Iterator[None]:
        queue, called = self._queues.setdefault(name, deque()), Event()
        queue.append(called)
        try:
            if queue[0] is not called:
                called.wait()
            yield
        finally:
            queue.remove(called)
            if queue:
                queue[0].set()
            else:
                del self._queues[name]


class Shares:
    def __init__(self) -> None:
        self._slices = Rotation()
        self.child_process = Rotation()
        """For work that is too large to be cut in slices."""
        self._whole = Rotation()

    def one_at_a_time(self, caller: Caller, job: object = None) -> AbstractContextManager[None]:
        """For work that is held in memory until all of it is done. A caller's other requests for that job wait."""
        return self._whole.first_in((caller, job))

    @contextmanager
    def turn(self, caller: Caller) -> Iterator[None]:
        with self._slices.first_in(caller), ExitStack() as shared:
            for name in (caller.address, None):
                shared.enter_context(self._slices.first_in(name))
            give_way()
            with closing(gevent.get_hub().loop.timer(_STUCK_SECONDS)) as stuck:
                stuck.start(shared.close, update=True)
                yield

    def in_turns(self, caller: Caller, steps: Iterable[T]) -> Iterator[T]:
        """The steps, made a slice at a time. No turn is held while the caller uses them, however slowly."""
        steps, done = iter(steps), False
        while not done:
            made = []
            with self.turn(caller):
                end = time.perf_counter() + SLICE_SECONDS
                for step in steps:
                    made.append(step)
                    if time.perf_counter() > end:
                        break
                else:
                    done = True
            yield from made


def few_at_a_time(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each few cost a trip to Redis, and should fit in about one slice of heavy work."""
    return (items[start : start + _FEW] for start in range(0, len(items), _FEW))
