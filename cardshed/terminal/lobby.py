"""Choosing what to play: a new game, one of your own, or a public table with room."""

from collections.abc import Iterable
from itertools import islice

import click

from cardshed.client import Client, Json
from cardshed.terminal import deadlines, house_rules
from cardshed.terminal.company import is_held, reserved_seat
from cardshed.terminal.names import occupant_of, title_of
from cardshed.terminal.text import harmless
from cardshed.terminal.words import flag, say

_MAX_OF_A_KIND = 7


def choose_game(games: list[str], client: Client | None = None) -> str:
    """Ask, and return a game's name or a table's id."""
    choices = {game: say("terminal-menu-new", game=title_of(game)) for game in games}
    if client:
        for view in _first(own_games(client)):
            choices[view["id"]] = say("terminal-menu-resume", table=describe_own(view))
        for view in _first(harmless_views(client.public_games(joinable=True))):
            choices.setdefault(view["id"], say("terminal-menu-join", table=describe(view)))
    for number, text in enumerate(choices.values(), 1):
        click.echo(f"{number}  {text}")
    number = click.prompt(say("terminal-menu-which"), type=click.IntRange(1, len(choices)), default=1)
    return list(choices)[number - 1]


def own_games(client: Client) -> list[Json]:
    """Those that await the player come first, by their deadlines. The rest are newest first."""
    me = client.me()["id"]
    views = (view for view in harmless_views(client.my_games(unfinished=True)) if _holds(view, me))
    return sorted(views, key=lambda view: (0, view["deadline"] or "never") if view["moves"] else (1, ""))


def harmless_views(views: Iterable[object]) -> Iterable[Json]:
    return map(harmless, views)


def describe(view: Json) -> str:
    names = ", ".join(occupant_of(view, seat) for seat in range(len(view["seats"])))
    dealt = flag(view["status"] != "waiting")
    line = say("terminal-table", game=title_of(view["game"]), dealt=dealt, round=view["round"], names=names)
    return " ".join([line, *house_rules.in_short(view), *deadlines.time_per_move(view)])


def describe_own(view: Json) -> str:
    if not view["moves"]:
        return describe(view)
    time = [deadlines.own_time(view)] if view["deadline"] else []
    return " ".join([describe(view), say("terminal-your-turn"), *time])


def _holds(view: Json, me: str) -> bool:
    return view["you"] is not None or is_held(view, me) or reserved_seat(view, me) is not None


def _first(views: Iterable[Json]) -> Iterable[Json]:
    return islice(views, _MAX_OF_A_KIND)
