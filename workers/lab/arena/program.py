"""A bot in a process of its own, which answers each line `{view, events}` with a line that holds a move."""

import atexit
from collections.abc import Hashable, Sequence
from typing import Any

import orjson

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.faults import Broken, CannotStart, Hung, Late
from cardshed.workers.lab.arena.process import PlainProcess, Process, Start

PREFIX = "exec:"
GRACE_SECONDS = 10.0
"""How long a program may take to start, and how late an answer may be before the program counts as hung."""


class Program:
    """The process is started when it is first asked. Without `move_seconds` it may take any time."""

    def __init__(
        self,
        command: Sequence[str],
        move_seconds: float | None,
        start: Start = PlainProcess,
        start_seconds: float | None = None,
    ) -> None:
        self._command, self._move_seconds = command, move_seconds
        self._start_process, self._start_seconds = start, start_seconds
        self._process: Process | None = None
        self._deals: set[Hashable] = set()
        self.has_answered = False

    def take_seat(self, deal: Hashable) -> None:
        """Call this before each round. A process that has played the deal knows other hands, and is replaced."""
        if deal in self._deals:
            self.stop()
            self._deals.clear()
        self._deals.add(deal)

    def __call__(self, view: Json, events: list[Json]) -> Any:
        """The answer as JSON, or as text if it is none. Raises Late or Broken."""
        to_start = 0 if self._process else self._start_seconds or GRACE_SECONDS
        allowed = self._move_seconds and self._move_seconds + to_start
        question = orjson.dumps({"view": view, "events": events}, option=orjson.OPT_APPEND_NEWLINE)
        return self._ask(question, allowed)

    def drop_unread(self) -> None:
        """Call this after an illegal move. It may have been a stray line, which puts each later answer one behind."""
        self.stop()

    def stop(self) -> int | None:
        """The exit status, if it was running."""
        process, self._process = self._process, None
        if process is None:
            return None
        atexit.unregister(self.stop)
        return process.stop()

    def _start(self, *arguments: str, shared_files: Sequence[int] = ()) -> Process:
        try:
            self._process = self._start_process([*self._command, *arguments], shared_files)
        except OSError as error:
            raise CannotStart(f"cannot be started: {error.strerror}") from None
        atexit.register(self.stop)
        return self._process

    def _ask(self, question: bytes, seconds: float | None) -> Any:
        process = self._process or self._start()
        if (line := process.ask(question, seconds)) is not None:
            return self._read(line)
        if not self.has_answered:
            self.stop()
            raise CannotStart(f"hangs: it gave no answer in {seconds:g} seconds. Does it flush each line?")
        # The late answer is awaited, so that it cannot be taken for the next one.
        if (line := process.wait(GRACE_SECONDS)) is None:
            self.stop()
            raise Hung
        self._read(line)
        raise Late

    def _read(self, line: bytes) -> Any:
        if not line:
            raise Broken(f"crashed: it ended with exit status {self.stop()} and gave no move.")
        self.has_answered = True
        try:
            answer = orjson.loads(line.removeprefix("\ufeff".encode()))
            orjson.dumps(answer)  # refuses what is nested too deeply for Python to show
            return answer
        except (orjson.JSONDecodeError, orjson.JSONEncodeError):
            self.stop()  # its move may follow this line, and would be taken for its next one
            return line.decode(errors="replace").strip()
