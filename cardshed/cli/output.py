"""What commands share in showing their progress and saving their results."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from cardshed.cli.options import option

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")
OUTPUT_FILE = click.Path(dir_okay=False, readable=False, allow_dash=True, path_type=Path)

csv_option = option(
    "--csv",
    type=OUTPUT_FILE,
    metavar="FILE",
    help="Write them here instead, for a spreadsheet. - is the standard output.",
)


def write_file(content: bytes, file: Path) -> None:
    try:
        with click.open_file(file, "wb") as opened:
            opened.write(content)
    except OSError as error:
        raise click.FileError(str(file), error.strerror) from None


def save_csv(sheet: bytes, file: Path) -> None:
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    write_file(sheet, file)
    if str(file) != "-":
        click.echo(say("terminal-standings-saved", file=harmless(str(file))))


def remarks_console() -> "Console":
    """For what is said beside a command's result. It prints strings as they are."""
    from rich.console import Console

    return Console(stderr=True, markup=False, highlight=False, emoji=False)


def with_bar(items: Iterable[T], doing: str, console: "Console", total: int | None = None) -> Iterable[T]:
    """Only a terminal gets the bar."""
    from rich.progress import track

    return track(items, doing, total, console=console, transient=True, disable=not console.is_terminal)
