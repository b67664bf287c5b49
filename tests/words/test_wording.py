"""How a message becomes a sentence."""

from functools import cache

import pytest

from cardshed.service import words
from cardshed.service.words import LANGUAGES, say
from cardshed.service.words.bundle import LazyBundle
from tests.words.catalogue import messages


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


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_that_fluent_reads_in_the_files_is_found(language):
    bundle = LazyBundle(language, words.sources(language))
    assert [id for id in messages(language) if not bundle.has(id)] == []


def test_a_message_brings_those_that_it_refers_to_from_any_file_and_a_broken_one_is_missing(tmp_path):
    (first := tmp_path / "first.ftl").write_text("# A comment\nwin =\n    { prize }!\nbroken = {\nlast = one")
    (second := tmp_path / "second.ftl").write_text("prize={-card} to win\r\n-card = an ace\r\nlast = two\r\n")
    bundle = LazyBundle("en", [first, second])
    assert [bundle.sentence(id, {}) for id in ("win", "last")] == ["an ace to win!", "one"]
    assert not bundle.has("broken")
