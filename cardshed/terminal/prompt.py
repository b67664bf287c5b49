"""A prompt above which another thread can print."""

import sys
from contextlib import suppress
from threading import RLock

from rich.console import Console, RenderableType
from rich.text import Text

_SIGN = "> "
_ERASE_LINE = "\r\x1b[2K"


class Prompt:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._lock = RLock()
        self._is_waiting = self._is_closed = False
        self._is_live = console.is_terminal and sys.stdin.isatty()
        if self._is_live:
            _typed_so_far()  # loading readline gives `input` its line editing

    def read(self) -> str | None:
        """A line in lower case, or None at the end of input."""
        with self._lock:
            self._is_waiting = True
        try:
            return input(_SIGN if self._is_live else "").strip().lower()
        except EOFError:
            return None
        finally:
            self._is_waiting = False

    def say(self, *parts: RenderableType) -> None:
        with self._lock:
            if self._is_closed or not parts:
                return
            interrupts = self._is_live and self._is_waiting
            self._console.file.write(_ERASE_LINE if interrupts else "")
            for part in parts:
                # The terminal wraps lines itself, so that a link can be copied whole.
                self._console.print(part, soft_wrap=isinstance(part, str | Text))
            self._console.file.write(_SIGN + _typed_so_far() if interrupts else "")
            self._console.file.flush()

    def nudge(self) -> None:
        """Nothing can cut `input` short, so the player has to."""
        if self._is_waiting:
            self.say("Press Enter to finish.")

    def close(self) -> None:
        with self._lock:
            self._is_closed = True


def _typed_so_far() -> str:
    with suppress(ImportError):
        import readline

        typed = readline.get_line_buffer()
        return "" if typed.endswith("\n") else typed
    return ""
