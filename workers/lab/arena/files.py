"""A bot that is handed in as a file or a folder."""

import os
import re
import shutil
from codecs import BOM_UTF8
from pathlib import Path, PurePath

from cardshed.workers.lab.arena.faults import CannotStart

_SHELLS = {"sh", "bash", "dash", "ksh", "zsh"}
_HEAD_BYTES = 1_024


def is_python(file: PurePath) -> bool:
    return file.suffix.lower() == ".py"


def is_hidden(file: PurePath) -> bool:
    """Such as `.DS_Store`, `._bot.py`, `__MACOSX` and `__pycache__`."""
    return file.name.startswith((".", "__"))


def main_file(folder: Path) -> Path | None:
    """Its `run`, or else its `bot.py`. Unpacking an archive often puts these one folder further down."""
    inside = sorted(path for path in folder.iterdir() if not is_hidden(path))
    for name in ("run", "bot.py"):
        for path in inside:
            if path.name.lower() == name and path.is_file():
                return path
    if len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink():
        return main_file(inside[0])
    return None


def is_binary(file: Path) -> bool:
    with file.open("rb") as opened:
        return b"\0" in opened.read(_HEAD_BYTES)


def command_for(file: Path) -> list[str]:
    """How to start a program from its folder. Raises CannotStart.

    We read a script's `#!` line ourselves, since archives lose the executable bit, Windows ends the line in a
    way that the system refuses, and the author's interpreter may lie elsewhere on this machine.
    """
    here = os.path.join(os.curdir, file.name)
    try:
        if is_binary(file):
            return [here]
        written = file.read_bytes()
    except OSError as error:
        raise CannotStart(f"cannot be started: {error.strerror}") from None
    script = written.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
    line = re.match(rb"\s*#![ \t]*(\S.*)", script)
    program, *arguments = os.fsdecode(line[1]).split() if line else ["/bin/sh"]
    if not shutil.which(program):
        program = PurePath(program).name
    if script != written and _SHELLS.intersection(PurePath(word).name for word in (program, *arguments)):
        return [program, *arguments, "-c", os.fsdecode(script), here]  # a shell takes each \r for a letter
    return [program, *arguments, here]
