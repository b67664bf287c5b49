"""Proving a replay: deal again, decide every move again, and compare the events."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

import orjson

from domain.events import Entry
from domain.moves import Json
from domain.refusals import Refused
from domain.sight import ALL
from domain.table.commands import Moment, Occupant
from domain.table.decide import create, decide
from domain.table.events import Finished, Seated, SeedCommitted, SeedRevealed
from domain.table.evolve import evolve, table_before
from domain.table.show import show_entry
from domain.table.state import Table
from domain.table.view import timestamp
from service.replays.commands import read_command, read_occupant, read_seed, read_setup, read_time
from service.replays.file import FORMAT, FORMAT_VERSION, LAST_EVENTS
from service.schemas.fields import printable, read_json
from service.words import word


class BadReplay(Refused):
    """`event` is the number of the first event that does not hold, or None if this is no replay at all."""

    def __init__(self, problem: str, event: int | None = None) -> None:
        super().__init__("invalid_replay", f"event {event}: {problem}" if event else problem)
        self.event = self.more["event"] = event


def verify(data: bytes, id: str = "replay") -> Iterator[tuple[Entry, Table]]:
    """Yield each command's entry and the table after it, as a read-only game. Raises BadReplay on the way."""
    game, events = _read_file(data)
    seeds = _revealed_seeds(events)
    seed = next(seeds)
    table: Table | None = None
    while (done := table.version if table else 0) < len(events):
        try:
            moment = Moment(read_time(events[done]), seed)
            if table is None:
                entry = _create(events, id, moment)
            else:
                entry = decide(table, read_command(table, events[done], events[done + 1 : done + 3]), moment)
        except BadReplay:
            raise
        except Refused as refusal:
            raise BadReplay(word(refusal.message), done + 1) from None
        table = table or table_before(entry)
        if table.setup.game != game:
            raise BadReplay("the file's heading names another game", 1)
        _compare(show_entry(table.ruleset, entry, ALL), events, seed)
        if any(isinstance(event, SeedCommitted) for event in entry.events):
            seed = next(seeds)
        if entry.version >= len(events):
            _check_ending(events)
            entry = _closed(entry, len(events))
        table = evolve(table, entry)
        yield entry, table


def _read_file(data: bytes) -> tuple[Any, list[Json]]:
    try:
        file = read_json(data)
    except Refused as refusal:
        raise BadReplay(word(refusal.message)) from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise BadReplay(f'this is not a replay: its "format" must be "{FORMAT}"')
    if file.get("format_version") != FORMAT_VERSION:
        raise BadReplay(
            f'"format_version" must be the number {FORMAT_VERSION}; a later one needs a newer Cardshed'
        )
    events = file.get("events")
    if not isinstance(events, list) or not events:
        raise BadReplay("the replay has no events")
    for number, event in enumerate(events, 1):
        if not isinstance(event, dict) or not isinstance(event.get("type"), str):
            raise BadReplay("an event is an object with a type", number)
    return file.get("game"), events


def _revealed_seeds(events: list[Json]) -> Iterator[str]:
    """Each round's seed in turn. Where there is none, an empty one."""
    for event in events:
        if event["type"] == SeedRevealed.type:
            seed = ""
            with suppress(Refused):
                seed = read_seed(event)
            yield seed
    while True:
        yield ""


def _create(events: list[Json], id: str, moment: Moment) -> Entry:
    setup = read_setup(events[0], id)
    occupants: list[Occupant | None] = [None] * setup.seats
    # Those seated at creation come in seat order, at the same time, and with no salt.
    seated = takewhile(lambda event: event["type"] == Seated.type, islice(events, 1, 1 + setup.seats))
    for index, event in enumerate(seated, 1):
        try:
            seat, occupant = read_occupant(event)
        except Refused as refusal:
            raise BadReplay(word(refusal.message), index + 1) from None
        salted = any(after["type"] == "salted" for after in events[index + 1 : index + 2])
        later = _respelled(event).get("at") != timestamp(moment.at)
        if later or seat >= setup.seats or any(occupants[seat:]) or salted:
            break
        occupants[seat] = occupant
    return create(setup, occupants, moment)


def _compare(expected: list[Json], events: list[Json], seed: str) -> None:
    for event in expected:
        number = event["version"]
        if number > len(events):
            return
        found = events[number - 1]
        if found != event:
            found = _respelled(found)
        if event["type"] == found["type"] == SeedCommitted.type and not seed:
            raise BadReplay("no seed is revealed for this commitment; is the file cut short?", number)
        if found != event:
            raise BadReplay(_difference(event, found), number)


def _respelled(event: Json) -> Json:
    """Programs that save JSON again may write a time in another zone, or a name's accents in another way."""
    usual = {"payments": [], **event} if event["type"] == "round_ended" else dict(event)
    with suppress(Refused):
        usual["at"] = timestamp(read_time(event))
    if isinstance(event.get("name"), str):
        usual["name"] = unicodedata.normalize("NFC", event["name"])
    return usual


def _check_ending(events: list[Json]) -> None:
    if events[-1]["type"] not in LAST_EVENTS:
        raise BadReplay("the file must stop at the end of a round; is it cut short?", len(events) + 1)


def _difference(expected: Json, found: Json) -> str:
    field = next(key for key in (*expected, *found) if expected.get(key, ...) != found.get(key, ...))
    if field == "commitment":
        return "the commitment does not match the seed that is revealed for this round"
    if field not in expected:
        return f"a {expected['type']} event has no field {printable(field)}"
    wanted = printable(orjson.dumps(expected[field]).decode(), longest=400)
    return (
        f"its {field} should be {wanted}"
        if field == "type"
        else f"{expected['type']} should have {field} {wanted}"
    )


def _closed(entry: Entry, last: int) -> Entry:
    """End the game where the file does."""
    kept = entry.events[: len(entry.events) - (entry.version - last)]
    if isinstance(kept[-1], Finished):
        return Entry(last, entry.at, kept)
    return Entry(last + 1, entry.at, (*kept, Finished("imported")))
