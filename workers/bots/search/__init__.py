"""The search behind `hard`, `expert`, hints and reviews.

Importing this package costs nothing. Its modules need numba, so they are imported after `prepare`.
"""

from threading import Event, Lock
from typing import NamedTuple

_preparing = Lock()
_ready = Event()


class Manner(NamedTuple):
    """How moves are played out."""

    by_network: bool = False
    """Whether the network chooses the moves, and not the tables alone."""
    horizon: int = 1 << 30
    """The network's decisions, after which the critic judges the rest of the round."""
    plays_on_as_greedy: bool = False
    """Whether the seat reckons on making its own later moves as `greedy` would."""
    with_bonus: bool = True
    """Whether first place counts for more than its points, as it does to a bot."""


class Settings(NamedTuple):
    """How a level searches."""

    seconds: float
    """The longest that it thinks, once it is past its floor."""
    floor: int
    """The work, in moves listed and made, before which only a decided race ends the search."""
    tolerance: float
    """A difference in points too small to think on about, between two players."""
    manner: Manner


LIKE_GREEDY = Manner(plays_on_as_greedy=True)
BY_NETWORK = Manner(by_network=True, horizon=12)


def prepare() -> None:
    """Compile the search, or load it from the cache. Blocks until it is ready."""
    with _preparing:
        if not _ready.is_set():
            from cardshed.workers.bots.search.warm_up import warm_up

            warm_up()
            _ready.set()


def is_ready() -> bool:
    return _ready.is_set()
