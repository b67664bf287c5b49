"""Every language says all that English says, from the same parameters."""

import re
import unicodedata
from collections import Counter

import pytest
from babel import Locale
from fluent.syntax import ast

from cardshed.service.words import ENGLISH, LANGUAGES
from tests.words.catalogue import TRANSLATIONS, entries, messages

PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_translation = pytest.mark.parametrize("language", TRANSLATIONS)


def differences(language, aspect):
    english, translated = messages(ENGLISH), messages(language)
    both = {id: (aspect(english[id]), aspect(translated[id])) for id in english.keys() & translated.keys()}
    return {id: pair for id, pair in both.items() if pair[0] != pair[1]}


@each_language
def test_every_file_parses(language):
    assert [(file, entry.content) for file, entry in entries(language) if isinstance(entry, ast.Junk)] == []


@each_language
def test_no_message_is_written_twice(language):
    ids = Counter(entry.id.name for _, entry in entries(language) if isinstance(entry, ast.Message))
    assert [id for id, count in ids.items() if count > 1] == []


@each_language
def test_a_message_quotes_only_messages_that_exist(language):
    assert {id for parts in messages(language).values() for id in parts.references} <= set(messages(language))


@each_language
def test_accents_are_composed_so_that_a_letter_takes_one_column(language):
    texts = {id: parts.text for id, parts in messages(language).items()}
    assert [id for id, text in texts.items() if not unicodedata.is_normalized("NFC", text)] == []


@each_language
def test_plural_forms_are_the_languages_own(language):
    foreign = PLURAL_FORMS - Locale(language).plural_form.tags - {"other"}
    cases = {id: set().union(*parts.cases.values()) for id, parts in messages(language).items()}
    assert [id for id in cases if cases[id] & foreign] == []


@each_translation
def test_no_message_is_missing(language):
    assert [
        f"{parts.file}: {id}" for id, parts in messages(ENGLISH).items() if id not in messages(language)
    ] == []


@each_translation
def test_no_message_outlives_its_english(language):
    assert [
        f"{parts.file}: {id}" for id, parts in messages(language).items() if id not in messages(ENGLISH)
    ] == []


@each_translation
def test_a_message_is_in_the_same_file_as_in_english(language):
    assert differences(language, lambda parts: parts.file) == {}


@each_translation
def test_parameters_are_those_of_english(language):
    assert differences(language, lambda parts: parts.parameters) == {}


@each_translation
def test_named_cases_are_those_of_english(language):
    """Such as [true] or [pair]. How numbers are told apart is each language's own affair."""

    def named(parts):
        cases = {(name, case) for name, cases in parts.cases.items() for case in cases}
        return {(name, case) for name, case in cases if case not in PLURAL_FORMS and not case.isdigit()}

    assert differences(language, named) == {}


@each_translation
def test_commands_and_flags_are_not_translated(language):
    assert differences(language, lambda parts: set(re.findall(r"--[a-z-]+|cardshed \w+", parts.text))) == {}
