"""What the commands that talk to a server share."""

import getpass
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Literal

import click

from cardshed.cli.options import flags, option

if TYPE_CHECKING:
    from cardshed.client import Client

USUAL_SEATS = 4


def login_name() -> str:
    with suppress(ImportError, KeyError, OSError):
        return getpass.getuser()
    return "Player"


def device_name() -> str | None:
    return socket.gethostname()[:40] or None


def _choose_language(context: click.Context, parameter: click.Parameter, asked: str | None) -> None:
    from cardshed.terminal.words import choose_language

    try:
        choose_language(asked)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


language_option = option(
    "--language",
    metavar="CODE",
    callback=_choose_language,
    expose_value=False,
    help="Such as en or sv. By default your system's.",
)
server_options = flags(
    option("--url", default="http://127.0.0.1:8000", help="The server. A link brings its own."),
    language_option,
)
name_option = option(
    "--name", default=login_name, show_default="your login name", help="Each name is a player of its own."
)
limit_option = option("--limit", type=click.IntRange(1), default=20, help="The most to show.")
sign_up_option = option("--sign-up-key", metavar="KEY", help="For a server that asks new players for one.")


def bot_levels(typed: str) -> list[str]:
    from cardshed.terminal.text import as_meant

    return as_meant(typed).lower().replace(",", " ").split()


def usual_seats(game: str) -> int:
    from cardshed.domain.rulesets import RULESETS

    players = RULESETS[game].players if game in RULESETS else [USUAL_SEATS]
    return min(players, key=lambda seats: abs(seats - USUAL_SEATS))


@contextmanager
def connected(url: str, patience: float = 60) -> Iterator["Client"]:
    """A spectator's client. What goes wrong with it is reported in one line."""
    from cardshed.client import CardshedError, Client, Unreachable
    from cardshed.terminal.text import as_meant, harmless
    from cardshed.terminal.words import language, say

    try:
        with Client(as_meant(url), patience=patience, language=language()) as client:
            yield client
    except Unreachable as error:
        raise click.ClickException(
            harmless(say("terminal-unreachable", url=error.url, cause=error.cause))
        ) from None
    except CardshedError as error:
        raise click.ClickException(harmless(str(error))) from None


def sign_in(client: "Client", name: str, sign_up_key: str | None, kind: Literal["bot"] | None = None) -> str:
    """The id of the player of that name, who is created if need be."""
    from cardshed.client import ApiError
    from cardshed.terminal import tokens
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    with keeping_tokens():
        if player := tokens.resume(client, name):
            if other := tokens.find_set_aside(client, name):
                click.echo(harmless(say("terminal-other-player", name=other[0]["name"])), err=True)
            return player["id"]
        if tokens.is_kept(client, name):
            click.echo(say("terminal-token-forgotten"), err=True)
        try:
            id = client.create_player(name, kind=kind, device=device_name(), sign_up_key=sign_up_key)["id"]
        except ApiError as error:
            if error.code == "unauthorized":
                raise click.ClickException(say("terminal-needs-sign-up-key")) from None
            raise
        tokens.keep(client, name)
        return id


@contextmanager
def as_known_player(url: str, name: str, or_set_aside: bool = True) -> Iterator["Client"]:
    """For commands that would have nothing to show a new player."""
    from cardshed.terminal import tokens
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import say

    with connected(url) as client:
        with keeping_tokens():
            if not tokens.resume(client, name, or_set_aside):
                why = "terminal-token-refused" if tokens.is_kept(client, name) else "terminal-no-player"
                raise click.ClickException(harmless(say(why, name=name, url=client.url)))
        yield client


@contextmanager
def keeping_tokens() -> Iterator[None]:
    from cardshed.terminal.words import say

    try:
        yield
    except OSError as error:
        raise click.ClickException(say("terminal-cannot-keep-token", cause=str(error))) from None
