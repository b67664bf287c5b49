"""Printing tables that hold users' text, for a reader or as JSON."""

import json
import unicodedata
from collections.abc import Sequence

import click

from cardshed.cli.options import option

json_option = option("--json", "as_json", is_flag=True, help="Print JSON.")


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))  # in ASCII, so a terminal obeys none of it


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Users' text belongs in the last column, since terminals disagree on how wide it is."""
    from cardshed.terminal.text import new_console

    console, widths = new_console(), [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        console.out("  ".join(map(str.ljust, row, widths)).rstrip())


def shown(name: str) -> str:
    """Without what a terminal would obey. One that reads from the right is isolated, so it moves nothing around it."""
    from cardshed.terminal.text import harmless

    text: str = harmless(name)
    if {"R", "AL", "AN"}.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
