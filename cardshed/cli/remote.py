"""What the commands that talk to a server share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from cardshed.cli.options import option

if TYPE_CHECKING:
    from cardshed.client import Client


url_option = option("--url", default="http://127.0.0.1:8000", help="The server. A link brings its own.")


def bot_seats(levels: str) -> list[str]:
    return [f"bot:{level}" for level in levels.replace(",", " ").split()]


@contextmanager
def connected(url: str, name: str | None = None) -> Iterator["Client"]:
    """A client, signed in if there is a name. What goes wrong with it is reported in one line."""
    from cardshed.client import CardshedError, Client, Unreachable
    from cardshed.terminal.text import plain
    from cardshed.terminal.tokens import sign_in

    try:
        with Client(url) as client:
            if name is not None:
                try:
                    sign_in(client, name)
                except OSError as error:
                    raise click.ClickException(f"cannot keep your token: {error}") from None
            yield client
    except Unreachable as error:
        remedy = "start one with `cardshed serve`, or give the right address with --url"
        raise click.ClickException(f"{plain(str(error))}; {remedy}") from None
    except CardshedError as error:
        raise click.ClickException(plain(str(error))) from None
