"""The house rules of Tiến Lên: the options, their named sets, and how a round holds them."""

from typing import NamedTuple

from cardshed.domain.refusals import Invalid
from cardshed.domain.ruleset import Case, Option, Rules

_PASS_ENDS_TRICK = Case({}, seats=(2,))
_MORE_THAN_13_CARDS = Case({"hand_size": None}, seats=(2, 3))
OPTIONS = (
    Option("pass_locks_out", (False, True), default=False, when_absent=False, void_at=(_PASS_ENDS_TRICK,)),
    Option("hand_size", (None, 13), default=None, when_absent=None),
    Option("scoring", ("places", "cards_left"), default="places", when_absent="places"),
    Option("instant_wins", (False, True), default=False, when_absent=False, void_at=(_MORE_THAN_13_CARDS,)),
    Option("penalties", (False, True), default=False, when_absent=False),
    Option("four_pairs_after_pass", (False, True), default=False, when_absent=False, needs="pass_locks_out"),
    Option("more_instant_wins", (False, True), default=False, when_absent=False, needs="instant_wins"),
)
_SOUTHERN = {
    "pass_locks_out": True,
    "hand_size": 13,
    "instant_wins": True,
    "penalties": True,
    "four_pairs_after_pass": True,
    "more_instant_wins": True,
}
STYLES: dict[str, Rules] = {"southern": _SOUTHERN, "count_cards": {**_SOUTHERN, "scoring": "cards_left"}}


class House(NamedTuple):
    """The options that matter once the cards are dealt."""

    pass_locks_out: bool
    counts_cards: bool
    instant_wins: bool
    penalties: bool
    four_pairs_after_pass: bool


def check_rules(rules: Rules) -> None:
    for option in OPTIONS:
        if option.needs and rules[option.name] and not rules[option.needs]:
            raise Invalid("rules", "tienlen-only-together", option=option.name, needed=option.needs)


def house_of(rules: Rules) -> House:
    counts_cards = rules["scoring"] == "cards_left"
    four_pairs = rules.get("four_pairs_after_pass", False)  # a bot's view may come from an older server
    return House(rules["pass_locks_out"], counts_cards, rules["instant_wins"], rules["penalties"], four_pairs)
