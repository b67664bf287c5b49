"""Cards as they are typed at the prompt, where a rank alone will often do."""

import re
from collections.abc import Iterable

from cardshed.domain.cards import respelled
from cardshed.terminal.words import flag, say

_CARD = re.compile(r"(10|[2-9JQKA])(?: ?([SCDH]))?")


class Unclear(Exception):
    """The line is no move. The text says what to type instead."""


def rank_of(card: str) -> str:
    return card.rstrip("SCDH")


def read_cards(words: list[str]) -> list[str]:
    """Names such as `10H`, and bare ranks such as `10`."""
    text = respelled(" ".join(words).replace(",", " "))
    if _CARD.sub("", text).strip() or not text:
        raise Unclear(say("terminal-not-a-move", typed=" ".join(words)[:40]))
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
                raise Unclear(
                    say("terminal-no-such-rank", rank=card, other=flag(card in map(rank_of, chosen)))
                )
            spare.remove(card := found)
        chosen.append(card)
    return chosen
