"""What games, people and bots are called. The page must agree: see `tests/words/test_narration.py`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count
from unicodedata import normalize

from babel.lists import format_list

from cardshed.client import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.service.words import names
from cardshed.terminal.words import language, say


def title_of(game: str) -> str:
    """A server may have a game that is not installed here."""
    return RULESETS[game].title if game in RULESETS else game.title()


def in_words(name: str) -> str:
    return names.in_words(name, language())


def called(someone: Json) -> str:
    return names.called(someone, language()) or say("terminal-open-seat")


def name_of(view: Json, seat: int) -> str:
    """With the seat's number where two share a name, as bots do."""
    seats = view["seats"]
    if seat >= len(seats) or seats[seat]["name"] is None:
        return say("terminal-seat-number", seat=seat)
    away = seats[seat]["stand_in_for"]
    if person := next((row for row in view["standings"] if away and row["player"] == away), None):
        return say("called-stand-in", name=in_words(person["name"]))
    if level := seats[seat].get("stand_in_for_bot"):
        return say("called-stand-in", name=called({"bot": level, "name": level}))
    name = called(seats[seat])
    if seats[seat]["counts_for_bot"]:
        return say("called-for-the-bot", name=name)
    own = (other for other in seats if not (other["stand_in_for"] or other.get("stand_in_for_bot")))
    shared = sum(called(other) == name for other in own) > 1
    return f"{name} {seat}" if shared else name


def occupant_of(view: Json, seat: int) -> str:
    """For a list of the seats, in which an open one is called so."""
    return name_of(view, seat) if view["seats"][seat]["name"] else say("terminal-open-seat")


def named(standings: Sequence[Json]) -> list[tuple[str, Json]]:
    """Each row with its name. Bots of one level have their seats' numbers, as they had at the table."""
    levels = Counter(row["bot"] for row in standings if row["bot"])
    seats = {row["seat"] for row in standings}
    spare = (number for number in count(1) if number not in seats)  # for those whose seats were dropped

    def name(row: Json) -> str:
        if levels[row["bot"]] < 2:
            return called(row)
        return f"{called(row)} {next(spare) if row['seat'] is None else row['seat']}"

    return [(name(row), row) for row in standings]


def rank_of(row: Json) -> str:
    """Someone who finished no round has none."""
    return "" if row["rank"] is None else say("terminal-place", place=row["rank"])


def all_of(items: Iterable[str]) -> str:
    return format_list(list(items), locale=language())


def one_of(items: Iterable[str]) -> str:
    return format_list(list(items), "or", language())


def game_named(typed: str, games: Iterable[str]) -> str | None:
    """`tienlen` for `Tiến Lên`."""
    letters = "".join(filter(str.isalnum, normalize("NFKD", typed).lower()))
    return next((game for game in games if game.replace("_", "") == letters), None)
