"""The files of the browser page, as a browser gets them."""

import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import orjson
from babel import Locale

from cardshed.service.words import LANGUAGES

WEB = Path(str(files("cardshed"))) / "web"
_STYLES = ("base", "controls", "cards", "table", "seats", "tienlen", "vandtia", "pages", "lobby", "study")
_COMMENT = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)


@cache
def listing(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


@cache
def read(path: Path) -> bytes:
    """Comments are a fifth of the page's own code, and a browser has no use for them."""
    data = path.read_bytes()
    return _COMMENT.sub(b"", data) if path.is_relative_to(WEB / "js") else data


def styles() -> bytes:
    """In one reply the sheets weigh half as much. Later ones override earlier ones."""
    return b"".join(read(WEB / "css" / f"{name}.css") for name in _STYLES)


def languages() -> bytes:
    names = {code: Locale(code).language_name or code for code in LANGUAGES}
    return orjson.dumps([{"code": code, "name": name[0].upper() + name[1:]} for code, name in names.items()])
