"""Many rounds on all cores. Each deal is played once for every rotation of the seats."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from domain.ruleset import Rules
from service.levels import LEVELS
from service.replays.file import write_replay
from workers import search
from workers.arena.round import Bot, BotFailed, Entrant, play_round
from workers.bots import REMEMBERING

T = TypeVar("T")
_ROUNDS_PER_TASK = 4


class Match(NamedTuple):
    game: str
    rules: Rules
    bots: tuple[str, ...]
    """A level, or a name for `load`, for each seat."""
    load: Callable[[str], Bot]
    rounds: int
    seed: int
    replays: Path | None = None


def play_match(match: Match, processes: int | None = None) -> Iterator[tuple[int, ...]]:
    """Each round's places, in the order of `match.bots`. They do not depend on the number of processes."""
    _prepare(match)  # once, so that the other processes find the search compiled
    processes = min(processes or _cores(), -(-match.rounds // _ROUNDS_PER_TASK))
    play = partial(_play, match)
    if processes == 1:
        yield from map(play, range(match.rounds))
        return
    # Ctrl-C ends the other processes at once, even in a bot that hangs, and without a traceback from each.
    pool = ProcessPoolExecutor(
        processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        yield from pool.map(play, range(match.rounds), chunksize=_ROUNDS_PER_TASK)
    except BrokenProcessPool:
        raise BotFailed("a process died in mid-round; with one process, its error shows") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(match: Match, number: int) -> tuple[int, ...]:
    _prepare(match)
    deal, shift = divmod(number, len(match.bots))
    seed = sha256(f"arena {match.seed} {deal}".encode()).hexdigest()
    lineup = [
        Entrant(name, None if name in LEVELS else match.load(name)) for name in _rotated(match.bots, -shift)
    ]
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the results
            table, entries = play_round(match.game, match.rules, lineup, seed)
    except BotFailed as failure:
        raise BotFailed(f"in round {number + 1} of seed {match.seed}, {failure}") from None
    if match.replays:
        file = match.replays / f"{match.game}-{match.seed}-{number + 1:0{len(str(match.rounds))}}.json"
        file.write_bytes(b"".join(write_replay(table.ruleset, entries)))
    return _rotated(table.places, shift)


def _rotated(values: tuple[T, ...], shift: int) -> tuple[T, ...]:
    return values[shift:] + values[:shift]


def _prepare(match: Match) -> None:
    if REMEMBERING.intersection(match.bots):
        search.prepare()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
