"""Proving a replay: deal again, decide every move again, and compare the events."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from typing import Any, NamedTuple

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Message, Refused
from cardshed.domain.sight import ALL
from cardshed.domain.table.commands import Command, Moment, Occupant
from cardshed.domain.table.events import Finished, Reserved, Salted, Seated, SeedCommitted, SeedRevealed
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.state import Table
from cardshed.service.replays.commands import read_command, read_occupant, read_seed, read_setup, read_time
from cardshed.service.replays.compare import difference
from cardshed.service.replays.file import FORMAT, FORMAT_VERSION, LAST_EVENTS
from cardshed.service.schemas.fields import read_json

NO_ID = "replay"
"""A file does not say which game it came from."""


class Finding(NamedTuple):
    entries: list[tuple[int, bytes]]
    """Each entry's version and payload, as they would be stored."""
    problem: Message | None = None
    event: int | None = None

    def require_sound(self) -> None:
        """Whoever reads the refusal may not know what it is about, so it names the file as the cause."""
        if self.problem:
            raise Refused("invalid_replay", "replay-refused", problem=self.problem).adding(event=self.event)


class BadReplay(Refused):
    """`event` is the number of the first event that does not hold, or None if this is no replay at all."""

    def __init__(self, problem: Message, event: int | None = None) -> None:
        if event:
            problem = Message("replay-at-event", {"event": str(event), "problem": problem})
        super().__init__("invalid_replay", problem.id, **problem.params)
        self.event = self.more["event"] = event


def verify(data: bytes, id: str = NO_ID) -> Iterator[tuple[Entry, Table]]:
    """Yield each command's entry and the table after it, as a read-only game. Raises BadReplay on the way."""
    game, events = _read_file(data)
    revealed = [read_seed(event) for event in events if event["type"] == SeedRevealed.type]
    record = _create(events, id, *(*revealed, "", "")[:2])
    if record.table.setup.game != game:
        raise BadReplay(Message("replay-other-game"), 1)
    seeds = chain(revealed, repeat(""))
    before, entry, seed = table_before(record.entries[0]), record.entries[0], next(seeds)
    while True:
        _compare(record.table, entry, events)
        if entry.version >= len(events):
            break
        yield entry, record.table
        for _ in range(sum(isinstance(event, SeedCommitted) for event in entry.events)):
            seed = next(seeds)
        before, done = record.table, entry.version
        with _blaming(done + 1):
            moment = Moment(read_time(events[done]), seed)
            entry = _run(record, read_command(before, events[done], events[done + 1 : done + 3]), moment)
    if events[-1]["type"] not in LAST_EVENTS:
        raise BadReplay(Message("replay-cut-short"), len(events) + 1)
    entry = _closed(entry, len(events))
    yield entry, evolve(before, entry)


def _run(record: Record, command: Command, moment: Moment) -> Entry:
    """The rules speak to a player, who is not the file's reader."""
    try:
        return record.run(command, moment)
    except Refused as refusal:
        raise Refused("invalid_replay", "replay-against-rules", refusal=refusal.message) from None


@contextmanager
def _blaming(event: int | None) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise BadReplay(refusal.message, event) from None


def _read_file(data: bytes) -> tuple[Any, list[Json]]:
    with _blaming(None):
        file = read_json(data)
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise BadReplay(Message("replay-not-one", {"format": FORMAT}))
    if file.get("format_version") != FORMAT_VERSION:
        raise BadReplay(Message("replay-other-version", {"version": FORMAT_VERSION}))
    events = file.get("events")
    if not isinstance(events, list) or not events:
        raise BadReplay(Message("replay-empty"))
    for number, event in enumerate(events, 1):
        if not isinstance(event, dict) or not isinstance(event.get("type"), str):
            raise BadReplay(Message("replay-not-an-event"), number)
    return file.get("game"), events


def _create(events: list[Json], id: str, first_seed: str, second_seed: str) -> Record:
    with _blaming(1):
        at, setup = read_time(events[0]), read_setup(events[0], id)
    occupants: list[Occupant | None] = [None] * setup.seats
    guests: list[Reserved] = []
    # Those seated at creation come in seat order, at the same time, and with no salt. A rematch's guests follow.
    for index, event in enumerate(events[1 : 1 + setup.seats], 1):
        if event["type"] not in (Seated.type, Reserved.type):
            break
        with _blaming(index + 1):
            (seat, occupant), later = read_occupant(event), read_time(event) != at
        salted = any(after["type"] == Salted.type for after in events[index + 1 : index + 2])
        if later or salted or seat >= setup.seats or occupants[seat]:
            break
        if event["type"] == Reserved.type and occupant.player:
            guests.append(Reserved(seat, occupant.name, occupant.player))
        elif any(occupants[seat:]):
            break
        else:
            occupants[seat] = occupant
    with _blaming(1):
        moment = Moment(at, second_seed if setup.deal is None else first_seed, first_seed)
        return Record(setup, occupants, moment, guests)


def _compare(table: Table, entry: Entry, events: list[Json]) -> None:
    for event, expected in zip(entry.events, show_entry(table.ruleset, entry, ALL), strict=True):
        number = expected["version"]
        if number <= len(events) and (problem := difference(type(event), expected, events[number - 1])):
            raise BadReplay(problem, number)


def _closed(entry: Entry, last: int) -> Entry:
    """End the game where the file does."""
    kept = entry.events[: len(entry.events) - (entry.version - last)]
    return Entry(last + 1, entry.at, (*kept, Finished("imported")))
