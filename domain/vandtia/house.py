"""The house rules of Vändtia: which can be chosen, and the form in which the rules read them."""

from typing import NamedTuple

from cardshed.domain.refusals import Invalid
from cardshed.domain.ruleset import Case, Option, Rules
from cardshed.domain.vandtia.holding import FIVE, SEVEN, TEN, THREE, TWO, only

_NO_CHANCE = Case({"chance": False})
_NO_SEVEN_ON_TOP = Case({"invisible_seven": True})
OPTIONS = (
    Option("no_special_finish", (False, True), default=False, when_absent=False),
    Option("deal_size", (3, 4), default=3, when_absent=3),
    Option("invisible_seven", (False, True), default=False, when_absent=False),
    Option("stacking", (True, False), default=True, when_absent=True),
    Option("voluntary_chance", (False, True), default=False, when_absent=False, void_at=(_NO_CHANCE,)),
    Option("voluntary_pick_up", (False, True), default=False, when_absent=False),
    Option("chance", (True, False), default=True, when_absent=True),
    Option("invisible_three", (False, True), default=False, when_absent=False),
    Option("invisible_five", (False, True), default=False, when_absent=False),
    Option("seven_or_lower", (False, True), default=False, when_absent=False, void_at=(_NO_SEVEN_ON_TOP,)),
    Option("eight_skips", (False, True), default=False, when_absent=False),
    Option("two_plays_again", (False, True), default=False, when_absent=False),
    Option("stalemate", ("shared", "fewest_cards"), default="shared", when_absent="fewest_cards"),
)
STYLES = {
    "shithead": {
        "stacking": False,
        "chance": False,
        "voluntary_pick_up": True,
        "invisible_three": True,
        "seven_or_lower": True,
        "eight_skips": True,
    }
}
_INVISIBLE = {"invisible_three": THREE, "invisible_five": FIVE, "invisible_seven": SEVEN}


class House(NamedTuple):
    """Only numbers and flags, so that the search can keep the same fields in its state."""

    special: int
    """The ranks that go on anything."""
    invisible: int
    """The ranks that the pile is read without."""
    shared_stalemate: bool
    # The rest are the options of the same names.
    deal_size: int
    stacking: bool
    no_special_finish: bool
    chance: bool
    voluntary_chance: bool
    voluntary_pick_up: bool
    seven_or_lower: bool
    eight_skips: bool
    two_plays_again: bool


def house_of(options: Rules) -> House:
    invisible = sum(only(rank) for name, rank in _INVISIBLE.items() if options[name])
    return House(
        special=only(TWO) | only(TEN) | invisible,
        invisible=invisible,
        shared_stalemate=options["stalemate"] == "shared",
        **{name: options[name] for name in House._fields if name in options},
    )


def check_rules(options: Rules) -> None:
    if options["seven_or_lower"] and options["invisible_seven"]:
        raise Invalid("rules", "vandtia-seven-twice")
    if options["voluntary_chance"] and not options["chance"]:
        raise Invalid("rules", "vandtia-chance-is-off")
