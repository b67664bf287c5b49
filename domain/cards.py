"""Cards, and how they are written."""

import unicodedata
from collections.abc import Iterable
from typing import Any, TypeAlias

Card: TypeAlias = int
"""0 to 51 as 3S 3C 3D 3H 4S … 2H. Stored games hold these numbers, so they never change."""
Cards: TypeAlias = tuple[Card, ...]

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
SUITS = "SCDH"
NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
DECK: Cards = tuple(range(len(NAMES)))

_BY_NAME = {name: card for card, name in enumerate(NAMES)}
_SPELLING = str.maketrans(
    dict(zip("♠♣♦♥♤♧♢♡", SUITS * 2, strict=True)) | {"❤": "H", "T": "10", "\ufe0e": "", "\ufe0f": ""}
)
_LONGEST_SPELLING = 32


def respelled(text: str) -> str:
    """Cards as keyboards and chat apps deliver them (`t♥`, `１０ｈ`, with invisible marks) in our spelling."""
    visible = "".join(
        char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf"
    )
    return visible.strip().upper().translate(_SPELLING)


def parse_card(text: str) -> Card:
    """Read a card as people type it: `10H`, ` th ` or `10♥`."""
    card = _BY_NAME.get(text if text in _BY_NAME or len(text) > _LONGEST_SPELLING else respelled(text))
    if card is None:
        raise ValueError(f"{text[:12]!r} is not a card; write a rank and a suit, such as 3S, 10H or QC")
    return card


def names(cards: Iterable[Card]) -> list[str]:
    named = []
    for card in cards:  # for a few cards, much quicker than a comprehension on Python 3.11
        named.append(NAMES[card])
    return named


def nested_names(cards: Any) -> Any:
    """Name every card in tuples of any depth."""
    return NAMES[cards] if isinstance(cards, int) else [nested_names(part) for part in cards]


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """Remove one copy of each taken card: with two decks, its twin stays."""
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)
