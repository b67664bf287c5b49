"""An entrant's process. It runs only while it is asked, what it prints is kept, and its children end with it."""

import os
import select
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import monotonic

from cardshed.workers.lab.arena.faults import Flooded
from cardshed.workers.lab.arena.process import MAX_LINE_BYTES
from cardshed.workers.lab.contest.settings import Limits
from cardshed.workers.lab.contest.wrapping import environment, wrapped

MAX_PRINTED_BYTES = 1 << 20
"""For one move."""
_READ_BYTES = 1 << 16
_LOOK_SECONDS = 0.02
"""How often to look whether it has ended. Its pipes cannot tell: it may close them, or leave them to a child."""

_groups: set[int] = set()


def kill_all() -> None:
    for group in list(_groups):
        _signal(group, signal.SIGKILL)


class ConfinedProcess:
    """Its standard error is added to `printed`, which the caller empties."""

    def __init__(self, command: Sequence[str], folder: Path, limits: Limits, printed: bytearray) -> None:
        self._popen = subprocess.Popen(
            wrapped(command, folder, limits),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=environment(),
            start_new_session=True,
        )
        _groups.add(self._popen.pid)
        pipes = self._popen.stdin, self._popen.stdout, self._popen.stderr
        self._input, self._output, self._errors = (pipe.fileno() for pipe in pipes if pipe)
        os.set_blocking(self._input, False)
        self._pipes = select.poll()
        self._pipes.register(self._output, select.POLLIN)
        self._pipes.register(self._errors, select.POLLIN)
        self._printed, self._unsent, self._unread = printed, b"", bytearray()

    def ask(self, question: bytes, seconds: float | None) -> bytes | None:
        """Raises Flooded."""
        assert seconds
        deadline, self._unsent = monotonic() + seconds, self._unsent + question
        self._pipes.register(self._input, select.POLLOUT)
        self._exchange(0)
        _signal(self._popen.pid, signal.SIGCONT)
        while not self._has_line():
            if (left := deadline - monotonic()) <= 0:
                return None
            if not self._exchange(min(left, _LOOK_SECONDS)) and self._has_ended():
                break
        _signal(self._popen.pid, signal.SIGSTOP)  # or its threads and children would use its rivals' time
        self._exchange(0)  # what it printed last
        line, end, self._unread = self._unread.partition(b"\n")
        return bytes(line[:MAX_LINE_BYTES] + end)

    def wait(self, seconds: float) -> None:
        """A contest waits for no late answer."""

    def stop(self) -> int:
        _signal(self._popen.pid, signal.SIGKILL)
        _groups.discard(self._popen.pid)
        with self._popen:
            return self._popen.wait()

    def _has_ended(self) -> bool:
        """And has left nothing to read."""
        return self._popen.poll() is not None and not self._exchange(0)

    def _has_line(self) -> bool:
        return b"\n" in self._unread or len(self._unread) >= MAX_LINE_BYTES

    def _exchange(self, seconds: float) -> bool:
        """Write and read what the pipes allow. False if they allowed nothing in that time."""
        ready = self._pipes.poll(1_000 * seconds)
        for pipe, _ in ready:
            if pipe == self._input:
                self._write()
            elif pipe == self._errors or not self._has_line():
                self._read(pipe)
        if len(self._printed) > MAX_PRINTED_BYTES:
            raise Flooded(f"printed over {MAX_PRINTED_BYTES >> 20} MiB at a time")
        return bool(ready)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = b""
        if not self._unsent:
            self._pipes.unregister(self._input)

    def _read(self, pipe: int) -> None:
        if data := os.read(pipe, _READ_BYTES):
            (self._unread if pipe == self._output else self._printed).extend(data)
        else:
            self._pipes.unregister(pipe)


def _signal(group: int, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(group, number)
