"""Doing something after a delay, while the worker goes on with other tasks."""

import threading
from collections.abc import Callable

_WAITED_FOR = 1.0
"""A worker that is stopping waits for delays up to this many seconds. The sweeper makes up for the rest."""
SEARCH_PAUSE = 0.25
"""How soon a task that needs the search looks again whether it is compiled."""


def after(seconds: float, action: Callable[[], None]) -> None:
    timer = threading.Timer(seconds, action)
    timer.daemon = seconds > _WAITED_FOR
    timer.start()
