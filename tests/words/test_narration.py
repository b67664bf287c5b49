"""The terminal, in Python, and the page, in JavaScript, tell each event and name each seat alike."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from cardshed.service.words import ENGLISH, LANGUAGES
from cardshed.service.words.page import words_for_page
from cardshed.terminal.narration import tell
from tests.words.catalogue import TRANSLATIONS, messages
from tests.words.narration_examples import EXAMPLES

# They steer how a browser draws a suit or a right-to-left name.
INVISIBLE_MARKS = re.compile("[\ufe0e\u2068\u2069]")


@pytest.fixture(scope="module")
def on_the_page():
    question = {
        "catalogues": {language: words_for_page(language) for language in LANGUAGES},
        "examples": [example._asdict() for example in EXAMPLES],
    }
    command = ["node", Path(__file__).with_name("narrate.mjs")]
    done = subprocess.run(command, input=json.dumps(question), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "cannot be worded" not in done.stderr
    return json.loads(INVISIBLE_MARKS.sub("", done.stdout))


def in_the_terminal():
    return [" ".join(map(str, tell([event], view))) for view, event, _ in EXAMPLES]


def sentences(first_seat):
    """`#3` is seat 3. The terminal counts seats from 0, as its commands do, and the page from 1."""
    return [re.sub(r"#(\d)", lambda seat: str(int(seat[1]) + first_seat), each.sentence) for each in EXAMPLES]


def test_the_terminal_tells_the_examples():
    assert in_the_terminal() == sentences(first_seat=0)


def test_the_page_tells_the_examples(on_the_page):
    assert on_the_page[ENGLISH] == sentences(first_seat=1)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_they_agree_in_every_translation(language, on_the_page, monkeypatch):
    monkeypatch.setattr("cardshed.terminal.words._chosen", language)
    for example, terminal, page in zip(EXAMPLES, in_the_terminal(), on_the_page[language], strict=True):
        assert terminal == page or "#" in example.sentence
    assert on_the_page[language] != on_the_page[ENGLISH]


def test_every_sentence_of_the_narration_has_an_example():
    shown = {
        f"table-payment-{event['for']}" if event["type"] == "paid" else f"{subject}-event-{event['type']}"
        for view, event, _ in EXAMPLES
        for subject in (view["game"], "table")
    }
    told = {id for id in messages(ENGLISH) if re.match(r"\w+-(event|payment)-", id)}
    assert told - shown == {"table-payment-chop-due"}  # which is how a `paid` for a chop is told


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_name_that_the_server_gave_stays_in_english(language, on_the_page):
    assert re.findall(r"Deleted|Banned|Hard bot|Normal bot", " ".join(on_the_page[language])) == []
