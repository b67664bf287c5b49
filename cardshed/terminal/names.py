"""What games, people and bots are called."""

from collections.abc import Iterable
from unicodedata import normalize

from babel.lists import format_list

from cardshed.client import Json
from cardshed.terminal.words import language, say
from domain.rulesets import RULESETS
from service.words import has


def title_of(game: str) -> str:
    """A server may have a game that is not installed here."""
    return RULESETS[game].title if game in RULESETS else game.title()


def called(someone: Json) -> str:
    """A seat's occupant or a row of a ranking. A built-in bot is worded from its level."""
    if someone["bot"] and has(level := f"level-{someone['bot']}"):
        return say("terminal-bot-name", level=say(level))
    return str(someone["name"] or say("terminal-open-seat"))


def name_of(view: Json, seat: int) -> str:
    """With the seat's number where two share a name, as bots do."""
    seats = view["seats"]
    if seat >= len(seats) or seats[seat]["name"] is None:
        return say("terminal-seat-number", seat=seat)
    away = seats[seat]["stand_in_for"]
    if person := next((row for row in view["standings"] if away and row["player"] == away), None):
        return say("terminal-stand-in", name=person["name"])
    shared = sum(other["name"] == seats[seat]["name"] and not other["stand_in_for"] for other in seats) > 1
    return f"{called(seats[seat])} {seat}" if shared else called(seats[seat])


def occupant_of(view: Json, seat: int) -> str:
    """For a list of the seats, where the order tells bots of one level apart."""
    return name_of(view, seat) if view["seats"][seat]["stand_in_for"] else called(view["seats"][seat])


def all_of(items: Iterable[str]) -> str:
    return format_list(list(items), locale=language())


def one_of(items: Iterable[str]) -> str:
    return format_list(list(items), "or", language())


def game_named(typed: str, games: Iterable[str]) -> str | None:
    """`tienlen` for `Tiến Lên`."""
    letters = "".join(filter(str.isalnum, normalize("NFKD", typed).lower()))
    return next((game for game in games if game.replace("_", "") == letters), None)
