"""The face of a game that brings none, and the base of those that do."""

import json
from typing import Any, TypeAlias

from rich.text import Text

from cardshed.client import Json
from cardshed.domain.cards import NAMES
from cardshed.terminal.names import one_of
from cardshed.terminal.text import cards
from cardshed.terminal.typed import read_cards, with_suits
from cardshed.terminal.words import say

Row: TypeAlias = tuple[str, Text]
"""A label, and what it labels."""
_MAX_ADVISED = 12


class Face:
    """It shows the table's fields as they come, and takes the listed moves as it writes them."""

    def help(self) -> str:
        return say("terminal-generic-help")

    def seat(self, view: Json, number: int) -> Text:
        """What lies in front of a seat, apart from its hand."""
        return Text()

    def middle(self, view: Json) -> list[Row]:
        """What lies in the middle of the table."""
        return [
            (field.replace("_", " ").capitalize(), _shown(value)) for field, value in view["table"].items()
        ]

    def advice(self, view: Json) -> str:
        """What the player in turn can do."""
        moves = [self.write(move, view) for move in view["moves"][:_MAX_ADVISED]]
        return say("terminal-generic-advice", moves=one_of(moves))

    def write(self, move: Json, view: Json) -> str:
        """One of the view's moves as it can be typed."""
        words = [] if move["type"] == "play" and len(move) > 1 else move["type"].split("_")
        for field, value in move.items():
            if field != "type":
                words += value if isinstance(value, list) else [value]
        return " ".join(map(str, words)).lower()

    def read(self, words: list[str], view: Json) -> Json:
        """The move behind typed words. Raises Unclear."""
        for move in view["moves"]:
            if self.write(move, view).split() == words:
                return dict(move)
        return {
            "type": "play",
            "cards": with_suits(read_cards(words), view["seats"][view["you"]]["hand"] or ()),
        }


def _shown(value: Any) -> Text:
    if isinstance(value, list):
        return Text(" ").join(map(_shown, value))
    if value in NAMES:
        return cards([value])
    return Text("" if value is None else value if isinstance(value, str) else json.dumps(value))
