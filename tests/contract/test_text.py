"""Names, chat and codes, as people type and paste them."""

import pytest
from marshmallow import Schema, fields

from cardshed.domain.refusals import Invalid
from cardshed.service import words
from cardshed.service.schemas.fields import (
    CardField,
    ChatLine,
    Choice,
    Code,
    Items,
    Name,
    Seconds,
    Stored,
    Whole,
    load,
)
from cardshed.service.schemas.text import look_alike

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def read(field, value):
    return load(Schema.from_dict({"it": field})(), {"it": value})["it"]


def complaint(field, value):
    with pytest.raises(Invalid) as refused:
        read(field, value)
    ((message,),) = refused.value.errors.values()
    assert words.has(message.id)
    return message.id


@pytest.mark.parametrize(
    "name",
    [
        FAMILY,
        SCOTLAND,
        "🇸🇪" * 40,
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "می\u200cروم",
        "ന്\u200d",
        "Ｎ²",
        "\uf8ff",
        "🫨",
        "?",
        "x" * 40,
    ],
)
def test_a_name_stays_whole(name):
    assert read(Name(), name) == name


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffNorth Å\r\n",
        "\u2068North\u00a0A\u030a\u2069",
        "Nor\u00adth  Å\u200b",
        "\u3164North Å\u200d\ufffc",
    ],
)
def test_what_keyboards_and_chat_apps_add_to_a_name_is_dropped(typed):
    assert read(Name(), typed) == "North Å"


@pytest.mark.parametrize("name", ["\u3164", "\u115f\u1160", "\u2800", "\u200d", "\ufe0f", "\u0301", "\u3000"])
def test_a_name_must_show_something(name):
    assert complaint(Name(), name) == "field-blank"


def test_a_name_is_limited_in_characters_and_in_bytes():
    assert complaint(Name(), "🇸🇪" * 41) == "field-too-long"
    assert complaint(Name(), "x" + "\u0301" * 400) == "field-too-large"


@pytest.mark.parametrize(
    "other",
    [
        "NORTH",
        "N\u043erth",
        "\u039dorth",
        "Ｎorth",
        "No\u200drth",
        "N orth",
        "𝐍orth",
        "North\u2800",
        "North\ufe0f",
    ],
)
def test_names_that_could_pass_for_each_other_look_alike(other):
    assert look_alike("North", other)


@pytest.mark.parametrize("other", ["South", "Север", "Nörth", "North 2"])
def test_names_that_show_a_difference_do_not(other):
    assert not look_alike("North", other)


@pytest.mark.parametrize("text", ["\u3164", " A\u030a  b\u200b ", ""])
def test_stored_text_is_used_byte_for_byte(text):
    assert read(Stored(640), text) == text


def test_pasted_lines_become_one_line_of_chat():
    assert read(ChatLine(), f"well\r\nplayed {FAMILY}\n") == f"well played {FAMILY}"
    assert complaint(ChatLine(), "a\x1b[2J") == "field-control-characters"


@pytest.mark.parametrize("typed", ["9F2C", " ９ｆ２ｃ\u200b", "“9f2c”.", "<9f\u00ad2c>", "\u200e9f2c\n"])
def test_a_code_is_found_in_what_was_copied_with_it(typed):
    assert read(Code(), typed) == "9f2c"


def test_words_and_cards_are_the_same_in_any_form():
    assert {read(Choice(["pick_up"]), typed) for typed in ("Pick up", "pick-up", "ｐｉｃｋ＿ｕｐ\u200b")} == {
        "pick_up"
    }
    assert read(Choice(["tienlen"]), "Tiến\u00a0Lên") == "tienlen"
    assert read(CardField(), "\u200e１０ ♥\ufe0f") == read(CardField(), "10H")


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        (Name(), None, "field-null"),
        (Name(), 7, "field-not-text"),
        (Whole(1, 3), 4, "field-out-of-range"),
        (Whole(), "1", "field-not-whole"),
        (Whole(), True, "field-not-whole"),
        (Seconds(), "nan", "field-not-number"),
        (Choice(["me"]), [], "field-not-a-choice"),
        (Items(Whole(), 1), 5, "field-not-list"),
        (fields.Nested(Schema), 5, "field-not-object"),
        (fields.Nested(Schema), {"x": 1}, "field-unknown"),
    ],
)
def test_what_is_wrong_is_a_message_of_the_catalogue(field, value, message):
    assert complaint(field, value) == message
