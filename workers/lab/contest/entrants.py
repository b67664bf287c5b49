"""Finding the entrants in a folder, and giving each a name of its own."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardshed.service.schemas.text import is_visible, printable, skeleton, tidy
from cardshed.workers.lab.arena.entrants import MAX_NAME_LENGTH
from cardshed.workers.lab.arena.files import is_hidden, is_python, main_file

_LEFT_BY_WINDOWS = ("thumbs.db", "desktop.ini")


class Entrant(NamedTuple):
    name: str
    source: str = ""
    """What was handed in, such as `first.py` or `second/`."""
    file: Path | None = None
    """None for a level, which is then its name."""
    has_folder: bool = False


def find_entrants(folder: Path, levels: Sequence[str]) -> tuple[list[Entrant], list[str]]:
    """Also the names of what was passed over, but for hidden files. Raises OSError."""
    found, strays = [], []
    for path in sorted(folder.absolute().iterdir(), key=lambda path: (shown(path.name), path.name)):
        if is_hidden(path) or path.name.lower() in _LEFT_BY_WINDOWS:
            continue
        source = shown(path.name) + "/" * os.path.isdir(path)
        if is_python(path) and os.path.isfile(path):
            found.append(Entrant(shown(path.stem), source, path))
        elif file := _main_file(path):
            found.append(Entrant(shown(path.name), source, file, has_folder=True))
        else:
            strays.append(source)
    return [*_named_apart(found, levels), *map(Entrant, levels)], strays


def shown(name: str) -> str:
    """A file's name as one line of text. macOS takes accents apart, and old archives have other encodings."""
    text = tidy(printable(tidy(os.fsencode(name).decode(errors="replace")), len(name) * 4))
    return text if is_visible(text) else "?"


def _main_file(path: Path) -> Path | None:
    with suppress(OSError):
        return main_file(path)
    return None


def _named_apart(entrants: Sequence[Entrant], levels: Sequence[str]) -> list[Entrant]:
    """Those who share a name are called by their files' whole names, and numbered if that is not enough."""
    sharing = Counter(skeleton(name) for name in (*levels, *(entrant.name for entrant in entrants)))
    taken, named = set(levels), []
    for entrant in entrants:
        whole = entrant.source if sharing[skeleton(entrant.name)] > 1 else entrant.name
        ends = (f" ({number})" if number > 1 else "" for number in count(1))
        names = (tidy(whole[: MAX_NAME_LENGTH - len(end)]) + end for end in ends)
        name = next(name for name in names if skeleton(name) not in taken)
        taken.add(skeleton(name))
        named.append(entrant._replace(name=name))
    return named
