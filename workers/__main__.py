"""`python -m workers N`: keep N players and their assistants running.

They are forked from this process once it has loaded the search, so that they share its memory. Until then
a first generation does all that needs no search.
"""

import fcntl
import logging
import multiprocessing
import os
import signal
import sys
import time
from multiprocessing.process import BaseProcess

from service import logs
from service.store.jobs import ASSISTANT, PLAYER
from workers import footprint, process, search
from workers.tasks import analyses, packing, tables  # noqa: F401  # loaded before the fork, so that all share them

_FORK = multiprocessing.get_context("fork")
_STOP_SECONDS = 2.5


def main(players: int) -> None:
    logs.configure()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads do not survive a fork
    sys.modules["scipy"] = None  # type: ignore[assignment]  # numba loads it if it is installed, for nothing
    roles = [PLAYER] * players + [ASSISTANT] * max(1, players // 2)
    workers = [_start(role, number) for number, role in enumerate(roles)]
    compiler = _start_compiler()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        while True:
            time.sleep(0.2)
            ended = compiler.exitcode
            if ended and ended < 0:  # it was killed, and compiling here would hold up all restarts
                compiler = _start_compiler()
            elif not search.is_ready() and ended is not None:
                search.prepare()
                footprint.shrink()
                replaced, workers = workers, [_start(role, number) for number, role in enumerate(roles)]
                _stop(replaced)
            for number, worker in enumerate(workers):
                if not worker.is_alive():
                    logs.log(
                        logging.WARNING, "restarting a process", child=worker.name, exit_code=worker.exitcode
                    )
                    workers[number] = _start(roles[number], number)
    finally:
        compiler.kill()
        _stop(multiprocessing.active_children())


def _start(role: str, number: int) -> BaseProcess:
    worker = _FORK.Process(target=process.run, args=(role, number), name=f"{role} {number + 1}")
    worker.start()
    return worker


def _stop(workers: list[BaseProcess]) -> None:
    end = time.monotonic() + _STOP_SECONDS
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(max(0, end - time.monotonic()))
        worker.kill()


def _start_compiler() -> BaseProcess:
    compiler = _FORK.Process(target=_compile)
    compiler.start()
    return compiler


def _compile() -> None:
    """Fill the cache in a process of its own, since compiling leaves much memory behind."""
    os.nice(10)
    with open(__file__) as turnstile:  # one server compiles, and the others find its cache
        fcntl.flock(turnstile, fcntl.LOCK_EX)
        search.prepare()


if __name__ == "__main__":
    main(int(sys.argv[1]))
