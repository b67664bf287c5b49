"""The three kinds of bot that the arena seats: a level, a user's function, and a program."""

import random
import signal
import time
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from domain.moves import Json
from domain.table.commands import Occupant
from service.levels import LEVELS
from workers.arena.faults import Late, guarded
from workers.arena.program import PREFIX, Program
from workers.bots import REMEMBERING
from workers.offline.levels import Bot, level_bot

PROGRAM_SECONDS = 10.0
"""A program's time for a move, where none is given."""
_LONGEST_NAME = 40


class Entrant(NamedTuple):
    name: str
    play: Bot
    """Raises Late or Broken."""

    @property
    def is_program(self) -> bool:
        return self.name.startswith(PREFIX)

    @property
    def reads_events(self) -> bool:
        return self.name in REMEMBERING or self.name not in LEVELS

    def seated(self, seat: int) -> Occupant:
        """A user's bot sits as a player, as it does on a server."""
        name = self.name[-_LONGEST_NAME:].strip()
        return Occupant(name, bot=name) if name in LEVELS else Occupant(name, player=f"arena-{seat}")


def entrant(name: str, load: Callable[[str], Bot], chance: random.Random, seconds: float | None) -> Entrant:
    if name in LEVELS:
        return Entrant(name, level_bot(name, chance))
    if name.startswith(PREFIX):
        return Entrant(name, _program(name, seconds or PROGRAM_SECONDS))
    function = partial(guarded, load(name))
    return Entrant(name, partial(_timed, function, seconds) if seconds else function)


_program = cache(Program)
"""One copy of a program plays all its seats and rounds in this process."""


class _TimeIsUp(BaseException):
    """Not an Exception, which the bot might catch."""


def _timed(function: Bot, seconds: float, view: Json, events: list[Json]) -> Json:
    """Windows has no alarm, so there a slow function is counted as late but not interrupted."""
    began = time.monotonic()
    try:
        _set_alarm(seconds)
        try:
            move = function(view, events)
        finally:
            _set_alarm(0)
    except _TimeIsUp:
        raise Late from None
    if time.monotonic() - began > seconds:
        raise Late
    return move


def _set_alarm(seconds: float) -> None:
    def ring(*_: Any) -> None:
        raise _TimeIsUp

    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds)
