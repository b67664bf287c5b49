"""A job's fault is logged without its text, which could quote cards, and harms no other job."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cardshed.service.logs import log
from cardshed.service.outages import UNAVAILABLE, cause_of


class JobFailed(Exception):
    """For RQ, which stores a failure's text. Its cause has been logged."""


@contextmanager
def on_fault(give_up: Callable[[], None] = lambda: None, **about: str) -> Iterator[None]:
    """Work that Redis interrupts is not given up, since it is queued again."""
    try:
        yield
    except JobFailed:
        raise
    except UNAVAILABLE as error:
        log(logging.WARNING, "a job was interrupted", None, cause=cause_of(error, None), **about)
    except Exception as error:
        log(logging.ERROR, "a job failed", error, **about)
        with suppress(*UNAVAILABLE):
            give_up()
        raise JobFailed(type(error).__name__) from None
