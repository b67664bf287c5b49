"""`cardshed replay` and `cardshed verify`."""

import os
import re
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO
from unicodedata import normalize

import click

from cardshed.cli.options import option
from cardshed.cli.output import OUTPUT_FILE, write_file
from cardshed.cli.remote import connected, language_option, server_options

if TYPE_CHECKING:
    from cardshed.terminal.study import Study


@click.command()
@click.argument("source", metavar="FILE|ID|LINK")
@option("--seat", type=click.IntRange(0), help="Show only this seat's cards at first.")
@option("--at", type=click.IntRange(1), help="Start at this version.")
@option("--save", type=OUTPUT_FILE, help="Write the replay file here instead of showing it.")
@option(
    "--html",
    type=OUTPUT_FILE,
    help="Write one page here that shows the replay in a browser, with no server.",
)
@server_options
def replay(
    source: str, seat: int | None, at: int | None, save: str | None, html: str | None, url: str
) -> None:
    """Step through a game's finished rounds. A file needs no server.

    The arrow keys move, a digit chooses whose cards you see, and q quits. Into a pipe, the whole game is printed.
    """
    from cardshed.terminal.study import Study
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import say

    file = _fetch(source, url)
    with _blaming(source):
        study = Study(file)
    if seat is not None and seat >= study.seats and (html or not save):
        raise click.BadParameter(say("terminal-no-such-seat", last=study.seats - 1), param_hint="--seat")
    if not at and (linked := re.search(r"[?&]at=(\d{1,9})\b", source)):
        at = int(linked[1])
    if html is not None:
        _write_page(
            html, file, study, {"at": at, "seat": seat, "cards": None if seat is None else "own"}, save
        )
    if save is not None:
        write_file(file, save)
    if save or html:
        return
    if seat is not None:
        study.sight = seat
    if at:
        study.go_to(at)
    console = new_console()
    if console.is_terminal and sys.stdin.isatty():
        with suppress(KeyboardInterrupt, EOFError):
            study.browse(console)
    else:
        study.print(console)


@click.command()
@click.argument("file", type=click.File("rb"))
@language_option
def verify(file: BinaryIO) -> None:
    """Check a replay file offline.

    Every round is dealt again from its seed, and every move is put to the rules again. Exits with 1, naming the
    first event that does not hold, if there is one.
    """
    from cardshed.service.replays.verify import verify as steps_of
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import flag, say

    with _blaming(getattr(file, "name", "-")):
        ((_, table),) = deque(steps_of(file.read()), maxlen=1)
    preset = table.setup.deal is not None
    lines = [say("terminal-replay-holds", rounds=table.number, game=table.ruleset.title)]
    if preset:
        lines.append(say("terminal-replay-preset"))
    if table.number > preset:
        lines.append(say("terminal-replay-fair", preset=flag(preset)))
    new_console().print("\n".join(lines), soft_wrap=True)


def _write_page(out: str, file: bytes, study: "Study", position: dict[str, object], save: str | None) -> None:
    from cardshed.service.replays.saved_page import can_draw, saved_page
    from cardshed.terminal.words import language, say

    if not can_draw(study.game):
        raise click.ClickException(say("page-no-such-game"))
    path = Path(out)
    is_saved_there = save and path.resolve() == Path(save).resolve()
    if is_saved_there or (
        os.path.isfile(path) and path.stat().st_size == len(file) and path.read_bytes() == file
    ):
        raise click.BadParameter(say("saved-page-over-replay"), param_hint="--html")
    write_file(b"".join(saved_page(study.entries, position, language())), out)


def _fetch(source: str, url: str) -> bytes:
    from cardshed.terminal.links import read_link

    link = read_link(source, url)
    # A file that was dragged in may come in quotes, and with its accents composed in another way.
    spellings = (source, *(normalize(form, source.strip().strip("'\"")) for form in ("NFC", "NFD")))
    file = next(filter(os.path.isfile, spellings), None)
    # An id has no dot or slash, so a mistyped file name is not sent to a server.
    if file or not link.id.replace("-", "").replace("_", "").isalnum():
        try:
            return Path(file or source).read_bytes()
        except OSError as error:
            raise click.FileError(source, error.strerror) from None
    with connected(link.url) as client:
        return client.replay(link.id)


@contextmanager
def _blaming(source: str) -> Iterator[None]:
    from cardshed.service.replays.verify import BadReplay
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import word

    try:
        yield
    except BadReplay as bad:
        raise click.ClickException(harmless(f"{source}: {word(bad.message)}")) from None
