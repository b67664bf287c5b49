"""`cardshed tournament`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

import click
from more_itertools import unique_everseen

from cardshed.cli.clock import seconds_in, turn_option
from cardshed.cli.options import flags, option
from cardshed.cli.output import csv_option, save_csv
from cardshed.cli.remote import (
    as_known_player,
    bot_levels,
    connected,
    keeping_tokens,
    limit_option,
    name_option,
    server_options,
    sign_in,
    sign_up_option,
    usual_seats,
)
from cardshed.cli.rules import rule_option, style_option
from cardshed.cli.start_time import read_start

if TYPE_CHECKING:
    from cardshed.client import Client

_MANUAL = "manual"
_which = click.argument("which", metavar="ID|LINK")
_as_player = flags(name_option, server_options)
_yes = click.option("--yes", is_flag=True, help="Do not ask first.")


@click.group()
def tournament() -> None:
    """Organise, enter and follow tournaments.

    \b
    cardshed tournament create "Friday night" tienlen --starts-at 19:30
    cardshed tournament enter LINK
    """


def _pause_seconds(typed: str) -> int | str:
    from cardshed.terminal.text import as_meant

    text = as_meant(str(typed)).lower()
    if (seconds := _MANUAL if text == _MANUAL else seconds_in(text)) is None:
        raise click.BadParameter(f"give a time such as 15s, 5m or 1d, or {_MANUAL}.")
    return seconds


@tournament.command()
@click.argument("title")
@click.argument("game")
@option(
    "--format",
    type=click.Choice(["swiss", "rotation", "knockout"], case_sensitive=False),
    default="swiss",
    help="Like scores meet, everyone meets everyone, or the better half of each table goes on.",
)
@option("--seats", type=click.IntRange(2), help="The most at a table. By default 4.")
@option("--stages", type=click.IntRange(1), help="By default enough for the entrants. Not for a knockout.")
@option("--rounds", type=click.IntRange(1), default=1, help="At each table.")
@style_option
@rule_option
@turn_option
@option("--bots", default="", metavar="LEVEL,…", help="Enter these: random, greedy, normal, hard or expert.")
@option("--bot-seconds", type=click.FloatRange(0, 10), help="The least time that a bot takes over a move.")
@option(
    "--starts-at",
    metavar="TIME",
    callback=read_start,
    help="In your zone: 19:30, 'friday 7pm', '2027-03-05 19:00' or 'in 10m'. By default when you start it.",
)
@option(
    "--pause",
    type=_pause_seconds,
    default="15s",
    metavar="TIME",
    help=f"Between stages. With {_MANUAL}, you start each.",
)
@option("--club", metavar="CLUB", help="Your club of this name, id or link. Its members need no invite.")
@option("--public", is_flag=True, help="List it, and let anyone enter.")
@option("--play", is_flag=True, help="Enter it yourself, and stay.")
@sign_up_option
@_as_player
def create(title: str, game: str, name: str, url: str, starts_at: datetime | None, **flags: Any) -> None:
    """Create a tournament, and get its link."""
    from cardshed.cli import attending
    from cardshed.client.connection import given
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal.clubs import find_club
    from cardshed.terminal.links import server_of_club
    from cardshed.terminal.names import game_named
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import describe, news, organising
    from cardshed.terminal.words import say

    game, levels = game_named(game, RULESETS) or game, bot_levels(flags["bots"])
    chosen = ("format", "stages", "rounds", "style", "rules", "turn_seconds", "bot_seconds", "public")
    settings = given(**{each: flags[each] for each in chosen}, starts_at=starts_at)
    settings["seats"] = flags["seats"] or usual_seats(game)
    settings["pause_seconds"] = None if flags["pause"] == _MANUAL else flags["pause"]
    with connected(server_of_club(flags["club"], url)) as client, _in_one_line():
        organising.check_bots(client, levels)  # before there is a tournament to leave half made
        me = sign_in(client, name, flags["sign_up_key"])
        if flags["club"] is not None:
            settings["club"] = find_club(client, flags["club"])["id"]
        view = harmless(client.create_tournament(title, game, **settings))
        attending.show([*describe.invitation(view, client.url), ""])
        view = organising.add_bots(client, view["id"], levels)
        if flags["play"]:
            attending.attend(client, me, attending.enter(client, view["id"], None), name)
            return
        commands = {each: attending.command_for(each, client, view["id"], name) for each in ("enter", "run")}
        attending.show([*news.on_arrival(view), "", say("terminal-tournament-next-steps", **commands)])


@tournament.command()
@_which
@option("--invite", help="For entering a private tournament by its id.")
@sign_up_option
@_as_player
def enter(which: str, invite: str | None, sign_up_key: str | None, name: str, url: str) -> None:
    """Enter or come back, and play at each of your tables."""
    from cardshed.cli import attending
    from cardshed.terminal.links import read_id

    link = attending.tournament_link(which, url)
    with connected(link.url) as client:
        me = sign_in(client, name, sign_up_key)
        view = attending.enter(client, link.id, read_id(invite or "") or link.invite)
        attending.attend(client, me, view, name)


@tournament.command()
@_which
@_as_player
def pause(which: str, name: str, url: str) -> None:
    """Sit out the coming stages, until you enter again."""
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.words import flag, say

    with _acting_on(which, url, name) as (client, id):
        is_knockout = client.withdraw(id)["format"] == "knockout"
        way_back = say(
            "terminal-tournament-way-back", command=attending.command_for("enter", client, id, name)
        )
        attending.show(
            [say("terminal-tournament-gone", how="paused", knockout=flag(is_knockout)), harmless(way_back)]
        )


@tournament.command()
@_which
@server_options
def watch(which: str, url: str) -> None:
    """Follow a tournament live, as a spectator."""
    from cardshed.cli import attending

    link = attending.tournament_link(which, url)
    with connected(link.url) as client:
        attending.watch(client, link.id)


@tournament.command("list")
@option("--club", metavar="CLUB", help="List those of your club of this name, id or link instead.")
@limit_option
@_as_player
def list_(club: str | None, limit: int, name: str, url: str) -> None:
    """List your tournaments, and the public ones that are not over."""
    from cardshed.cli import attending
    from cardshed.terminal.clubs import find_club
    from cardshed.terminal.links import server_of_club
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import describe
    from cardshed.terminal.words import say

    with as_known_player(server_of_club(club, url), name) if club else _as_anyone(url, name) as client:
        if club:
            lists = [client.club_tournaments(find_club(client, club)["id"])]
        else:
            lists = [client.public_tournaments(status=status) for status in ("waiting", "playing")]
            if client.token:
                lists = [client.my_tournaments(unfinished=True), *lists, client.my_tournaments()]
        views = unique_everseen(chain(*lists), key=lambda view: view["id"])
        lines = [describe.in_a_list(harmless(view)) for view in islice(views, limit)]
    attending.show([*lines, say("terminal-tournament-found", count=len(lines))])


@tournament.command()
@_which
@csv_option
@_as_player
def standings(which: str, csv: str | None, name: str, url: str) -> None:
    """Show all the standings."""
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import describe

    link = attending.tournament_link(which, url)
    with _as_anyone(link.url, name) as client:
        if csv is not None:
            save_csv(client.tournament_standings_csv(link.id), csv)
        else:
            view, rows = harmless(client.tournament(link.id)), list(client.tournament_standings(link.id))
            attending.show([describe.in_short(view), describe.standings(harmless(rows), view)])


@tournament.command()
@_which
@option("--stage", type=click.IntRange(1), help="Only this stage's.")
@server_options
def tables(which: str, stage: int | None, url: str) -> None:
    """List the tables, with links to watch or replay them."""
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import describe

    link = attending.tournament_link(which, url)
    with connected(link.url) as client:
        attending.show(
            describe.tables(map(harmless, client.tournament_games(link.id, stage=stage)), client.url)
        )


@tournament.command()
@_which
@_as_player
def run(which: str, name: str, url: str) -> None:
    """As organiser, follow it and give orders, without playing."""
    from cardshed.cli import attending
    from cardshed.terminal.words import say

    with _acting_on(which, url, name) as (client, id):
        me, view = client.me()["id"], dict(client.tournament(id))
        if view["organiser"] != me:
            raise click.ClickException(say("tournament-organiser-only"))
        attending.organise(client, me, view)


@tournament.command()
@_which
@option(
    "--cut-short", is_flag=True, help="First close the tables that are playing. They count as they stand."
)
@_as_player
def start(which: str, cut_short: bool, name: str, url: str) -> None:
    """As organiser, begin the next stage now."""
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import describe

    with _acting_on(which, url, name) as (client, id):
        attending.show([describe.in_short(harmless(client.start_stage(id, cut_short=cut_short)))])


@tournament.command()
@_which
@_yes
@_as_player
def close(which: str, yes: bool, name: str, url: str) -> None:
    """As organiser, end it with the stages played so far."""
    from cardshed.cli import attending
    from cardshed.terminal.text import harmless
    from cardshed.terminal.tournament import news
    from cardshed.terminal.words import say

    with _acting_on(which, url, name) as (client, id):
        if not yes:
            question = say("terminal-tournament-confirm-close", name=harmless(client.tournament(id)["name"]))
            click.confirm(f"{say('terminal-tournament-warn-close')} {question}", abort=True)
        attending.show(news.ending(harmless(client.close_tournament(id))))


@tournament.command()
@_which
@click.argument("who", nargs=-1, required=True, metavar="NAME")
@_as_player
def remove(which: str, who: tuple[str, ...], name: str, url: str) -> None:
    """As organiser, remove an entrant. Their results stay."""
    from cardshed.cli import attending
    from cardshed.terminal.tournament import organising

    with _acting_on(which, url, name) as (client, id):
        attending.show(organising.remove(client, id, " ".join(who), client.me()["id"]))


@tournament.command()
@_which
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL,…")
@_as_player
def bots(which: str, levels: tuple[str, ...], name: str, url: str) -> None:
    """As organiser, enter some of the server's bots."""
    from cardshed.cli import attending
    from cardshed.terminal.tournament import describe, organising

    with _acting_on(which, url, name) as (client, id):
        attending.show([describe.in_short(organising.add_bots(client, id, bot_levels(" ".join(levels))))])


@tournament.command()
@_which
@click.argument("text", nargs=-1, required=True)
@_as_player
def announce(which: str, text: tuple[str, ...], name: str, url: str) -> None:
    """As organiser, say something to all entrants."""
    from cardshed.terminal.words import say

    with _acting_on(which, url, name) as (client, id):
        client.announce(id, " ".join(text))
    click.echo(say("terminal-tournament-announced"))


@contextmanager
def _acting_on(which: str, url: str, name: str) -> Iterator[tuple["Client", str]]:
    from cardshed.cli import attending

    link = attending.tournament_link(which, url)
    with as_known_player(link.url, name) as client, _in_one_line():
        yield client, link.id


@contextmanager
def _in_one_line() -> Iterator[None]:
    from cardshed.terminal.typed import Unclear

    try:
        yield
    except Unclear as problem:
        raise click.ClickException(str(problem)) from None


@contextmanager
def _as_anyone(url: str, name: str) -> Iterator["Client"]:
    """As that player if this device has them, and else as a spectator."""
    from cardshed.terminal import tokens

    with connected(url) as client:
        with keeping_tokens():
            if not tokens.resume(client, name):
                client.token = None
        yield client
