"""The house rules of Tiến Lên: the options, their named sets, and how a round holds them."""

from typing import NamedTuple

from cardshed.domain.ruleset import Option, Rules

OPTIONS = (
    Option("pass_locks_out", (False, True), default=False, when_absent=False),
    Option("hand_size", (None, 13), default=None, when_absent=None),
    Option("scoring", ("places", "cards_left"), default="places", when_absent="places"),
    Option("instant_wins", (False, True), default=False, when_absent=False),
    Option("penalties", (False, True), default=False, when_absent=False),
)
_SOUTHERN = {"pass_locks_out": True, "hand_size": 13, "instant_wins": True, "penalties": True}
STYLES: dict[str, Rules] = {"southern": _SOUTHERN, "count_cards": {**_SOUTHERN, "scoring": "cards_left"}}


class House(NamedTuple):
    """The options that matter once the cards are dealt."""

    pass_locks_out: bool
    counts_cards: bool
    instant_wins: bool
    penalties: bool


def house_of(rules: Rules) -> House:
    counts_cards = rules["scoring"] == "cards_left"
    return House(rules["pass_locks_out"], counts_cards, rules["instant_wins"], rules["penalties"])
