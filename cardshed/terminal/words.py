"""The catalogue's sentences, in the language that the user chose."""

import os
from datetime import datetime

from babel.dates import format_datetime

from cardshed.domain.refusals import Message, Parameter
from cardshed.service import words

_chosen = words.ENGLISH


def choose_language(asked: str | None) -> None:
    """Without one, the environment's, found as gettext does. Raises ValueError if one is asked that we lack."""
    global _chosen
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "C")
    preferred = [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
    chosen = words.first_spoken(map(_code, [asked] if asked else preferred))
    if asked and chosen == words.ENGLISH != _code(asked):
        raise ValueError(f"choose one of {', '.join(words.LANGUAGES)}")
    _chosen = chosen


def language() -> str:
    return _chosen


def say(id: str, /, **params: Parameter) -> str:
    return words.say(id, _chosen, **params)


def word(message: Message) -> str:
    return words.word(message, _chosen)


def flag(value: object) -> str:
    """Yes or no, as the catalogue's selectors take it."""
    return "true" if value else "false"


def date(time: str) -> str:
    """One of the API's times, in the user's own zone."""
    return format_datetime(datetime.fromisoformat(time).astimezone(), "short", locale=_chosen)


def _code(locale: str) -> str:
    """`sv` for `sv_SE.UTF-8` or `SV-fi`."""
    return locale.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
