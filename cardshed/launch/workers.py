"""`python -m cardshed.launch.workers N`: keep N turn workers running, and the other workers that go with them.

On Linux they are forked from this process once it has loaded the search, so that they share its memory. Until then
a first generation does all that needs no search.
"""

import logging
import os
import signal
import sys
import time
from collections.abc import Callable
from functools import partial

from cardshed.launch import supervisor
from cardshed.launch.supervisor import IN_A_LOOP, STEADY_SECONDS, Function, exit_on_signals, stop
from cardshed.service import logs
from cardshed.service.schedule.fair_queue import JOB_WORKER, TURN_WORKER
from cardshed.service.settings import Settings
from cardshed.workers.bots import search
from cardshed.workers.runtime import footprint, process
from cardshed.workers.runtime.dispatch import WEBHOOK_WORKER

_STOP_SECONDS = 2.5
_COMPILE_PAUSE = 60
_KILLED = (-signal.SIGKILL, -signal.SIGTERM)


class _Compiler(Function):
    """Fills the cache in a process of its own, since compiling leaves much memory behind."""

    def __init__(self) -> None:
        super().__init__("compiler", lambda _: partial(process.compile_search, self._afresh))
        self._afresh = False
        self._next_try = 0.0

    def has_succeeded(self) -> bool:
        """One that has failed is started again, without the cache that may be to blame."""
        if self.process is None:
            if time.monotonic() >= self._next_try:
                self.start()
        elif code := self.exit_code():
            if code not in _KILLED:
                logs.log(logging.ERROR, "the search did not load, and will be compiled anew", exit_code=code)
                self._next_try = time.monotonic() + (_COMPILE_PAUSE if self._afresh else 0)
                self._afresh = True
            self.process = None
        else:
            return code == 0
        return False


def _worker(role: str, number: int, has_search: bool, silent_until: float) -> Function:
    def call_for(in_a_loop: bool) -> Callable[[], None]:
        until = time.monotonic() + STEADY_SECONDS if in_a_loop else silent_until
        return partial(process.work, role, number, has_search, until)

    return Function(f"{role} {number + 1}", call_for)


def main(turn_workers: int) -> None:
    asked_to_stop = exit_on_signals()
    logs.configure()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads do not survive a fork
    sys.modules["scipy"] = None  # type: ignore[assignment]  # numba loads it if it is installed, for nothing
    roles = [TURN_WORKER] * turn_workers + [JOB_WORKER] * max(1, turn_workers // 2)
    roles += [WEBHOOK_WORKER] if Settings.from_environment().webhook else []
    silent_until = time.monotonic() + (STEADY_SECONDS if IN_A_LOOP in os.environ else 0)
    workers: list[Function] = []
    compiler, has_search = _Compiler(), False

    def replace_workers() -> None:
        old = workers.copy()
        for number, role in enumerate(roles):
            workers.append(_worker(role, number, has_search, silent_until))
            workers[-1].start()
        stop(old, _STOP_SECONDS)
        del workers[: len(old)]

    try:
        replace_workers()
        while not asked_to_stop.is_set():
            if not has_search and (has_search := compiler.has_succeeded()):
                if supervisor.FORKS:
                    search.prepare()
                    footprint.shrink()
                replace_workers()
            for worker in workers:
                worker.revive()
            time.sleep(0.2)
    finally:
        stop([*workers, compiler], _STOP_SECONDS)


if __name__ == "__main__":
    main(int(sys.argv[1]))
