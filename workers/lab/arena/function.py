"""A user's function, called in another process. In the arena's own, it could find every hand and the seed."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import orjson

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.faults import Broken, Late
from cardshed.workers.lab.arena.program import Program


class Function(Program):
    """`host` is a command that runs `serve` of `host.py`."""

    def __init__(self, host: Sequence[str], name: str, move_seconds: float | None) -> None:
        super().__init__(host, move_seconds)
        self._name = name

    def load(self) -> None:
        """Start the process and let it import the function, which is not timed. Raises Broken."""
        with _keyboard() as keyboard:
            settings = {"name": self._name, "move_seconds": self._move_seconds, "keyboard": keyboard}
            self._start(orjson.dumps(settings).decode(), shared_files=[keyboard] if keyboard else [])
        try:
            greeting = self._ask(b"", None)
        except Broken:
            raise Broken(f"cannot import {self._name}: its process ended") from None
        _opened(greeting)

    def __call__(self, view: Json, events: list[Json]) -> Any:
        if not self._process:
            self.load()
        return _opened(super().__call__(view, events))

    def drop_unread(self) -> None:
        """There is nothing, since what a function prints never reaches the arena."""


def _opened(answer: Any) -> Any:
    match answer:
        case {"broken": why}:
            raise Broken(why)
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
