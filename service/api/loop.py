"""The event loop of an API process."""

from collections import deque
from collections.abc import Callable
from typing import Any

from gevent.libev.corecext import loop


class Loop(loop):
    """gevent's loop, safe to call from the HTTP server's threads.

    gevent's own `run_callback_threadsafe` raises libev's count of pending work while libev, without the GIL, may be
    lowering it. Under load the count drifts, and at zero the loop ends and takes the process with it.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._calls: deque[tuple[Callable[..., object], tuple[Any, ...]]] = deque()
        self._bell = self.async_()
        self._bell.start(self._schedule_calls)

    def run_callback_threadsafe(self, function: Callable[..., object], *args: Any) -> None:  # type: ignore[override]
        self._calls.append((function, args))
        self._bell.send()

    def _schedule_calls(self) -> None:
        while self._calls:
            function, args = self._calls.popleft()
            self.run_callback(function, *args)
