"""The three kinds of bot that the arena seats: a level, a user's function, and a program."""

import os
import shlex
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cardshed.domain.table.commands import Occupant
from cardshed.service.levels import LEVELS
from cardshed.workers.lab.arena.files import command_for, is_python, main_file
from cardshed.workers.lab.arena.function import Function
from cardshed.workers.lab.arena.process import PlainProcess
from cardshed.workers.lab.arena.program import PREFIX, Program

PROGRAM_SECONDS = 10.0
"""A program's time for a move, where none is given."""
MAX_NAME_LENGTH = 40


def occupant(bot: str, seat: int) -> Occupant:
    """A user's bot sits as a player, as it does on a server."""
    name = bot[-MAX_NAME_LENGTH:].strip()
    return Occupant(name, bot=name) if name in LEVELS else player(name, seat)


def player(name: str, seat: int) -> Occupant:
    return Occupant(name, player=f"arena-{seat}")


def program_for(name: str, host: Sequence[str], move_seconds: float | None) -> Program:
    """For a bot that is no level. Raises CannotStart."""
    if name.startswith(PREFIX):
        return Program(shlex.split(name.removeprefix(PREFIX)), move_seconds or PROGRAM_SECONDS)
    if not (found := file_of(name)):
        return Function(host, name, move_seconds)
    file, function = found
    start = partial(PlainProcess, folder=file.parent)
    if is_python(file):
        return Function(host, function, move_seconds, start, file=file.name)
    return Program(command_for(file), move_seconds or PROGRAM_SECONDS, start)


def file_of(spec: str) -> tuple[Path, str] | None:
    """The file and the function in it, for `PATH` or `FOLDER/FILE.py:FUNCTION`."""
    path, function = Path(os.path.expanduser(spec)), "play"
    if not os.path.exists(path):
        name, _, function = str(path).rpartition(":")
        path = Path(name)
        if not is_python(path) or len(path.parts) == 1:  # `mybot.py:play` is a module, as `mybot:play` is
            return None
    file = main_file(path) if spec and os.path.isdir(path) else path
    return (file.absolute(), function) if file and os.path.isfile(file) else None
