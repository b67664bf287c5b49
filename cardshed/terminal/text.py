"""Putting cards and other people's words on the screen."""

import io
import sys
from collections.abc import Container, Iterable
from typing import Any

from rich.console import Console
from rich.text import Text

from cardshed.client import Json

SIGNS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}
_COLOURS = {"S": "bold", "C": "bold green", "D": "bold bright_blue", "H": "bold red"}


def new_console() -> Console:
    """It prints strings as they are, so that a name cannot be markup."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def plain(value: Any) -> Any:
    """Any JSON, without the characters that a terminal would obey. All that a server sends passes here."""
    if isinstance(value, str):
        return value if value.isprintable() else "".join(c if c.isprintable() else " " for c in value)
    if isinstance(value, dict):
        return {plain(key): plain(inner) for key, inner in value.items()}
    return [plain(inner) for inner in value] if isinstance(value, list) else value


def cards(names: Iterable[str], usable: Container[str] | None = None) -> Text:
    """Each suit has its own colour, and cards outside `usable` are greyed."""
    return Text(" ").join(
        Text(name[:-1] + SIGNS[name[-1]], _COLOURS[name[-1]] if usable is None or name in usable else "dim")
        for name in names
    )


def name_of(view: Json, seat: int) -> str:
    """With the seat's number where two share a name, as bots do."""
    names = [each["name"] for each in view["seats"]]
    if names[seat] is None:
        return f"Seat {seat}"
    return f"{names[seat]} {seat}" if names.count(names[seat]) > 1 else str(names[seat])


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"
