"""Doing something at a set moment, while the worker goes on with other jobs. One timer serves all held moves."""

import sched
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event

_WAITED_FOR = 1.0
"""A worker that is stopping waits for delays up to this many seconds. The sweeper makes up for the rest."""
_timers, _changed = sched.scheduler(), Event()
_threads = ThreadPoolExecutor(32)
"""Moves that are stored at the same time share a sync to disk."""


def after(seconds: float, action: Callable[[], None]) -> None:
    _timers.enter(seconds, 0, _threads.submit, (action,))
    _changed.set()


def keep_time() -> None:
    while True:
        _changed.wait(_timers.run(blocking=False))
        _changed.clear()


def finish() -> None:
    end = time.monotonic() + _WAITED_FOR
    while any(timer.time <= end for timer in _timers.queue):
        time.sleep(0.01)
