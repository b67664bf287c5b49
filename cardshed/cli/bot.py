"""`cardshed bot`."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option
from cardshed.cli.remote import bot_levels, connected, server_options, sign_in, sign_up_option, usual_seats
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.client import Client, Json
    from cardshed.terminal.links import Link

_TOURNAMENT_FLAGS = {"function", "tournament", "name", "sign_up_key", "url", "language"}


def _found(context: click.Context, parameter: click.Parameter, function: str) -> str:
    """Before any other flag is read, since the user's folder may hold a module with the name of one of ours."""
    from cardshed.bots import load_bot

    try:
        load_bot(function)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    return function


@click.command()
@click.argument("function", metavar="MODULE:FUNCTION", callback=_found, is_eager=True)
@option("--join", multiple=True, metavar="ID|LINK", help="Take a seat in this game. Can be repeated.")
@option("--tournament", metavar="ID|LINK", help="Enter this tournament, and play it to its end.")
@option("--game", metavar="GAME", help="Create games of this kind.")
@option("--against", default="normal", metavar="LEVEL,…", help="The other seats in those games.")
@option("--at-once", type=click.IntRange(1), default=8, help="How many of them run at a time.")
@option("--rounds", type=click.IntRange(1), default=1, help="In each of them.")
@rule_option
@option("--ladder", metavar="GAME", help="Play rated matches of this game, one after another.")
@option("--seats", type=click.IntRange(2), help="In those matches. By default 4.")
@option(
    "--bots-after", type=click.IntRange(0), metavar="SECONDS", help="When bots fill a match. By default 20."
)
@option(
    "--games", type=click.IntRange(1), help="How many to play. By default 1, or on the ladder until stopped."
)
@style_option
@option("--name", show_default="MODULE:FUNCTION", help="Each name is a player of its own.")
@sign_up_option
@server_options
def bot(
    function: str, join: tuple[str, ...], name: str | None, sign_up_key: str | None, url: str, **flags: Any
) -> None:
    """Run your own bot as a player on a server.

    The function takes a view and the round's events, and returns a move. It plays until the games that it joined or
    created are over. With no --join, --tournament, --game or --ladder, it plays on wherever it has a seat until you
    stop it.

    \b
    cardshed bot mybot:play --game tienlen --against greedy,greedy,greedy --games 20
    cardshed bot mybot:play --join LINK
    cardshed bot mybot:play --tournament LINK
    cardshed bot mybot:play --ladder tienlen
    """
    from cardshed.terminal.links import read_link
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import say

    if flags["tournament"] is not None:
        _play_tournament(function, flags["tournament"], name or function[:40], sign_up_key, url)
        return
    links, ladder = [read_link(text, url) for text in join], flags["ladder"]
    if any(link.kind == "tournament" for link in links):
        raise click.BadParameter(say("terminal-tournament-bot-flag"), param_hint="--join")
    if len({link.url for link in links}) > 1:
        raise click.BadParameter(say("terminal-bot-one-server"), param_hint="--join")
    if clash := ladder and next(
        (flag for flag in ("game", "join", "rules") if (flags | {"join": join})[flag]), ""
    ):
        raise click.UsageError(
            say("terminal-flag-clashes", flag=f"--{clash.removesuffix('s')}", other="--ladder")
        )
    for_ever, console, scores = not (join or flags["game"] or ladder), new_console(), []
    # A bot that nobody watches sits out an outage of any length.
    patience = math.inf if ladder or for_ever else 60
    with connected(links[0].url if links else url, patience) as client, suppress(KeyboardInterrupt):
        me = sign_in(client, name or function[:40], sign_up_key, "bot")
        starts = chain(_joins(client, links, me, bool(ladder)), _new_games(client, flags))
        at_once = 1 if ladder else flags["at_once"] + len(links)
        for view in _played(client, function, starts, at_once, for_ever):
            console.print(_result(view), soft_wrap=True)
            scores += [row["score"] for row in view["standings"] if row["player"] == me]
    if len(scores) > 1:
        console.print(say("terminal-bot-mean", games=len(scores), points=f"{sum(scores) / len(scores):.2f}"))


def _played(
    client: "Client",
    function: str,
    starts: Iterator[Callable[[], Mapping[str, Any]]],
    at_once: int,
    for_ever: bool = False,
) -> Iterator["Json"]:
    from cardshed.bots import load_bot
    from cardshed.terminal.runner import BotFailed, Runner
    from cardshed.terminal.text import harmless

    try:
        yield from map(harmless, Runner(client, load_bot(function)).play(starts, at_once, for_ever))
    except BotFailed as failure:
        problem = "\n".join(harmless(str(failure).splitlines()))
        raise click.ClickException(f"{problem}\nThe view was:\n{failure.position}") from None


def _play_tournament(function: str, which: str, name: str, sign_up_key: str | None, url: str) -> None:
    from cardshed.cli import attending
    from cardshed.terminal.tournament.unattended import tables_for_a_bot
    from cardshed.terminal.words import say

    context = click.get_current_context()
    for parameter in context.command.params:
        is_given = (
            context.get_parameter_source(parameter.name or "") == click.core.ParameterSource.COMMANDLINE
        )
        if is_given and parameter.name not in _TOURNAMENT_FLAGS:
            raise click.UsageError(say("terminal-flag-clashes", flag=parameter.opts[0], other="--tournament"))
    link = attending.tournament_link(which, url)
    with connected(link.url, math.inf) as client, suppress(KeyboardInterrupt):
        sign_in(client, name, sign_up_key, "bot")
        with attending.entered_as_a_bot(client, link):
            for view in _played(client, function, tables_for_a_bot(client, link.id), 1):
                attending.show([_result(view)])


def _new_games(client: "Client", flags: "Json") -> Iterator[Callable[[], Mapping[str, Any]]]:
    from cardshed.client.connection import given

    if game := flags["ladder"]:
        settings = given(style=flags["style"], bots_after_seconds=flags["bots_after"])
        find = partial(client.find_match, game, flags["seats"] or usual_seats(game), **settings)
        return repeat(find, flags["games"]) if flags["games"] else repeat(find)
    seats = ["me", *(f"bot:{level}" for level in bot_levels(flags["against"]))]
    settings = given(style=flags["style"], rules=flags["rules"], rounds=flags["rounds"])
    create = partial(client.create_game, flags["game"], seats, **settings)
    return repeat(create, (flags["games"] or 1) if flags["game"] else 0)


def _joins(
    client: "Client", links: list["Link"], me: str, ladder: bool
) -> list[Callable[[], Mapping[str, Any]]]:
    """On the ladder, the bot first finishes any match that it was in when it was last stopped."""
    from cardshed.terminal.company import is_held
    from cardshed.terminal.links import Link

    unfinished: Iterator[Json] = map(dict, client.my_games(unfinished=True) if ladder else ())
    matches = (view for view in unfinished if view["match"] and view["status"] == "playing")
    own = [Link(client.url, view["id"]) for view in matches if view["you"] is not None or is_held(view, me)]
    return [partial(_join, client, link) for link in (*links, *own)]


def _join(client: "Client", link: "Link") -> Mapping[str, Any]:
    from cardshed.terminal.screen import is_over, new_salt

    view = dict(client.view(link.id))
    if view["you"] is not None or is_over(view):
        return view
    return client.join(link.id, invite=link.invite, salt=new_salt())


def _result(view: "Json") -> str:
    from cardshed.terminal.names import named
    from cardshed.terminal.words import say

    scores = ", ".join(f"{name} {row['score']}" for name, row in named(view["standings"]))
    status = "lost_seat" if view["you"] is None else view["status"]
    return say("terminal-bot-result", id=view["id"], status=status, scores=scores)
