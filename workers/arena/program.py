"""A bot in any language: a program that answers each line `{view, events}` with a line that holds a move."""

import atexit
import shlex
import subprocess
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import orjson

from domain.moves import Json
from workers.arena.faults import Broken, Hung, Late

PREFIX = "exec:"
GRACE_SECONDS = 10.0
"""How long a program may take to start, and how late an answer may be before the program counts as hung."""


class Program:
    def __init__(self, name: str, move_seconds: float) -> None:
        self._command = shlex.split(name.removeprefix(PREFIX))
        self._move_seconds = move_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._has_answered = False
        atexit.register(self.stop)

    def __call__(self, view: Json, events: list[Json]) -> Any:
        """The answer as JSON, or as text if it is none. Raises Late or Broken."""
        allowed = self._move_seconds + (0 if self._process else GRACE_SECONDS)
        process = self._process = self._process or self._start()
        answers: SimpleQueue[bytes] = SimpleQueue()
        question = orjson.dumps({"view": view, "events": events}, option=orjson.OPT_APPEND_NEWLINE)
        # In a thread, since writing blocks too when the program does not read.
        Thread(target=lambda: answers.put(_exchange(process, question)), daemon=True).start()
        line = self._await(answers, allowed)
        if line is None:
            # The late answer is awaited, so that it cannot be taken for the next one.
            if self._has_answered and self._await(answers, GRACE_SECONDS) is not None:
                raise Late
            self.stop()
            if self._has_answered:
                raise Hung
            raise Broken(f"hangs: it gave no answer in {allowed:g} seconds. Does it flush each line?")
        try:
            return orjson.loads(line.removeprefix("\ufeff".encode()))
        except ValueError:
            return line.decode(errors="replace").strip()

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

    def _start(self) -> subprocess.Popen[bytes]:
        try:
            return subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise Broken(f"cannot be started: {error.strerror}") from None

    def _await(self, answers: SimpleQueue[bytes], seconds: float) -> bytes | None:
        try:
            line = answers.get(timeout=seconds)
        except Empty:
            return None
        if not line:
            raise Broken(f"crashed: it ended with exit status {self.stop()} and gave no move.")
        self._has_answered = True
        return line


def _exchange(process: subprocess.Popen[bytes], question: bytes) -> bytes:
    """Empty if the program has ended."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError):
        process.stdin.write(question)
        process.stdin.flush()
        return process.stdout.readline()
    return b""


def _close_input(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
