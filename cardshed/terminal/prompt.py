"""A prompt above which another thread can print."""

import sys
import time
from contextlib import suppress
from threading import RLock

from rich.console import Console, RenderableType
from rich.text import Text

from cardshed.terminal.text import as_meant
from cardshed.terminal.words import say

_SIGN = "> "
_ERASE_LINE = "\r\x1b[2K"


def words_of(line: str) -> list[str]:
    """A phone's keyboard likes to begin with a capital and end with a full stop."""
    return as_meant(line).lower().rstrip(".").split()


class Prompt:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._lock = RLock()
        self._is_waiting = self.is_closed = False
        self._read_at = time.monotonic()
        self.is_live = console.is_terminal and sys.stdin.isatty()
        if self.is_live:
            _typed_so_far()  # loading readline gives `input` its line editing

    def read(self) -> str | None:
        """A line, or None once the player is done: by `quit`, or at the end of input."""
        with self._lock:
            if self.is_closed:
                return None
            self._is_waiting = True
        try:
            line = input(_SIGN if self.is_live else "")
        except EOFError:
            return None
        finally:
            self._is_waiting, self._read_at = False, time.monotonic()
        return None if words_of(line) in (["quit"], ["exit"]) else line

    def say(self, *parts: RenderableType) -> None:
        with self._lock:
            if self.is_closed or not parts:
                return
            interrupts = self.is_live and self._is_waiting
            self._console.file.write(_ERASE_LINE if interrupts else "")
            for part in parts:
                # The terminal wraps lines itself, so that a link can be copied whole.
                self._console.print(part, soft_wrap=isinstance(part, str | Text))
            self._console.file.write(_SIGN + _typed_so_far() if interrupts else "")
            self._console.file.flush()

    def nudge(self) -> None:
        """Nothing can cut `input` short, so the player has to."""
        if self._is_waiting:
            self.say(say("terminal-enter-to-finish"))

    def ring_if_idle(self, seconds: float) -> None:
        """For a player who may have turned to another window."""
        if self.is_live and time.monotonic() - self._read_at > seconds:
            self._console.bell()

    def close(self) -> None:
        with self._lock:
            self.is_closed = True


def _typed_so_far() -> str:
    with suppress(ImportError):
        import readline

        typed = readline.get_line_buffer()
        return "" if typed.endswith("\n") else typed
    return ""
