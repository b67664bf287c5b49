"""What commands share in showing their progress and saving their results."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

import click

from cardshed.cli.options import option

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")
OUTPUT_FILE = click.Path(dir_okay=False, readable=False, allow_dash=True)

csv_option = option(
    "--csv",
    type=OUTPUT_FILE,
    metavar="FILE",
    help="Write them here instead, for a spreadsheet. - is the standard output.",
)


def write_file(content: bytes, file: str) -> None:
    try:
        with click.open_file(file, "wb") as opened:
            opened.write(content)
            opened.flush()
    except BrokenPipeError:
        raise  # click ends quietly
    except OSError as error:
        raise click.ClickException(f"Could not write {file!r}: {error.strerror}") from None


def save_csv(sheet: bytes, file: str) -> None:
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    write_file(sheet, file)
    if file != "-":
        click.echo(say("terminal-standings-saved", file=harmless(file)))


def remarks_console() -> "Console":
    """For what is said beside a command's result. It prints strings as they are."""
    from rich.console import Console

    return Console(stderr=True, markup=False, highlight=False, emoji=False)


def with_bar(items: Iterable[T], doing: str, console: "Console", total: int | None = None) -> Iterable[T]:
    """Only a terminal gets the bar."""
    from rich.progress import track

    return track(items, doing, total, console=console, transient=True, disable=not console.is_terminal)
