"""Choosing what to play: a new game, one of your own, or a public table with room."""

from collections.abc import Iterable
from itertools import islice

import click

from cardshed.client import Client, Json
from cardshed.terminal import house_rules
from cardshed.terminal.company import is_held, reserved_seat
from cardshed.terminal.names import occupant_of, title_of
from cardshed.terminal.text import harmless
from cardshed.terminal.words import flag, say

_MAX_OF_A_KIND = 7


def choose_game(games: list[str], client: Client | None = None) -> str:
    """Ask, and return a game's name or a table's id."""
    choices = {game: say("terminal-menu-new", game=title_of(game)) for game in games}
    if client:
        me = client.me()["id"]
        for view in _first(
            view for view in harmless_views(client.my_games(unfinished=True)) if _holds(view, me)
        ):
            choices[view["id"]] = say("terminal-menu-resume", table=describe(view))
        for view in _first(harmless_views(client.public_games(joinable=True))):
            choices.setdefault(view["id"], say("terminal-menu-join", table=describe(view)))
    for number, text in enumerate(choices.values(), 1):
        click.echo(f"{number}  {text}")
    number = click.prompt(say("terminal-menu-which"), type=click.IntRange(1, len(choices)), default=1)
    return list(choices)[number - 1]


def harmless_views(views: Iterable[object]) -> Iterable[Json]:
    return map(harmless, views)


def describe(view: Json) -> str:
    names = ", ".join(occupant_of(view, seat) for seat in range(len(view["seats"])))
    dealt = flag(view["status"] != "waiting")
    line = say("terminal-table", game=title_of(view["game"]), dealt=dealt, round=view["round"], names=names)
    return " ".join([line, *house_rules.in_short(view)])


def _holds(view: Json, me: str) -> bool:
    return view["you"] is not None or is_held(view, me) or reserved_seat(view, me) is not None


def _first(views: Iterable[Json]) -> Iterable[Json]:
    return islice(views, _MAX_OF_A_KIND)
