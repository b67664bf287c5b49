"""The operator's work on a whole store. Each function yields as it goes, so its caller can show progress."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import inf
from typing import Any

import orjson

from domain.refusals import Refused
from domain.table.commands import Close
from domain.table.evolve import fold, table_before
from service import imports, schedule
from service.games import Games
from service.services import Services
from service.store import lists
from service.store.codec import Unreadable
from service.store.connection import UNAVAILABLE

_HEAD = {"format": "cardshed-export", "format_version": 1}
_END = {"end": True}


def check(services: Services) -> Iterator[tuple[str, str | None]]:
    """Each game's id, and what is wrong with it."""
    for id in services.backup.game_ids():
        try:
            yield id, _problem(services, id)
        except UNAVAILABLE:
            raise
        except Exception as error:
            yield id, f"it cannot be read: {error if isinstance(error, Unreadable) else type(error).__name__}"


def export(services: Services) -> Iterator[bytes]:
    """The lines of a backup."""
    yield orjson.dumps(_HEAD) + b"\n"
    for record in services.backup.records():
        yield orjson.dumps(record) + b"\n"
    yield orjson.dumps(_END) + b"\n"


def restore(services: Services, lines: Iterable[str]) -> Iterator[str]:
    """Add what a backup holds and the store lacks, yielding each game's id. Running it again does no harm."""
    records = ((number, _parse(line)) for number, line in enumerate(lines, 1) if line.strip())
    if next(records, (0, None))[1] != _HEAD:
        raise Refused(
            "invalid_request", "this is not a file from `cardshed admin export`, or it needs a newer release"
        )
    for number, record in records:
        if record == _END:
            return
        try:
            id = services.backup.restore(record)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Refused(
                "invalid_request", f"line {number} is damaged; all before it was imported"
            ) from None
        if id:
            _file(services, id)
            yield id
    raise Refused("invalid_request", "the file is cut short; all that is whole in it was imported")


def reindex(services: Services) -> Iterator[str]:
    """Rebuild the lists and due times from the streams. It is safe while games are played."""
    for id in services.backup.game_ids():
        _file(services, id)
        yield id
    for member, id in services.backup.indexed():
        if not _belongs(services, member, id):
            services.backup.unindex(member)
            _file(services, id)  # in case a move put it back meanwhile


def close(services: Services, id: str) -> None:
    Games(services).execute(id, lambda table: Close(table.host))


def _problem(services: Services, id: str) -> str | None:
    streams = services.streams
    table = streams.head(id).table
    if fold(table_before(streams.first(id)), streams.entries(table)) != table:
        return "its latest round does not follow from the earlier ones"
    problem: str | None = (
        imports.check(services, table, largest=inf)["problem"] if table.rounds_finished else None
    )
    return problem


def _file(services: Services, id: str) -> None:
    with suppress(Refused, Unreadable):  # `check` reports these
        while True:
            table = services.streams.head(id).table
            if services.due.file(table, schedule.due_at(table, services.settings)):
                return


def _belongs(services: Services, member: str, id: str) -> bool:
    try:
        return member in lists.members(services.streams.head(id).table)
    except Refused:
        return False
    except Unreadable:
        return True


def _parse(line: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(line)
    return None
