"""The process that a bot runs in, and the lines that pass to and from it."""

import os
import signal
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Protocol, TypeAlias

MAX_LINE_BYTES = 1 << 20
_SEED_VARIABLE = "CARDSHED_SEED"


class Process(Protocol):
    def ask(self, question: bytes, seconds: float | None) -> bytes | None:
        """Its next line, which is empty if it has ended. None if there is none in time: `wait` may bring it."""

    def wait(self, seconds: float) -> bytes | None: ...

    def stop(self) -> int:
        """The exit status."""


Start: TypeAlias = Callable[[Sequence[str], Sequence[int]], Process]
"""Starts a command, and shares these open files with it. Raises OSError."""


class PlainProcess:
    """It runs as the user would run it, and shares our standard error."""

    def __init__(
        self, command: Sequence[str], shared_files: Sequence[int], folder: Path | None = None
    ) -> None:
        self._popen = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=folder,
            env={name: value for name, value in os.environ.items() if name != _SEED_VARIABLE},
            pass_fds=shared_files,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()

    def ask(self, question: bytes, seconds: float | None) -> bytes | None:
        if seconds is None:
            return self._exchange(question)
        # In a thread, since writing blocks too when the program does not read.
        Thread(target=lambda: self._lines.put(self._exchange(question)), daemon=True).start()
        return self.wait(seconds)

    def wait(self, seconds: float) -> bytes | None:
        with suppress(Empty):
            return self._lines.get(timeout=seconds)
        return None

    def stop(self) -> int:
        """It gets a moment to finish once its input has ended."""
        Thread(target=self._close_input, daemon=True).start()
        with suppress(subprocess.TimeoutExpired):
            return self._popen.wait(1)
        children = _descendants(self._popen.pid)
        self._popen.kill()
        for pid in children:  # the bot itself is one of them, if a script or the likes of npm started it
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        return self._popen.wait()

    def _exchange(self, question: bytes) -> bytes:
        assert self._popen.stdin
        assert self._popen.stdout
        with suppress(OSError):
            self._popen.stdin.write(question)
            self._popen.stdin.flush()
            return self._popen.stdout.readline(MAX_LINE_BYTES)
        return b""

    def _close_input(self) -> None:
        assert self._popen.stdin
        with suppress(OSError):
            self._popen.stdin.close()


def _descendants(pid: int) -> list[int]:
    """None on Windows or without `ps`. A process group would name them too, but would not hear Ctrl-C."""
    found = [pid]
    if os.name == "posix":
        with suppress(OSError):
            listed = subprocess.run(["ps", "-A", "-o", "pid=", "-o", "ppid="], capture_output=True).stdout
            parents = {int(child): int(parent) for child, parent in map(bytes.split, listed.splitlines())}
            for one in found:
                found += [child for child, parent in parents.items() if parent == one]
    return found[1:]
