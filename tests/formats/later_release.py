"""Runs pytest under a catalogue that a later release might have. It is changed before anything has read it."""

import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cardshed.domain.ruleset import Option
from cardshed.domain.rulesets import RULESETS
from cardshed.service import words
from cardshed.service.levels import LEVELS


def with_another_default(option):
    return option._replace(default=next(choice for choice in option.choices if choice != option.default))


for name, ruleset in RULESETS.items():
    new = Option("jokers", (False, True), default=True, when_absent=False)
    RULESETS[name] = replace(ruleset, options=(*map(with_another_default, ruleset.options), new))
LEVELS["master"] = LEVELS.pop("expert")
LEVELS["beginner"] = LEVELS.pop("random")
todays_words = words.sources
words.sources = lambda language: [*todays_words(language), Path(__file__).with_suffix(".ftl")]

from tests.support import api  # noqa: E402

api.check_against_reference = lambda response: None  # openapi.yaml describes today's catalogue
sys.exit(pytest.main(["-p", "no:cacheprovider", *sys.argv[1:]]))
