"""`python -m cardshed.workers N`: keep N players and their assistants running.

On Linux they are forked from this process once it has loaded the search, so that they share its memory. Until then
a first generation does all that needs no search.
"""

import logging
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess

from cardshed.service import logs, processes
from cardshed.service.schedule.jobs import ASSISTANT, PLAYER
from cardshed.workers.bots import search
from cardshed.workers.jobs import analyses, packing, tables  # noqa: F401  # loaded before the fork, so that all share them
from cardshed.workers.runtime import footprint, process

_STOP_SECONDS = 2.5
_COMPILE_PAUSE = 60
_KILLED = (-signal.SIGKILL, -signal.SIGTERM)


class _Worker:
    def __init__(self, role: str, number: int, has_search: bool, silent_until: float) -> None:
        self._role, self._number, self._has_search = role, number, has_search
        self._silent_until = silent_until
        self._lives = processes.Lives()
        self.process = self._start()

    def revive(self) -> None:
        if not self.process.is_alive():
            name, code = self.process.name, self.process.exitcode
            logs.log(logging.WARNING, "restarting a process", child=name, exit_code=code)
            self.process = self._start()

    def _start(self) -> BaseProcess:
        if self._lives.begin():
            self._silent_until = time.monotonic() + processes.STEADY_SECONDS
        arguments = self._role, self._number, self._has_search, self._silent_until
        return _start(f"{self._role} {self._number + 1}", process.work, *arguments)


class _Compiler:
    """Fills the cache in a process of its own, since compiling leaves much memory behind."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = _start("compiler", process.compile_search, False)
        self._afresh = False
        self._next_try = 0.0

    def has_succeeded(self) -> bool:
        """One that has failed is started again, without the cache that may be to blame."""
        if self._process is None:
            if time.monotonic() >= self._next_try:
                self._process = _start("compiler", process.compile_search, self._afresh)
        elif code := self._process.exitcode:
            if code not in _KILLED:
                logs.log(logging.ERROR, "the search did not load, and will be compiled anew", exit_code=code)
                self._next_try = time.monotonic() + (_COMPILE_PAUSE if self._afresh else 0)
                self._afresh = True
            self._process = None
        else:
            return code == 0
        return False


def main(players: int) -> None:
    logs.configure()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads do not survive a fork
    sys.modules["scipy"] = None  # type: ignore[assignment]  # numba loads it if it is installed, for nothing
    _leave_on_sigterm()
    roles = [PLAYER] * players + [ASSISTANT] * max(1, players // 2)
    silent_until = time.monotonic() + (processes.STEADY_SECONDS if processes.IN_A_LOOP in os.environ else 0)

    def generation() -> list[_Worker]:
        return [_Worker(role, number, has_search, silent_until) for number, role in enumerate(roles)]

    has_search = False
    try:
        workers, compiler = generation(), _Compiler()
        while True:
            time.sleep(0.2)
            if not has_search and (has_search := compiler.has_succeeded()):
                if processes.FORKS:
                    search.prepare()
                    footprint.shrink()
                replaced, workers = workers, generation()
                _stop([worker.process for worker in replaced])
            for worker in workers:
                worker.revive()
    finally:
        _stop(multiprocessing.active_children())


def _leave_on_sigterm() -> None:
    """Not by raising SystemExit, which is printed and then ignored if it comes during a callback or a fork."""
    supervisor = os.getpid()

    def leave(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        if os.getpid() == supervisor:  # and not a child that has just been forked
            _stop(multiprocessing.active_children())
        os._exit(0)

    signal.signal(signal.SIGTERM, leave)


def _start(name: str, job: Callable[..., None], *arguments: object) -> BaseProcess:
    child: BaseProcess = processes.context().Process(target=process.run, args=(job, *arguments), name=name)
    child.start()
    return child


def _stop(children: list[BaseProcess]) -> None:
    end = time.monotonic() + _STOP_SECONDS
    for child in children:
        child.terminate()
    for child in children:
        child.join(max(0, end - time.monotonic()))
        child.kill()


if __name__ == "__main__":
    main(int(sys.argv[1]))
