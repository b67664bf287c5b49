"""The three kinds of bot that the arena seats: a level, a user's function, and a program."""

import shlex
from collections.abc import Sequence

from cardshed.domain.table.commands import Occupant
from cardshed.service.levels import LEVELS
from cardshed.workers.lab.arena.function import Function
from cardshed.workers.lab.arena.program import PREFIX, Program

PROGRAM_SECONDS = 10.0
"""A program's time for a move, where none is given."""
_MAX_NAME_LENGTH = 40


def occupant(bot: str, seat: int) -> Occupant:
    """A user's bot sits as a player, as it does on a server."""
    name = bot[-_MAX_NAME_LENGTH:].strip()
    return Occupant(name, bot=name) if name in LEVELS else Occupant(name, player=f"arena-{seat}")


def program_for(name: str, host: Sequence[str], move_seconds: float | None) -> Program:
    """For a bot that is no level."""
    if name.startswith(PREFIX):
        return Program(shlex.split(name.removeprefix(PREFIX)), move_seconds or PROGRAM_SECONDS)
    return Function(host, name, move_seconds)
