"""What a chat shows of a link. Each is worded from a spectator's view, so it can tell no more than that."""

import html
import unicodedata
from collections.abc import Container, Iterable
from pathlib import Path
from string import Template
from typing import NamedTuple

from babel.lists import format_list

from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.service.page_files import read
from cardshed.service.words import say
from cardshed.service.words.names import called

_PAGE = Path(__file__).with_name("link.html")


class Preview(NamedTuple):
    title: str
    description: str

    def page(self, language: str) -> str:
        """It leads a browser on to the game or the tournament."""
        texts = {name: html.escape(text) for name, text in self._asdict().items()}
        return Template(read(_PAGE).decode()).substitute(texts, language=language)


def of_nothing(language: str) -> Preview:
    return Preview("Cardshed", say("preview-cardshed", language))


def of_game(view: Json, language: str) -> Preview:
    is_over = view["status"] in ("finished", "abandoned")
    if view["imported"]:
        about = say("preview-imported", language, rounds=view["rounds_finished"])
    elif is_over:
        about = say("preview-over", language, rounds=view["rounds_finished"])
        about += _winners(view["standings"], language, view["forfeited"])
    elif view["status"] == "waiting":
        about = say("preview-waiting", language, seats=sum(not seat["name"] for seat in view["seats"]))
    else:
        about = say("preview-playing", language, round=view["round"])
    # Whoever has left is still in the standings.
    return Preview(_title(view, (is_over and view["standings"]) or view["seats"], language), about)


def of_position(view: Json, language: str) -> Preview:
    about = say("preview-position", language, round=view["round"])
    if view["status"] == "playing" and len(view["turn"]) == 1:
        name = _names([view["seats"][view["turn"][0]]], language)
        about += " " + say("preview-to-move", language, name=name)
    return Preview(_title(view, view["seats"], language), about)


def of_tournament(view: Json, is_named: bool, language: str) -> Preview:
    game = RULESETS[view["game"]].title
    facts = {name: view[name] for name in ("status", "entrants", "stage")}
    about = say("preview-tournament", language, game=game, **facts)
    if view["status"] == "finished" and view["stages_finished"]:
        about += _winners(view["standings"], language)
    return Preview(view["name"] if is_named else game, about)


def _title(view: Json, people: list[Json], language: str) -> str:
    game, names = RULESETS[view["game"]].title, _names(people, language)
    return f"{game}: {names}" if names else game


def _winners(standings: list[Json], language: str, forfeited: Container[str] = ()) -> str:
    """As on the page, nobody has won unless someone is behind, nor has someone who forfeited."""
    first = [row for row in standings if row["rank"] == 1]
    if all(row["rank"] in (1, None) for row in standings) or any(row["player"] in forfeited for row in first):
        return ""
    return " " + say("preview-won", language, names=_names(first, language))


def _names(people: Iterable[Json], language: str) -> str:
    return format_list([_called(someone, language) for someone in people if someone["name"]], locale=language)


def _called(someone: Json, language: str) -> str:
    name = called(someone, language)
    # Otherwise a name that runs from right to left would reorder the sentence around it.
    runs_left = any(unicodedata.bidirectional(letter).startswith(("R", "AL")) for letter in name)
    return f"\u2068{name}\u2069" if runs_left else name
