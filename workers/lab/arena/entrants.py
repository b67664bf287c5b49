"""The three kinds of bot that the arena seats: a level, a user's function, and a program."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple

from cardshed.domain.table.commands import Occupant
from cardshed.service.games.levels import LEVELS
from cardshed.workers.bots import REMEMBERING
from cardshed.workers.lab.arena.function import Function
from cardshed.workers.lab.arena.program import PREFIX, Program
from cardshed.workers.lab.offline.levels import Bot

PROGRAM_SECONDS = 10.0
"""A program's time for a move, where none is given."""
_LONGEST_NAME = 40


class Entrant(NamedTuple):
    name: str
    play: Bot
    """Raises Late or Broken."""

    @property
    def reads_events(self) -> bool:
        return self.name in REMEMBERING or self.name not in LEVELS

    def seated(self, seat: int) -> Occupant:
        """A user's bot sits as a player, as it does on a server."""
        name = self.name[-_LONGEST_NAME:].strip()
        return Occupant(name, bot=name) if name in LEVELS else Occupant(name, player=f"arena-{seat}")


def program_for(name: str, host: Sequence[str], move_seconds: float | None) -> Program:
    """For a bot that is no level."""
    if name.startswith(PREFIX):
        return Program(shlex.split(name.removeprefix(PREFIX)), move_seconds or PROGRAM_SECONDS)
    return Function(host, name, move_seconds)
