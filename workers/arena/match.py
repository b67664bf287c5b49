"""Many rounds on all cores. Each deal is played once for every rotation of the seats."""

import os
import random
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from hashlib import sha256
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from domain.ruleset import Rules
from workers import search
from workers.arena.entrants import Entrant, entrant
from workers.arena.round import BotFailed, Lapse, play_round
from workers.bots import REMEMBERING
from workers.bots.registry import BOTS
from workers.offline.game import Game
from workers.offline.levels import Bot

T = TypeVar("T")
_ROUNDS_PER_TASK = 4


class Match(NamedTuple):
    game: str
    rules: Rules
    bots: tuple[str, ...]
    """For each seat a level, a program, or a name for `load`."""
    load: Callable[[str], Bot]
    rounds: int
    seed: int
    replays: Path | None = None
    move_seconds: float | None = None
    keeps_games: bool = False


class Outcome(NamedTuple):
    """Of one round. Places and points are in the order of the match's bots."""

    places: tuple[int, ...]
    points: tuple[int, ...]
    stalemate: bool = False
    lapses: tuple[Lapse, ...] = ()
    game: Game | None = None


def play_match(match: Match, processes: int | None = None) -> Iterator[Outcome]:
    """Each round's outcome. It does not depend on the number of processes."""
    if REMEMBERING.intersection(match.bots) and BOTS[match.game].searches:
        search.prepare()  # once, so that the other processes find it compiled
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


def _play(match: Match, number: int) -> Outcome:
    deal, shift = divmod(number, len(match.bots))
    seed = f"arena {match.seed} {deal}"
    lineup = _lineup(match, shift, seed)
    game = Game(
        match.game, [bot.seated(seat) for seat, bot in enumerate(lineup)], rules=match.rules, seed=seed
    )
    try:
        with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the results
            lapses = play_round(game, lineup)
    except BotFailed as failure:
        raise BotFailed(f"in round {number + 1} of seed {match.seed}, {failure}") from None
    if match.replays:
        file = match.replays / f"{match.game}-{match.seed}-{number + 1:0{len(str(match.rounds))}}.json"
        file.write_bytes(game.replay())
    places, points = _rotated(game.places, shift), _rotated(game.points, shift)
    return Outcome(places, points, game.stalemate, tuple(lapses), game if match.keeps_games else None)


def _lineup(match: Match, shift: int, seed: str) -> list[Entrant]:
    chance = random.Random(sha256(seed.encode()).hexdigest())
    return [entrant(name, match.load, chance, match.move_seconds) for name in _rotated(match.bots, -shift)]


def _rotated(values: Sequence[T], shift: int) -> tuple[T, ...]:
    return (*values[shift:], *values[:shift])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
