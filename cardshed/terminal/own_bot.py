"""A user's bot as `cardshed bot` runs it: a function in this process, or anything that the arena can start."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from cardshed.bots import ARENA_HOST, load_bot
from cardshed.client import Json
from cardshed.workers.lab.arena.entrants import MAX_NAME_LENGTH, file_of, program_for
from cardshed.workers.lab.arena.faults import guarded
from cardshed.workers.lab.arena.function import Function
from cardshed.workers.lab.arena.program import PREFIX, Program

_MOST_PROCESSES = 16


class OwnBot(Protocol):
    """`game` is a game's id."""

    def choose(self, game: str, view: Json, events: list[Json]) -> Any:
        """Its answer, which may be anything. Raises Late or Broken."""

    def was_refused(self, game: str) -> None: ...

    def leave(self, game: str) -> None: ...


def check(spec: str) -> None:
    """Raises ValueError, with a sentence for the user. Only a `module:function` is run by this."""
    if spec.startswith(PREFIX):
        if not (command := shlex.split(spec.removeprefix(PREFIX))):
            raise ValueError(f"{spec!r} names no program; write it as 'exec:node mybot.js'")
        if not shutil.which(command[0]):
            raise ValueError(f"cannot start {command[0]}: there is no such program, or it is not executable")
    elif not file_of(spec):
        if ":" not in spec:
            raise ValueError(
                f"{spec!r} is neither module:function, exec:COMMAND, a file, nor a folder with bot.py or run"
            )
        load_bot(spec)


def usual_name(spec: str) -> str:
    """Everyone sees it, so it has none of the user's paths or a program's settings."""
    if spec.startswith(PREFIX):
        program, *arguments = shlex.split(spec.removeprefix(PREFIX))
        spec = " ".join(Path(word).name for word in (program, *filter(os.path.isfile, arguments)))
    elif found := file_of(spec):
        file, function = found
        name = file.parent.resolve().name if file.name.lower() in ("bot.py", "run") else file.stem
        spec = name if function == "play" else f"{name}:{function}"
    return spec[:MAX_NAME_LENGTH].strip()


@contextmanager
def started(spec: str, move_seconds: float | None, token: str) -> Iterator[OwnBot]:
    """Only a process can be stopped when its time is up, so a function with a limit gets one. Raises Broken."""
    if not (move_seconds or spec.startswith(PREFIX) or file_of(spec)):
        yield _InThisProcess(load_bot(spec))
        return
    processes = _Processes(lambda: program_for(spec, ARENA_HOST, move_seconds))
    try:
        with _without_secrets(token):
            processes.prepare()
            yield processes
    finally:
        processes.stop()


class _InThisProcess:
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def choose(self, game: str, view: Json, events: list[Json]) -> Any:
        return guarded(self._function, view, events)

    def was_refused(self, game: str) -> None:
        """A function's answers cannot get out of step."""

    def leave(self, game: str) -> None:
        """Nothing is kept for a game."""


class _Processes:
    """As in the arena, a process plays one seat at a time. When its game is over, it takes the next one."""

    def __init__(self, new: Callable[[], Program]) -> None:
        self._new = new
        self._idle: list[Program] = []
        self._playing: dict[str, Program] = {}
        """By game, with the one that moved last at the end."""

    def prepare(self) -> None:
        """A function is imported now, so that neither that time nor a mistake costs it a seat."""
        self._idle.append(program := self._new())
        if isinstance(program, Function):
            program.load()

    def choose(self, game: str, view: Json, events: list[Json]) -> Any:
        if game not in self._playing and len(self._playing) >= _MOST_PROCESSES:
            self._playing.pop(next(iter(self._playing))).stop()
        program = self._playing.pop(game, None) or (self._idle.pop() if self._idle else self._new())
        self._playing[game] = program
        return program(view, events)

    def was_refused(self, game: str) -> None:
        self._playing[game].drop_unread()

    def leave(self, game: str) -> None:
        if program := self._playing.pop(game, None):
            self._idle.append(program)

    def stop(self) -> None:
        for program in (*self._idle, *self._playing.values()):
            program.stop()


@contextmanager
def _without_secrets(token: str) -> Iterator[None]:
    """A process inherits our environment, where a flag's variable may hold a sign-up key or an invite."""
    names = [name for name, value in os.environ.items() if name.startswith("CARDSHED_") or token in value]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)
