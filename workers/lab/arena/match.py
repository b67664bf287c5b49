"""Many rounds on all cores. Each deal is played once for every rotation of the seats."""

import os
import random
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardshed.domain.ruleset import Rules
from cardshed.service.levels import LEVELS
from cardshed.workers.bots import REMEMBERING, search
from cardshed.workers.bots.registry import BOTS
from cardshed.workers.lab.arena.entrants import occupant, program_for
from cardshed.workers.lab.arena.program import Program
from cardshed.workers.lab.arena.round import BotFailed, Lapse, dealt, play_round
from cardshed.workers.lab.offline.game import Game
from cardshed.workers.lab.offline.levels import level_bot
from cardshed.workers.lab.offline.setup import secret_of
from cardshed.workers.lab.offline.turns import NamedBot

T = TypeVar("T")
_ROUNDS_PER_TASK = 4


class Match(NamedTuple):
    game: str
    rules: Rules
    bots: tuple[str, ...]
    """For each seat a level, a program, a function's name or a file's path."""
    host: Sequence[str]
    """The command that a function is run in."""
    rounds: int
    seed: int
    replays: Path | None = None
    move_seconds: float | None = None
    keeps_games: bool = False
    labels: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        """What the bots are called."""
        return self.labels or self.bots


class Outcome(NamedTuple):
    """Of one round. Places and points are in the order of the match's bots."""

    places: tuple[int, ...]
    points: tuple[int, ...]
    stalemate: bool = False
    lapses: tuple[Lapse, ...] = ()
    game: Game | None = None
    number: int = 0
    """From 1. The rounds of one deal have neighbouring numbers."""


def play_match(match: Match, processes: int | None = None) -> Iterator[Outcome]:
    """Each round's outcome. Neither they nor their order depend on the number of processes."""
    if match.replays:
        match.replays.mkdir(parents=True, exist_ok=True)
    if REMEMBERING.intersection(match.bots) and BOTS[match.game].searches:
        search.prepare()  # once, so that the other processes find it compiled
    processes = min(processes or cores(), -(-match.rounds // _ROUNDS_PER_TASK))
    if processes == 1:
        programs = _programs(match)
        try:
            yield from map(partial(_play, match, programs), _schedule(match))
        finally:
            for program in programs.values():
                program.stop()
        return
    # Ctrl-C ends the other processes at once, even in a bot that hangs, and without a traceback from each.
    pool = ProcessPoolExecutor(
        processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        yield from pool.map(partial(_play_in_pool, match), _schedule(match), chunksize=_ROUNDS_PER_TASK)
    except BrokenProcessPool:
        raise BotFailed("a process died in mid-round; with one process, its error shows") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _schedule(match: Match) -> Sequence[int]:
    """A user's bot needs a new process whenever a deal comes back, so all deals are played before the seats turn."""
    rounds = range(match.rounds)
    if set(match.bots) <= set(LEVELS):
        return rounds
    return sorted(rounds, key=lambda index: index % len(match.bots))


def _programs(match: Match) -> dict[int, Program]:
    """By position in the match's bots, so that a bot with two seats has two."""
    return {
        position: program_for(name, match.host, match.move_seconds)
        for position, name in enumerate(match.bots)
        if name not in LEVELS
    }


_kept_programs: dict[int, Program] = {}
"""In a process of the pool, which plays only one match."""


def _play_in_pool(match: Match, index: int) -> Outcome:
    if not _kept_programs:
        _kept_programs.update(_programs(match))
    return _play(match, _kept_programs, index)


def _play(match: Match, programs: dict[int, Program], index: int) -> Outcome:
    (deal, rotation), number = divmod(index, len(match.bots)), index + 1
    seed = f"arena {match.seed} {deal}"
    for program in programs.values():
        program.take_seat(deal)
    lineup = _rotated(_entrants(match, programs, seed), -rotation)
    game = dealt(match.game, match.rules, [occupant(bot.name, seat) for seat, bot in enumerate(lineup)], seed)
    try:
        lapses = tuple(play_round(game, lineup))
    except BotFailed as failure:
        raise BotFailed(f"in round {number} of seed {match.seed}, {failure}") from None
    if match.replays:
        file = match.replays / f"{match.game}-{match.seed}-{number:0{len(str(match.rounds))}}.json"
        file.write_bytes(game.replay())
    places, points = _rotated(game.places, rotation), _rotated(game.points, rotation)
    return Outcome(places, points, game.stalemate, lapses, game if match.keeps_games else None, number)


def _entrants(match: Match, programs: dict[int, Program], seed: str) -> list[NamedBot]:
    chance = random.Random(secret_of(seed))
    return [
        NamedBot(name, programs.get(position) or level_bot(match.bots[position], chance))
        for position, name in enumerate(match.names)
    ]


def _rotated(values: Sequence[T], rotation: int) -> tuple[T, ...]:
    return (*values[rotation:], *values[:rotation])


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
