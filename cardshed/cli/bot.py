"""`cardshed bot`."""

import secrets
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option
from cardshed.cli.remote import bot_seats, connected, url_option
from cardshed.cli.rules import rule_option

if TYPE_CHECKING:
    from cardshed.client import Client, Json
    from cardshed.terminal.links import Link


@click.command()
@click.argument("function", metavar="MODULE:FUNCTION")
@option("--join", multiple=True, metavar="ID|LINK", help="Take a seat in this game. Can be repeated.")
@option("--game", metavar="tienlen|vandtia", help="Create games of this kind.")
@option("--against", default="normal", metavar="LEVEL,…", help="The other seats in those games.")
@option("--games", type=click.IntRange(1), default=1, help="How many to create.")
@option("--at-once", type=click.IntRange(1), default=8, help="How many of them run at a time.")
@option("--rounds", type=click.IntRange(1), default=1, help="In each of them.")
@rule_option
@option("--name", show_default="MODULE:FUNCTION", help="Each name is a player of its own.")
@url_option
def bot(
    function: str,
    join: tuple[str, ...],
    game: str | None,
    against: str,
    games: int,
    at_once: int,
    name: str | None,
    url: str,
    **settings: Any,
) -> None:
    """Run your own bot as a player on a server.

    The function takes a view and the round's events, and returns a move. It plays until the games that it joined or
    created are over. With neither --join nor --game, it plays on in the games where it has a seat until you stop it.

    \b
    cardshed bot mybot:play --game tienlen --against greedy,greedy,greedy --games 20
    cardshed bot mybot:play --join LINK
    """
    from cardshed.bots import load_bot
    from cardshed.terminal.links import read_link
    from cardshed.terminal.runner import BotFailed, Runner
    from cardshed.terminal.text import counted, new_console, plain

    try:
        choose = load_bot(function)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    links = [read_link(text, url) for text in join]
    if len({link.url for link in links}) > 1:
        raise click.BadParameter("all games must be on one server", param_hint="--join")
    console, scores = new_console(), []
    with (
        connected(links[0].url if links else url, name or function[:40]) as client,
        suppress(KeyboardInterrupt),
    ):
        create = partial(client.create_game, game or "", ["me", *bot_seats(against)], **settings)
        starts = chain((partial(_join, client, link) for link in links), repeat(create, games if game else 0))
        try:
            for view in Runner(client, choose).play(
                starts, at_once + len(links), for_ever=not (join or game)
            ):
                console.print(plain(_result(view)), soft_wrap=True)
                if view["you"] is not None:
                    scores.append(view["seats"][view["you"]]["score"])
        except BotFailed as failure:
            problem = "\n".join(plain(str(failure).splitlines()))
            raise click.ClickException(f"{problem}\nThe view was:\n{failure.position}") from None
    if len(scores) > 1:
        console.print(f"{counted(len(scores), 'game')}, {sum(scores) / len(scores):.2f} points a game")


def _join(client: "Client", link: "Link") -> "Json":
    view = client.view(link.id)
    return (
        client.join(link.id, invite=link.invite, salt=secrets.token_hex(16)) if view["you"] is None else view
    )


def _result(view: "Json") -> str:
    scores = ", ".join(f"{seat['name']} {seat['score']}" for seat in view["seats"] if seat["name"])
    return f"{view['id']}  {'lost its seat' if view['you'] is None else view['status']}: {scores}"
