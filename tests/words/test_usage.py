"""The code and the English catalogue name the same messages."""

import re
from functools import cache

from cardshed.domain.events import ROUND_EVENTS
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.events import TABLE_EVENTS
from cardshed.service.chat.schemas import PHRASES
from cardshed.service.games.schemas.events import PAYMENT
from cardshed.service.levels import LEVELS
from cardshed.service.words import ENGLISH
from tests.support.api import ROOT
from tests.words.catalogue import messages

ID = r"""["'`]([a-z][a-z0-9_-]*)["'`]"""
WHERE_ONLY_AN_ID_FITS = r"\b(?:say\(|Message\(|(?:Refused|Invalid|IllegalMove)\([^,(){]+,)\s*"


@cache
def code():
    files = [
        *(
            file
            for part in ("domain", "service", "workers", "cardshed")
            for file in (ROOT / part).rglob("*.py")
        ),
        *(ROOT / "cardshed/web/js").rglob("*.js"),
    ]
    return "\n".join(file.read_text("utf-8") for file in files)


def titles_and_summaries():
    yield from (f"level-{level}" for level in LEVELS)
    for game, ruleset in RULESETS.items():
        yield from (f"{game}-style-{style}" for style in ruleset.styles)
        yield from (f"{game}-option-{option.name}" for option in ruleset.options)


def built_from_names():
    """The ids that the code puts together, each of which must have its message."""
    for id in titles_and_summaries():
        yield from (id, f"{id}-summary")
    for game, ruleset in RULESETS.items():
        for option in ruleset.options:
            choices = (str(choice).lower() for choice in option.choices if not isinstance(choice, bool))
            yield from (f"{game}-option-{option.name}-{choice}" for choice in choices)
    yield from (f"chat-phrase-{phrase}" for phrase in PHRASES)
    yield from (f"table-payment-{reason}" for reason in PAYMENT["for"].choices)


def narrations():
    """An event is told only if it has a message."""
    yield from (f"table-event-{kind.type}" for kind in (*TABLE_EVENTS, *ROUND_EVENTS))
    for game, ruleset in RULESETS.items():
        yield from (f"{game}-event-{kind.type}" for kind in (*ROUND_EVENTS, *ruleset.events))


def test_no_message_is_unused():
    quoted = {id for parts in messages(ENGLISH).values() for id in parts.references}
    used = {*re.findall(ID, code()), *built_from_names(), *narrations(), *quoted}
    assert sorted(messages(ENGLISH).keys() - used) == []


def test_every_message_that_the_code_names_exists():
    # Also text that begins like an id, save for beginnings that headers, commands and keys share.
    subjects = tuple({f"{id.partition('-')[0]}-" for id in messages(ENGLISH)} - {"no-", "sign-", "feed-"})
    named = {
        *re.findall(WHERE_ONLY_AN_ID_FITS + ID, code()),
        *(text for text in re.findall(ID, code()) if text.startswith(subjects)),
        *built_from_names(),
    }
    assert sorted(named - messages(ENGLISH).keys()) == []
