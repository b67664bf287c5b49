"""A user's function, called in another process. In the arena's own, it could find every hand and the seed."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import orjson

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.faults import Broken, CannotStart, Flooded, Late
from cardshed.workers.lab.arena.process import PlainProcess, Start
from cardshed.workers.lab.arena.program import Program


class Function(Program):
    """`host` is a command that runs `serve` of `host.py`.

    `name` is `module:function`, or the function's alone if it is in `file`. Without `start_seconds` the import may
    take any time, and the function can read our standard input.
    """

    def __init__(
        self,
        host: Sequence[str],
        name: str,
        move_seconds: float | None,
        start: Start = PlainProcess,
        start_seconds: float | None = None,
        file: str | None = None,
    ) -> None:
        super().__init__(host, move_seconds, start, start_seconds)
        self._name, self._file = name, file

    def load(self) -> None:
        """Start the process and let it import the function. Raises CannotStart."""
        with nullcontext() if self._start_seconds else _keyboard() as keyboard:
            settings = {"name": self._name, "move_seconds": self._move_seconds, "keyboard": keyboard}
            # The file is an argument of its own, since its name may be in an encoding that JSON cannot hold.
            arguments = self._file or "", orjson.dumps(settings).decode()
            process = self._start(*arguments, shared_files=[keyboard] if keyboard else [])
        try:
            greeting = process.ask(b"", self._start_seconds)
        except Flooded as flood:
            raise CannotStart(f"cannot import {self._file or self._name}: it {flood}") from None
        if not greeting:
            self.stop()
            why = f"it took over {self._start_seconds:g} seconds" if greeting is None else "its process ended"
            raise CannotStart(f"cannot import {self._file or self._name}: {why}")
        _opened(self._read(greeting), CannotStart)

    def __call__(self, view: Json, events: list[Json]) -> Any:
        if not self._process:
            self.load()
        return _opened(super().__call__(view, events))

    def drop_unread(self) -> None:
        """There is nothing, since what a function prints never reaches the arena."""


def _opened(answer: Any, fault: type[Broken] = Broken) -> Any:
    match answer:
        case {"broken": why}:
            raise fault(why)
        case {"late": True}:
            raise Late
        case {"move": move}:
            return move
    return answer


@contextmanager
def _keyboard() -> Iterator[int | None]:
    """Our standard input under another number, for `breakpoint()`. Windows cannot hand one on."""
    if sys.platform == "win32" or sys.__stdin__ is None:
        yield None
        return
    with open(os.dup(0), "rb", 0) as copy:
        yield copy.fileno()
