"""Cards as they are typed at the prompt, where a rank alone will often do."""

import re
from collections.abc import Iterable

from cardshed.client import Json
from cardshed.terminal.text import SIGNS

_CARD = re.compile(r"(10|[2-9JQKA])([SCDH]?)")
_SPELLING = str.maketrans({sign: suit for suit, sign in SIGNS.items()} | {"T": "10", "\ufe0f": "", ",": " "})


class Unclear(Exception):
    """The line is no move. The text says what to type instead."""


def rank_of(card: str) -> str:
    return card.rstrip("SCDH")


def read_cards(words: list[str]) -> list[str]:
    """Names such as `10H`, and bare ranks such as `10`."""
    text = " ".join(words).upper().translate(_SPELLING)
    if _CARD.sub("", text).strip() or not text.strip():
        raise Unclear(f"{' '.join(words)[:40]!r} is not a move: type cards such as 3s 3c, or help")
    return [rank + suit for rank, suit in _CARD.findall(text)]


def with_suits(typed: list[str], held: Iterable[str]) -> list[str]:
    """Each bare rank becomes the first held card of that rank that is not yet used."""
    spare = list(held)
    for card in typed:
        if card in spare:
            spare.remove(card)
    chosen: list[str] = []
    for card in typed:
        if card == rank_of(card):
            found = next((each for each in spare if rank_of(each) == card), None)
            if found is None:
                raise Unclear(f"you have no {'other ' * any(rank_of(c) == card for c in chosen)}{card}")
            spare.remove(card := found)
        chosen.append(card)
    return chosen


def write_move(move: Json, view: Json) -> str:
    """One of the view's moves as it can be typed."""
    match move["type"]:
        case "play":
            words = move["cards"]
        case "swap":
            words = ["swap", move["card"], view["seats"][view["you"]]["face_up"][move["position"]][0]]
        case "stack":
            words = ["stack", move["card"], move["seat"]]
        case "flip":
            words = ["flip", move["position"]]
        case other:
            words = other.split("_")
    return " ".join(map(str, words)).lower()
