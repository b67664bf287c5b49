"""What the terminal needs to know of each game."""

from typing import Protocol

from rich.text import Text

from cardshed.client import Json
from cardshed.terminal import tienlen, vandtia


class Face(Protocol):
    TITLE: str
    HELP: str

    def seat(self, view: Json, number: int) -> Text:
        """What lies in front of a seat, apart from its hand."""

    def middle(self, view: Json) -> list[Text]:
        """What lies in the middle of the table."""

    def advice(self, view: Json) -> str:
        """What the player in turn can do."""

    def read(self, words: list[str], view: Json) -> Json:
        """The move behind typed words. Raises Unclear."""


FACES: dict[str, Face] = {"tienlen": tienlen, "vandtia": vandtia}
