"""Cards as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardshed.domain.cards import DECK, NAMES, parse_card
from tests.domain.chance import examples


def test_every_card_is_read_back_from_its_name():
    assert tuple(map(parse_card, NAMES)) == DECK


@pytest.mark.parametrize(
    "text",
    [
        "10H",
        "10h",
        " th ",
        "T♥",
        "10♥\ufe0f",
        "10♡",
        "10❤\ufe0f",
        "１０Ｈ",
        "\u200e10H\u200b",
        "\ufeff10h\xa0",
    ],
)
def test_case_spaces_t_and_suit_signs_make_no_difference(text):
    assert NAMES[parse_card(text)] == "10H"


@pytest.mark.parametrize("text", ["", "10", "H", "1H", "11H", "H10", "3S3C", "3 S", "3X"])
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="such as 3S"):
        parse_card(text)


@examples(300)
@given(st.text(st.characters()) | st.text("0123TJQKAtsSCDH♠♥\ufe0f \x1b", max_size=4))
def test_any_text_is_a_card_or_gets_a_short_printable_refusal(text):
    try:
        outcome = NAMES[parse_card(text)]
    except ValueError as error:
        outcome = str(error)
    assert outcome.isprintable()
    assert len(outcome) < 200
