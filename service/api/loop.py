"""The event loop of an API process, which takes requests from the HTTP server's threads."""

from collections import deque
from collections.abc import Callable
from typing import Any

import gevent
from gevent.libev.corecext import loop
from greenlet import getcurrent, greenlet

_MAX_IDLE = 256


class Loop(loop):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._idle: list[greenlet] = []
        self._calls: deque[tuple[Callable[..., object], tuple[Any, ...]]] = deque()
        self._bell = self.async_()
        self._bell.start(self._schedule_calls)

    def run_callback_threadsafe(self, function: Callable[..., object], *args: Any) -> None:  # type: ignore[override]
        # gevent's own raises libev's count of pending work while libev, without the GIL, may be lowering it.
        # Under load that count drifts, and at zero the loop ends and takes the process with it.
        self._calls.append((function, args))
        self._bell.send()

    def _schedule_calls(self) -> None:
        while self._calls:
            function, args = self._calls.popleft()
            self.run_callback(self._hand_over if function is gevent.spawn else function, *args)

    def _hand_over(self, *call: Any) -> None:
        """Greenlets are used again, since making one and mapping its stack adds about 7% to a move."""
        (self._idle.pop() if self._idle else greenlet(self._work)).switch(list(call))

    def _work(self, call: list[Any]) -> None:
        while True:
            call[0](*call[1:])
            call.clear()  # an idle greenlet must not keep its last request
            if len(self._idle) >= _MAX_IDLE:
                return
            self._idle.append(getcurrent())
            call = gevent.get_hub().switch()
