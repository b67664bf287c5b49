"""How a message becomes a sentence."""

from functools import cache

import pytest

from cardshed.service import words
from cardshed.service.words import LANGUAGES, say


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_unknown_id_is_an_error(language):
    with pytest.raises(LookupError, match="no-such-message"):
        say("no-such-message", language)


@pytest.mark.parametrize(
    ("language", "one", "two"),
    [("sv", "1 omgång", "2 omgångar"), ("nb", "1 runde", "2 runder"), ("vi", "1 ván", "2 ván")],
)
def test_plurals_are_the_languages_own(language, one, two):
    assert [say("page-round-count", language, count=count) for count in (1, 2)] == [one, two]


def test_a_game_with_english_only_keeps_english_plurals_in_any_language(tmp_path, monkeypatch):
    file = tmp_path / "outside.ftl"
    file.write_text("tricks = { $count ->\n [one] one trick\n *[other] { $count } tricks\n}\n")
    monkeypatch.setattr(words, "sources", lambda language: [file] if language == "en" else [])
    monkeypatch.setattr(words, "_bundle", cache(words._bundle.__wrapped__))
    assert [say("tricks", "vi", count=count) for count in (1, 2)] == ["one trick", "2 tricks"]
