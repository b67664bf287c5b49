"""The search behind `hard`, `expert`, hints and reviews.

Importing this package costs nothing. Most of its modules need numba, so they are imported after `prepare`.
"""

from threading import Event, Lock

_preparing = Lock()
_ready = Event()


def prepare() -> None:
    """Compile the search, or load it from the cache. Blocks until it is ready."""
    with _preparing:
        if not _ready.is_set():
            from cardshed.workers.bots.search.warm_up import warm_up

            warm_up()
            _ready.set()


def is_ready() -> bool:
    return _ready.is_set()
