"""What a game tells of the things that it shows. Its moves, rules and deals follow from its Ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardshed.service.schemas.shapes import Fields, card_list, list_of, whole


@dataclass(frozen=True)
class Shapes:
    """Whatever is left out is described as an object that may have any further fields."""

    table: Fields = field(default_factory=dict)
    seat: Fields = field(default_factory=dict)
    """Beyond the fields that seats have in every game."""
    events: Mapping[str, Fields] = field(default_factory=dict)
    """By type: the game's own events, and those of every round that it shows in its own way."""


HANDS_DEALT: Fields = {
    "counts": list_of(whole(), "How many cards each seat got in hand."),
    "hands": list_of(card_list(null=True), "By seat. Null unless you may see it."),
}
