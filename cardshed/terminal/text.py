"""Putting cards and other people's words on the screen."""

import io
import re
import sys
import unicodedata
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any

import regex
from rich.console import Console
from rich.text import Text

SIGNS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥"}
_COLOURS = {"♠": "bold", "♣": "bold green", "♦": "bold bright_blue", "♥": "bold red"}
_CARD = re.compile(r"\b(?:10|[2-9JQKA])([♠♣♦♥])")
_OBEYED = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]")
# Joiners and tags stay, since emoji sequences and scripts such as Persian are written with them.
_UNSEEN = regex.compile(
    r"(?V1)[\p{Cf}--\p{Join_Control}--\p{Emoji_Component}--\p{Prepended_Concatenation_Mark}]"
)
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def new_console() -> Console:
    """It prints strings as they are, so that a name cannot be markup."""
    for stream in (sys.stdout, sys.stdin):
        with suppress(io.UnsupportedOperation):  # once the menu has read from it
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
    return Console(markup=False, emoji=False, highlight=False)


def harmless(value: Any) -> Any:
    """Any JSON, without the characters that a terminal would obey. All that a server sends passes here."""
    if isinstance(value, str):
        return value if value.isprintable() else _UNSEEN.sub("", _OBEYED.sub(" ", value))
    if isinstance(value, dict):
        return {harmless(key): harmless(inner) for key, inner in value.items()}
    return [harmless(inner) for inner in value] if isinstance(value, list) else value


def as_meant(typed: str) -> str:
    """A command, id or link without what keyboards and chat apps add: wide forms, odd spaces, invisible marks."""
    return _IGNORABLE.sub("", unicodedata.normalize("NFKC", typed)).strip()


def cards(names: Iterable[str], usable: Container[str] | None = None) -> Text:
    """Each suit has its own colour, and cards outside `usable` are greyed."""
    shown = ((name, name[:-1] + SIGNS[name[-1]]) for name in names)
    return Text(" ").join(
        Text(card, _COLOURS[card[-1]] if usable is None or name in usable else "dim") for name, card in shown
    )


def sentence(text: str, style: str = "") -> Text:
    """With the cards in it coloured."""
    line = Text(text, style)
    for card in _CARD.finditer(text):
        line.stylize(_COLOURS[card[1]], *card.span())
    return line
