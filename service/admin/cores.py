"""Going through many games on all the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services

PAGE = 100
T = TypeVar("T")
_services: Services
"""A child's own."""


def map_pages(
    services: Services, work: Callable[[Services, list[str]], T], pages: Iterable[list[str]], processes: int
) -> Iterator[T]:
    """What `work` makes of each page of ids, in their order. The first two are done here, and may be all."""
    pages = iter(pages)
    yield from (work(services, page) for page in islice(pages, 2 if processes > 1 else None))
    waiting: deque[Future[T]] = deque()
    # Not forked, since a SQLite connection must not cross a fork. No child starts before there is a page for it.
    with ProcessPoolExecutor(
        processes, multiprocessing.get_context("spawn"), _start, (services.settings,)
    ) as pool:
        for page in pages:
            with _ctrl_c_held_back():
                waiting.append(pool.submit(_do, work, page))
            if len(waiting) > 2 * processes:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A child that starts meanwhile stays deaf to it, also while it loads, and is stopped by its parent."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(settings: Settings) -> None:
    global _services
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    _services = Services(settings, database=Database(settings.database_url, PATIENT))


def _do(work: Callable[[Services, list[str]], T], page: list[str]) -> T:
    return work(_services, page)


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
