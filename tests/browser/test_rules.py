"""The sheet of rules tells the game as it is played at this table."""

import pytest
from playwright.sync_api import expect

from cardshed.domain.tienlen import penalties
from tests.browser.visitor import GREEDY

FOR_PLACES = "for each player who finishes after you"
WORTH = (
    f"A black 2 is worth {penalties.BLACK_TWO} point and a red 2 is worth {penalties.RED_TWO}. "
    f"Three pairs in a row are worth {penalties.THREE_PAIRS}, four of a kind {penalties.QUAD}, "
    f"and four or more pairs in a row {penalties.FOUR_PAIRS}."
)
TABLES = {
    "classic": ("tienlen", 3, {}, [FOR_PLACES, "is to chop", "costs no points", "asked again"], [WORTH]),
    "southern": (
        "tienlen",
        3,
        {"style": "southern"},
        [FOR_PLACES, WORTH, "chopped last", "just ahead", "only when the round ends", "unless you can chop"],
        ["costs no points", "asked again", "of no effect"],
    ),
    "counting cards": (
        "tienlen",
        4,
        {"style": "count_cards"},
        ["a point for every card", WORTH, "twice for each of your cards", "pays the winner 13"],
        [FOR_PLACES, "for places", "just ahead"],
    ),
    "no hand of 13": (
        "tienlen",
        3,
        {"rules": {"instant_wins": True}},
        ["There are no house rules", "of no effect at a table like this: Instant wins"],
        ["Instant wins: on", "wins as it is dealt"],
    ),
    "Vändtia": ("vandtia", 2, {}, ["Then stack", "take a chance", "share last place"], ["fewest"]),
    "Shithead": (
        "vandtia",
        2,
        {"style": "shithead", "rules": {"stalemate": "fewest_cards"}},
        ["Seven or lower: on", "placed by fewest cards"],
        ["Then stack", "take a chance", "share last place"],
    ),
}


@pytest.mark.parametrize(("game", "seats", "settings", "said", "unsaid"), TABLES.values(), ids=TABLES)
def test_the_rules_are_those_of_the_table(visit, game, seats, settings, said, unsaid):
    south = visit("South")
    south.sit_down(game, ["me", "open", *[GREEDY] * (seats - 2)], **settings)
    south.press("Rules")
    expect(south.sheet).to_contain_text("At this table")
    text = south.sheet.inner_text()
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []
