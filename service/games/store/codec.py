"""Entries as they are stored.

A stream entry's id is its version, its one field is named after the format, and the value is MessagePack:
`[at, [type, field, …], …]`. In a game from which names have been erased, a number follows: how many times.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields
from typing import Any, TypeAlias

import msgpack

from cardshed.domain.events import ROUND_EVENTS, Entry, Event
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.events import TABLE_EVENTS, Created
from cardshed.domain.tournament.events import TOURNAMENT_EVENTS

FORMAT = b"1"
Stored: TypeAlias = tuple[bytes, Mapping[bytes, bytes]]

_Types: TypeAlias = Mapping[str, Callable[..., Event]]
_TOURNAMENT_TYPES: _Types = {kind.type: kind for kind in TOURNAMENT_EVENTS}
_TYPES: dict[str, _Types] = {
    game: {kind.type: kind for kind in (*TABLE_EVENTS, *ROUND_EVENTS, *ruleset.events)}
    for game, ruleset in RULESETS.items()
}
_FIELDS: dict[Any, list[str]] = {
    kind: [field.name for field in fields(kind)]  # type: ignore[arg-type]
    for types in (*_TYPES.values(), _TOURNAMENT_TYPES)
    for kind in types.values()
}


class Unreadable(Exception):
    """A stream is damaged, or was written by a later release."""


def encode(entry: Entry, erasures: int = 0) -> bytes:
    events = [
        [event.type, *[getattr(event, name) for name in _FIELDS[type(event)]]] for event in entry.events
    ]
    payload: bytes = msgpack.packb([entry.at, *events, erasures] if erasures else [entry.at, *events])
    return payload


def decode(stored: Stored, game: str | None = None) -> Entry:
    """Only a stream's first entry can be read without knowing its game."""
    return _decode(stored, lambda first: _TYPES[game or Created(*first[1:]).game])


def decode_for_tournament(stored: Stored) -> Entry:
    return _decode(stored, lambda first: _TOURNAMENT_TYPES)


def _decode(stored: Stored, types_for: Callable[[Any], _Types]) -> Entry:
    try:
        at, *events = msgpack.unpackb(stored[1][FORMAT], use_list=False)
        if type(events[-1]) is int:
            events.pop()
        types = types_for(events[0])
        return Entry(version_of(stored), at, tuple([types[event[0]](*event[1:]) for event in events]))
    except (LookupError, TypeError, ValueError) as error:
        raise Unreadable(f"entry {version_of(stored)} cannot be read") from error


def erasures_of(stored: Stored) -> int:
    last = msgpack.unpackb(stored[1][FORMAT])[-1]
    return last if type(last) is int else 0


def stored_at(version: int, payload: bytes) -> Stored:
    return b"%d-0" % version, {FORMAT: payload}


def version_of(stored: Stored) -> int:
    return int(stored[0][:-2])
