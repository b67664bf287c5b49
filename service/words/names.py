"""What bots and removed players are called, for the terminal and for previews."""

import re

from cardshed.domain.moves import Json
from cardshed.domain.table.erasure import BANNED_NAME, ERASED_NAME
from cardshed.service.words import has, say

_REMOVED = {ERASED_NAME: "called-deleted", BANNED_NAME: "called-banned"}


def in_words(name: str, language: str) -> str:
    """The server names bots and removed players in English. No player can take those names."""
    stem = re.sub(r" \(\d+\)$", "", name)
    if stem in _REMOVED:
        return say(_REMOVED[stem], language) + name.removeprefix(stem)
    return (name.endswith(" bot") and _bot(name.removesuffix(" bot").lower(), language)) or name


def called(someone: Json, language: str) -> str:
    """A seat's occupant or a row of a ranking. A built-in bot is worded from its level."""
    return _bot(someone["bot"], language) or in_words(someone["name"] or "", language)


def _bot(level: str | None, language: str) -> str | None:
    is_known = level and has(f"level-{level}")
    return say("called-bot", language, level=say(f"level-{level}", language)) if is_known else None
