"""A task's fault is logged without its text, which could quote cards, and harms no other task."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cardshed.service.logs import log
from cardshed.service.redis.connection import UNAVAILABLE
from cardshed.service.redis.outages import cause_of


@contextmanager
def on_fault(give_up: Callable[[], None] = lambda: None, **about: str) -> Iterator[None]:
    """Work that Redis interrupts is not given up, since it is offered again."""
    try:
        yield
    except UNAVAILABLE as error:
        log(logging.WARNING, "a task was interrupted", None, cause=cause_of(error, None), **about)
    except Exception as error:
        log(logging.ERROR, "a task failed", error, **about)
        with suppress(*UNAVAILABLE):
            give_up()
