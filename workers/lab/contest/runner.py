"""An entrant that is no level, as a bot: its folder, its process, and what it prints for each move."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp
from time import monotonic
from typing import Any

from cardshed.domain.moves import Json
from cardshed.workers.lab.arena.faults import Broken, CannotStart, Late
from cardshed.workers.lab.arena.files import command_for, is_binary, is_python
from cardshed.workers.lab.arena.function import Function
from cardshed.workers.lab.arena.program import Program
from cardshed.workers.lab.contest.confined import ConfinedProcess
from cardshed.workers.lab.contest.entrants import Entrant
from cardshed.workers.lab.contest.settings import Contest

_KEPT_CHARACTERS = 2_000


class Runner:
    """Whatever it writes in `scratch` is for the caller to remove."""

    def __init__(self, contest: Contest, entrant: Entrant, scratch: Path) -> None:
        self._contest, self._entrant, self._scratch = contest, entrant, scratch
        self._program: Program | None = None
        self._folder = scratch
        self._printed = bytearray()
        self.printed = ""
        """For its latest move."""
        self.fault: Exception | None = None
        """Its latest, but for an illegal move."""
        self.seconds_lost = 0.0
        """How long the contest waited for that."""

    def __call__(self, view: Json, events: list[Json]) -> Any:
        began = monotonic()
        try:
            self._program = self._program or self._new_program()
            return self._program(view, events)
        except (Broken, Late) as fault:
            self.fault, self.seconds_lost = fault, monotonic() - began
            self.stop()  # what it holds, or has yet to say, must not cost it another round
            raise
        finally:
            self.printed = self.readable(self._printed.decode(errors="replace")) if self._printed else ""
            self._printed.clear()

    @property
    def has_answered(self) -> bool:
        return bool(self._program and self._program.has_answered)

    def readable(self, text: str) -> str:
        """Its start and its end, without the folder that it ran in."""
        text = text.replace(f"{self._folder}{os.sep}", "").replace("\r\n", "\n").rstrip()
        half, left_out = _KEPT_CHARACTERS // 2, len(text) - _KEPT_CHARACTERS
        return f"{text[:half]}\n[{left_out:,} characters left out]\n{text[-half:]}" if left_out > 0 else text

    def drop_unread(self) -> None:
        if self._program:
            self._program.drop_unread()

    def stop(self) -> None:
        if self._program:
            self._program.stop()

    def _new_program(self) -> Program:
        try:
            file = self._own_file()
        except OSError as error:
            raise CannotStart(f"cannot be read: {error.strerror or error}") from None
        self._folder, limits = file.parent.resolve(), self._contest.limits
        if is_python(file):
            host = self._contest.host
            return Function(host, "play", limits.move_seconds, self._start, limits.start_seconds, file.name)
        return Program(command_for(file), limits.move_seconds, self._start, limits.start_seconds)

    def _own_file(self) -> Path:
        """A lone file lies among its rivals', so it runs as a copy. So does a binary that may not be executed."""
        file = self._entrant.file
        assert file
        if not self._entrant.has_folder:
            return Path(shutil.copyfile(file, Path(mkdtemp(dir=self._scratch), file.name)))
        if is_python(file) or os.access(file, os.X_OK) or not is_binary(file):
            return file
        copy = Path(mkdtemp(dir=self._scratch), file.name)
        shutil.copytree(file.parent, copy.parent, symlinks=True, dirs_exist_ok=True)
        copy.chmod(0o755)
        return copy

    def _start(self, command: Sequence[str], shared_files: Sequence[int]) -> ConfinedProcess:
        return ConfinedProcess(command, self._folder, self._contest.limits, self._printed)
