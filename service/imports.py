"""Turning a replay file into a read-only game, and checking a stored game the way a file is checked."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from domain.moves import Json
from domain.refusals import Refused
from domain.table.state import Table
from service import clock, history, schedule
from service.replays.file import write_replay
from service.replays.verify import BadReplay, verify
from service.services import Services
from service.store.appends import new_game_id
from service.words import word

LARGEST_REPLAY = 16 * 2**20
_MOST_VALUES = 1_500_000
"""Parsed, a value can take 30 times its bytes. A real file of the largest size has about 1,300,000."""
T = TypeVar("T")


def import_replay(services: Services, data: bytes, player: str) -> Table:
    if sum(map(data.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise Refused("too_large", f"a replay may hold at most {_MOST_VALUES:,} values")
    id, entries = new_game_id(), []
    for entry, table in politely(verify(data, id)):  # noqa: B007
        entries.append(entry)
    setup = replace(table.setup, importer=player, imported_at=clock.now())
    entries[0] = entries[0]._replace(events=(setup, *entries[0].events[1:]))
    table = table._replace(setup=setup)
    services.backup.add_game(id, entries)
    services.due.file(table, schedule.due_at(table, services.settings))
    return table


def replay_of(services: Services, table: Table) -> Iterator[bytes]:
    history.require_finished(table, 1, "there is a replay")
    return write_replay(table.ruleset, services.streams.entries(table))


def check(services: Services, table: Table, largest: float = LARGEST_REPLAY) -> Json:
    file = bytearray()
    for piece in replay_of(services, table):
        file += piece
        if len(file) > largest:
            raise Refused(
                "too_large", "this game is too long to check here: run cardshed verify on its replay"
            )
    problem = None
    try:
        for _ in politely(verify(bytes(file))):
            pass
    except BadReplay as bad:
        problem = word(bad.message)
    preset = table.setup.deal is not None
    return {"valid": problem is None, "rounds": table.rounds_finished, "preset": preset, "problem": problem}


def politely(steps: Iterable[T]) -> Iterator[T]:
    """Let other requests run during a long computation."""
    for count, step in enumerate(steps, 1):
        if count % 100 == 0:
            time.sleep(0.0001)
        yield step
