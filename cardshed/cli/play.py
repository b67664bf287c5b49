"""`cardshed play` and `cardshed watch`."""

import getpass
import secrets
import shlex
import unicodedata
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option
from cardshed.cli.remote import bot_seats, connected, url_option
from cardshed.cli.rules import rule_option

if TYPE_CHECKING:
    from cardshed.client import Client, Json

_USUAL_SEATS = 4
_MOST_TO_RESUME = 7


def _login_name() -> str:
    with suppress(KeyError, OSError):
        return getpass.getuser()
    return "Player"


@click.command()
@click.argument("what", required=False, metavar="[tienlen|vandtia|ID|LINK]")
@option(
    "--bots",
    metavar="LEVEL,…",
    help="Opponents: random, greedy, normal, hard or expert. By default three normal.",
)
@option(
    "--friends", type=click.IntRange(0, 7), default=0, help="Seats to keep open for people with your link."
)
@option("--rounds", type=click.IntRange(0), default=1, help="0 goes on until the host closes the game.")
@rule_option
@option("--turn-seconds", type=int, help="How long each person has for a move.")
@option("--hints", is_flag=True, help="Allow hints among friends too.")
@option("--public", is_flag=True, help="List the game, and let anyone join.")
@option("--invite", help="For joining a private game by its id.")
@option(
    "--name", default=_login_name, show_default="your login name", help="Each name is a player of its own."
)
@url_option
def play(
    what: str | None, bots: str | None, friends: int, invite: str | None, name: str, url: str, **settings: Any
) -> None:
    """Play in the terminal: start a game, or join or resume one.

    \b
    cardshed play tienlen
    cardshed play vandtia --bots expert --rounds 3
    cardshed play tienlen --friends 1 --bots hard,hard
    cardshed play LINK

    Type moves as cards, such as `3s 3c`, and `help` for more.
    """
    from cardshed.terminal.games import FACES
    from cardshed.terminal.links import Link, read_link
    from cardshed.terminal.sitting import Sitting, is_over
    from cardshed.terminal.text import new_console

    console, link = new_console(), read_link(what or "", url)
    with connected(link.url, name) as client:
        choice = link.id or _ask(client)
        if _unaccented(choice) in FACES:
            opponents = bot_seats("normal " * (_USUAL_SEATS - 1) * (not friends) if bots is None else bots)
            settings |= {"rounds": settings["rounds"] or None, "hints": settings["hints"] or not friends}
            view = client.create_game(choice, ["me", *["open"] * friends, *opponents], **settings)
        else:
            view = _take_seat(client, choice, invite or link.invite)
        console.print("Type help to see what you can do.", style="dim")
        sitting = Sitting(client, view, console)
        with suppress(KeyboardInterrupt):
            sitting.run()
        address = shlex.quote(str(Link(client.url, sitting.view["id"])))
        if sitting.view["you"] is not None and not is_over(sitting.view):
            alias = f" --name {shlex.quote(name)}" * (name != _login_name())
            console.print(
                f"\nYour seat is kept. To come back: cardshed play {address}{alias}", soft_wrap=True
            )
        elif sitting.view["rounds_finished"]:
            console.print(f"To see it with all cards open: cardshed replay {address}", soft_wrap=True)


@click.command()
@click.argument("game", metavar="ID|LINK")
@url_option
def watch(game: str, url: str) -> None:
    """Follow a game live, as a spectator."""
    from cardshed.terminal import watching
    from cardshed.terminal.links import read_link
    from cardshed.terminal.text import new_console

    link = read_link(game, url)
    with connected(link.url) as client, suppress(KeyboardInterrupt):
        watching.watch(client, link.id, new_console())


def _ask(client: "Client") -> str:
    from cardshed.terminal.games import FACES
    from cardshed.terminal.text import plain

    choices = {name: f"A new game of {face.TITLE}" for name, face in FACES.items()}
    seated = (view for view in client.my_games(unfinished=True) if view["you"] is not None)
    for view in plain(list(islice(seated, _MOST_TO_RESUME))):
        names = ", ".join(seat["name"] or "an open seat" for seat in view["seats"])
        choices[view["id"]] = f"Back to {FACES[view['game']].TITLE}, round {view['round']}: {names}"
    for number, text in enumerate(choices.values(), 1):
        click.echo(f"{number}  {text}")
    number = click.prompt("Which", type=click.IntRange(1, len(choices)), default=1)
    return list(choices)[number - 1]


def _take_seat(client: "Client", id: str, invite: str | None) -> "Json":
    from cardshed.client import ApiError

    try:
        view = client.view(id)
    except ApiError as error:
        if error.code == "not_found":
            raise click.UsageError(f"{id!r} is not tienlen, vandtia, or a game on {client.url}") from None
        raise
    return client.join(id, invite=invite, salt=secrets.token_hex(16)) if view["you"] is None else view


def _unaccented(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.lower())))
