"""The search behind `hard`, `expert`, hints and reviews.

Importing this package costs nothing. Its modules need numba, so they are imported after `prepare`.
"""

from threading import Event, Lock
from typing import NamedTuple

_preparing = Lock()
_ready = Event()


class Thought(NamedTuple):
    """How a level searches."""

    seconds: float
    """The longest that it thinks."""
    tolerance: float
    """A difference in points too small to think on about, between two players."""
    plain: bool
    """Whether it reckons on making its own later moves as `greedy` would, and not by the trained policy."""


def prepare() -> None:
    """Compile the search, or load it from the cache. Blocks until it is ready."""
    with _preparing:
        if not _ready.is_set():
            from workers.search.position import warm_up

            warm_up()
            _ready.set()


def is_ready() -> bool:
    return _ready.is_set()
