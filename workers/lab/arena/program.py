"""A bot in a process of its own, which answers each line `{view, events}` with a line that holds a move."""

import atexit
import os
import subprocess
from collections.abc import Hashable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, TypeAlias

import orjson

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.faults import Broken, Hung, Late

PREFIX = "exec:"
GRACE_SECONDS = 10.0
"""How long a program may take to start, and how late an answer may be before the program counts as hung."""
_MAX_LINE_BYTES = 1 << 20
_SEED_VARIABLE = "CARDSHED_SEED"

Process: TypeAlias = "subprocess.Popen[bytes]"


class Program:
    """The process is started when it is first asked. Without `move_seconds` it may take any time."""

    def __init__(self, command: Sequence[str], move_seconds: float | None) -> None:
        self._command, self._move_seconds = command, move_seconds
        self._process: Process | None = None
        self._deals: set[Hashable] = set()
        self._has_answered = False
        atexit.register(self.stop)

    def take_seat(self, deal: Hashable) -> None:
        """Call this before each round. A process that has played the deal knows other hands, and is replaced."""
        if deal in self._deals:
            self.stop()
            self._deals.clear()
        self._deals.add(deal)

    def __call__(self, view: Json, events: list[Json]) -> Any:
        """The answer as JSON, or as text if it is none. Raises Late or Broken."""
        allowed = self._move_seconds and self._move_seconds + (0 if self._process else GRACE_SECONDS)
        question = orjson.dumps({"view": view, "events": events}, option=orjson.OPT_APPEND_NEWLINE)
        return self._ask(question, allowed)

    def drop_unread(self) -> None:
        """Call this after an illegal move. It may have been a stray line, which puts each later answer one behind."""
        self.stop()

    def stop(self) -> int | None:
        """The exit status. A program gets a moment to finish once its input has ended."""
        process, self._process = self._process, None
        if process is None:
            return None
        Thread(target=_close_input, args=[process], daemon=True).start()
        with suppress(subprocess.TimeoutExpired):
            return process.wait(1)
        process.kill()
        return process.wait()

    def _start(self, *arguments: str, shared_files: Sequence[int] = ()) -> Process:
        try:
            self._process = subprocess.Popen(
                [*self._command, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={name: value for name, value in os.environ.items() if name != _SEED_VARIABLE},
                pass_fds=shared_files,
            )
        except OSError as error:
            raise Broken(f"cannot be started: {error.strerror}") from None
        return self._process

    def _ask(self, question: bytes, seconds: float | None) -> Any:
        process = self._process or self._start()
        if seconds is None:
            return self._read(_exchange(process, question))
        lines: SimpleQueue[bytes] = SimpleQueue()
        # In a thread, since writing blocks too when the program does not read.
        Thread(target=lambda: lines.put(_exchange(process, question)), daemon=True).start()
        with suppress(Empty):
            return self._read(lines.get(timeout=seconds))
        if not self._has_answered:
            self.stop()
            raise Broken(f"hangs: it gave no answer in {seconds:g} seconds. Does it flush each line?")
        try:  # the late answer is awaited, so that it cannot be taken for the next one
            self._read(lines.get(timeout=GRACE_SECONDS))
        except Empty:
            self.stop()
            raise Hung from None
        raise Late

    def _read(self, line: bytes) -> Any:
        if not line:
            raise Broken(f"crashed: it ended with exit status {self.stop()} and gave no move.")
        self._has_answered = True
        try:
            return orjson.loads(line.removeprefix("\ufeff".encode()))
        except ValueError:
            self.stop()  # its move may follow this line, and would be taken for its next one
            return line.decode(errors="replace").strip()


def _exchange(process: Process, question: bytes) -> bytes:
    """Empty if the program has ended."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError):
        process.stdin.write(question)
        process.stdin.flush()
        return process.stdout.readline(_MAX_LINE_BYTES)
    return b""


def _close_input(process: Process) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
