"""Holding a file's event against the one that the rules give."""

from contextlib import suppress
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

import orjson

from cardshed.domain.events import Dealt, Event
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Message, Refused
from cardshed.domain.shuffle import commitment
from cardshed.domain.table.view import timestamp
from cardshed.service.replays.commands import read_time
from cardshed.service.schemas.text import printable

_NO_SEED = commitment("")
_MOST_QUOTED = 100


def difference(kind: type[Event], expected: Json, found: Json) -> Message | None:
    """What is wrong with the file's event, if anything. `expected` is an event of that kind, as shown."""
    type = expected["type"]
    if found["type"] != type:
        return Message("replay-wrong-event", {"expected": type, "found": printable(found["type"])})
    if expected.get("commitment") == _NO_SEED:
        return Message("replay-no-seed")
    if found == expected:
        return None
    found = _as_written_today(kind, expected, found)
    field = next((key for key in (*expected, *found) if expected.get(key, ...) != found.get(key, ...)), None)
    if field is None:
        return None
    about = {"type": type, "field": printable(field)}
    if field not in expected:
        return Message("replay-extra-field", about)
    if field not in found:
        return Message("replay-missing-field", about)
    if field == "version":
        return Message("replay-wrong-number", {"expected": str(expected[field])})
    if field == "commitment":
        return Message("replay-wrong-commitment")
    if kind is Dealt and field != "at":
        return Message("replay-wrong-deal")
    quoted = {"expected": _quoted(expected[field]), "found": _quoted(found[field])}
    return (
        Message("replay-wrong-field", about | quoted)
        if all(quoted.values())
        else Message("replay-wrong-value", about)
    )


def _as_written_today(kind: Any, expected: Json, found: Json) -> Json:
    """A file may be older than some fields, and a program that saved it again may have changed the time zone."""
    usual = dict(found)
    for field, default in _added_later(kind).items():
        if field in expected and (field not in found or (found[field] is None and default is None)):
            usual[field] = expected[field]
    for field in ("at", "deadline"):
        with suppress(Refused):
            usual[field] = timestamp(read_time(found, field))
    return usual


@cache
def _added_later(kind: Any) -> Json:
    """A field that is added to a stored event gets a default, which is what the older events then show."""
    return {field.name: field.default for field in fields(kind) if field.default is not MISSING}


def _quoted(value: Any) -> str:
    """A plain value or a list of such. It is empty for whatever only JSON could show."""
    parts = value if isinstance(value, list) else [value]
    if any(isinstance(part, list | dict) for part in parts):
        return ""
    try:
        return printable(b", ".join(map(orjson.dumps, parts[:_MOST_QUOTED])).decode(), longest=200)
    except TypeError:  # too large, or not Unicode
        return ""
