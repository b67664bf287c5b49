"""`cardshed bot`."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import option, typed_flags
from cardshed.cli.remote import bot_levels, connected, server_options, sign_in, sign_up_option, usual_seats
from cardshed.cli.rules import rule_option, style_option

if TYPE_CHECKING:
    from cardshed.client import Client, Json
    from cardshed.terminal.links import Link
    from cardshed.terminal.runner import Runner

_TOURNAMENT_FLAGS = {
    "spec",
    "tournament",
    "move_seconds",
    "on_failure",
    "name",
    "sign_up_key",
    "url",
    "language",
}


def _found(context: click.Context, parameter: click.Parameter, spec: str) -> str:
    """Before any other flag is read, since the user's folder may hold a module with the name of one of ours."""
    from cardshed.terminal.own_bot import check

    try:
        check(spec := spec.strip())
    except (ValueError, OSError) as error:
        raise click.ClickException(str(error)) from None
    return spec


@click.command()
@click.argument("spec", callback=_found, is_eager=True)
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
@option(
    "--move-seconds",
    type=click.FloatRange(0, 86_400, min_open=True),
    metavar="SECONDS",
    help="The bot's time for a move. [default: 10 for a program, else no limit]",
)
@option(
    "--on-failure",
    type=click.Choice(["stop", "go-on"]),
    show_default="go-on in a tournament and on the ladder",
    help="After a crash, a late move or an illegal one. With go-on, greedy makes that move.",
)
@option("--name", show_default="made from SPEC", help="Each name is a player of its own.")
@sign_up_option
@server_options
def bot(
    spec: str, join: tuple[str, ...], name: str | None, sign_up_key: str | None, url: str, **flags: Any
) -> None:
    """Run your own bot as a player on a server.

    SPEC is module:function, exec:COMMAND or the path of a file or folder, as in the arena. The bot is given a view and
    the round's events, and answers with a move. It plays until the games that it joined or created are over. With no
    --join, --tournament, --game or --ladder, it plays on wherever it has a seat until you stop it.

    \b
    cardshed bot mybot:play --game tienlen --against greedy,greedy,greedy --games 20
    cardshed bot mybot:play --join LINK
    cardshed bot 'exec:node mybot.js' --tournament LINK
    cardshed bot mybot:play --ladder tienlen
    """
    from cardshed.terminal.links import read_link
    from cardshed.terminal.own_bot import usual_name
    from cardshed.terminal.text import harmless, new_console
    from cardshed.terminal.words import say

    name = name or usual_name(spec)
    if flags["tournament"] is not None:
        _play_tournament(spec, name, sign_up_key, url, flags)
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
        me = sign_in(client, name, sign_up_key, "bot")
        starts = chain(_joins(client, links, me, bool(ladder)), _new_games(client, flags))
        at_once = 1 if ladder else flags["at_once"] + len(links)
        with _runner(client, spec, flags) as runner:
            for view in map(harmless, runner.play(starts, at_once, for_ever)):
                console.print(_result(view), soft_wrap=True)
                scores += [row["score"] for row in view["standings"] if row["player"] == me]
    if len(scores) > 1:
        console.print(say("terminal-bot-mean", games=len(scores), points=f"{sum(scores) / len(scores):.2f}"))


@contextmanager
def _runner(client: "Client", spec: str, flags: "Json") -> Iterator["Runner"]:
    """Where a clock runs and nobody may be watching, a bot that stopped at one failure would lose much more."""
    from cardshed.terminal.bot_failures import BotFailed, Failures
    from cardshed.terminal.own_bot import started
    from cardshed.terminal.runner import Runner
    from cardshed.terminal.words import say
    from cardshed.workers.lab.arena.faults import Broken

    usual = "go-on" if flags["tournament"] or flags["ladder"] else "stop"
    tell = partial(click.echo, err=True)
    failures = Failures((flags["on_failure"] or usual) == "go-on", tell)
    assert client.token
    try:
        with started(spec, flags["move_seconds"], client.token) as own:
            yield Runner(client, own, failures)
    except (BotFailed, Broken) as failure:
        raise click.ClickException(str(failure)) from None
    finally:
        if failures.count:
            tell(say("terminal-bot-failures", count=failures.count))


def _play_tournament(spec: str, name: str, sign_up_key: str | None, url: str, flags: "Json") -> None:
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament.unattended import tables_for_a_bot
    from cardshed.terminal.words import say

    for given, flag in typed_flags().items():
        if given not in _TOURNAMENT_FLAGS:
            raise click.UsageError(say("terminal-flag-clashes", flag=flag, other="--tournament"))
    link = attending.tournament_link(flags["tournament"], url)
    with connected(link.url, math.inf) as client, suppress(KeyboardInterrupt):
        sign_in(client, name, sign_up_key, "bot")
        with _runner(client, spec, flags) as runner, attending.entered_as_a_bot(client, link):
            for view in runner.play(tables_for_a_bot(client, link.id), 1):
                attending.show([_result(harmless(view))])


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
