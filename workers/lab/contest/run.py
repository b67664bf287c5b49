"""A whole contest on all cores: first each entrant's trial, and then the batches of those that can play."""

import ctypes
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NoReturn, TypeAlias

from cardshed.workers.bots import REMEMBERING, search
from cardshed.workers.bots.registry import BOTS
from cardshed.workers.lab.arena.files import is_python
from cardshed.workers.lab.arena.match import cores
from cardshed.workers.lab.arena.round import BotFailed
from cardshed.workers.lab.contest.batch import Batch, Results
from cardshed.workers.lab.contest.confined import kill_all
from cardshed.workers.lab.contest.counters import Counters
from cardshed.workers.lab.contest.entrants import Entrant
from cardshed.workers.lab.contest.schedule import Round, batches
from cardshed.workers.lab.contest.settings import Contest

Progress: TypeAlias = Callable[[str, int, int], None]
"""Is told what is being done, how much of it is, and how much there is."""

_PR_SET_DUMPABLE = 4
_ASKS_FOR_THE_SEARCH = re.compile(rb"""level\(\s*["'](hard|expert)|cardshed\.env""")

_shared: tuple[Contest, Sequence[Entrant], Counters, Path]
"""In a process of the pool, which plays only one contest."""


def run_contest(
    contest: Contest, entrants: Sequence[Entrant], processes: int | None, progress: Progress
) -> Results:
    """Neither the rounds nor their order depend on the number of processes. Raises BotFailed."""
    if BOTS[contest.game].searches and any(map(_needs_the_search, entrants)):
        progress("Loading the search", 0, 1)
        search.prepare()  # once, so that no entrant's time runs out while it is compiled
    counters = Counters(get_context("spawn"), len(entrants))
    with _keeping_the_seed(), _pool(contest, entrants, counters, processes or cores()) as pool:
        trials = [pool.submit(_try_out, who) for who, entrant in enumerate(entrants) if entrant.file]
        tried = _gathered(trials, lambda: progress("Trying out", sum(map(Future.done, trials)), len(trials)))
        able = [who for who in range(len(entrants)) if who not in tried.out]
        planned = batches(able, contest.seats, contest.rounds, contest.seed)
        total, playing = sum(map(len, planned)), [pool.submit(_play, rounds) for rounds in planned]
        played = _gathered(playing, lambda: progress("Playing", counters.played, total))
    return Results(tried.rounds + played.rounds, tried.out | played.out)


def _gathered(futures: Sequence[Future[Results]], show: Callable[[], None]) -> Results:
    waiting = set(futures)
    while waiting:
        done, waiting = wait(waiting, 0.1, FIRST_EXCEPTION)
        for future in done:
            future.result()
        show()
    results = [future.result() for future in futures]
    out = {who: why for result in results for who, why in result.out.items()}
    return Results([played for result in results for played in result.rounds], out)


def _needs_the_search(entrant: Entrant) -> bool:
    if not entrant.file:
        return entrant.name in REMEMBERING
    with suppress(OSError):
        return is_python(entrant.file) and bool(_ASKS_FOR_THE_SEARCH.search(entrant.file.read_bytes()))
    return False


@contextmanager
def _pool(
    contest: Contest, entrants: Sequence[Entrant], counters: Counters, processes: int
) -> Iterator[ProcessPoolExecutor]:
    """Even one process is not ours, so that no entrant's parent has our command line."""
    context = get_context("spawn")
    lifeline, ours = context.Pipe(duplex=False)
    with TemporaryDirectory(prefix="cardshed-", ignore_cleanup_errors=True) as scratch, lifeline, ours:
        shared = contest, entrants, counters, Path(scratch)
        with ProcessPoolExecutor(processes, context, _begin, (shared, lifeline)) as pool:
            try:
                yield pool
            except BaseException as error:
                ours.close()
                if isinstance(error, BrokenProcessPool):
                    raise BotFailed("one of the contest's own processes was killed") from None
                raise


@contextmanager
def _keeping_the_seed() -> Iterator[None]:
    """From the environment of the pool, and from those who would read our memory."""
    seed = os.environ.pop("CARDSHED_SEED", None)
    _hide_memory(True)
    try:
        yield
    finally:
        _hide_memory(False)
        if seed is not None:
            os.environ["CARDSHED_SEED"] = seed


def _begin(shared: tuple[Contest, Sequence[Entrant], Counters, Path], lifeline: Connection) -> None:
    """Entrants hear no Ctrl-C, so we end them: at a signal, and when the contest lets go of the lifeline or dies."""
    global _shared
    _shared = shared
    _hide_memory(True)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _end)
    Thread(target=lambda: _end(lifeline.poll(None)), daemon=True).start()


def _end(*_: object) -> NoReturn:
    kill_all()
    os._exit(1)


def _hide_memory(hidden: bool) -> None:
    """Linux then lets only root read this process's memory, files and environment."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, int(not hidden), 0, 0, 0)


def _try_out(entrant: int) -> Results:
    return Batch(*_shared).try_out(entrant)


def _play(rounds: Sequence[Round]) -> Results:
    return Batch(*_shared).play(rounds)
