"""What the commands that talk to a server share."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option

if TYPE_CHECKING:
    from cardshed.client import Client


def _read_rules(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    rules = {}
    for rule in given:
        name, _, value = rule.partition("=")
        try:
            rules[name.replace("-", "_")] = json.loads(value.lower() or "true")
        except ValueError:
            raise click.BadParameter(f"in {rule!r}, the value must be true, false or a number") from None
    return rules


url_option = option("--url", default="http://127.0.0.1:8000", help="The server. A link brings its own.")
rule_option = option(
    "--rule",
    "rules",
    multiple=True,
    metavar="NAME[=VALUE]",
    callback=_read_rules,
    help="An option of the game, such as pass_locks_out or deal_size=4. Can be repeated.",
)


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
