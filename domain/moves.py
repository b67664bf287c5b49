"""What a player does on their turn, in any game."""

from typing import Any, NamedTuple, TypeAlias

from cardshed.domain.cards import NAMES, RANKS, SUITS, Card, Cards, names
from cardshed.domain.refusals import Message

Json: TypeAlias = dict[str, Any]


class Move(NamedTuple):
    """Each ruleset says which fields its types of move use. Forks store moves, so the order is fixed."""

    type: str
    cards: Cards = ()
    seat: int = 0
    position: int = 0


def a_card(card: Card) -> Message:
    """A card as part of a sentence, such as 9♠."""
    return Message("card", {"rank": RANKS[card >> 2], "suit": SUITS[card & 3]})


def write_move(move: Move, fields: tuple[str, ...]) -> Json:
    """The move as a client would post it."""
    body: Json = {"type": move.type}
    for field in fields:
        if field == "cards":
            body[field] = names(move.cards)
        elif field == "card":
            body[field] = NAMES[move.cards[0]]
        else:
            body[field] = getattr(move, field)
    return body
