"""Looking back at a game, without showing anything of a round that has not ended."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import orjson
from more_itertools import chunked

from cardshed.domain.events import Dealt, Entry, RoundEnded
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.sight import Sight
from cardshed.domain.table.events import PastMove, TimedOut
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.played import PlayedMove, move_in
from cardshed.domain.table.show import show_entry, sight_of
from cardshed.domain.table.state import PLAYING, Table
from cardshed.domain.table.view import attribution, player_view
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.streams import Streams

_AT_ONCE = 10


def readable(streams: Streams, ids: Iterable[str]) -> Iterator[Table]:
    """The tables of a list. A game that is gone or damaged does not spoil it for the others."""
    for some in chunked(ids, _AT_ONCE):
        known = streams.unchanged(some)
        for id in some:
            with suppress(Refused, Unreadable):
                yield (known.get(id) or streams.head(id)).table


def table_at(streams: Streams, now: Table, version: int | None) -> Table:
    if version is None or version == now.version:
        return now
    if version > now.version:
        raise Invalid("at", "version-ahead", version=now.version)
    return streams.table_at(now.id, version)


def require_finished(now: Table, round: int, message: str) -> None:
    if not 0 < round <= now.rounds_finished:
        raise Refused("forbidden", message)


def view_as(now: Table, then: Table, player: str | None, sight: Sight) -> Json:
    require_finished(now, then.number or 1, "sight-too-soon")
    if sight >= len(then.seats):
        raise Invalid("as", "no-such-sight", last=len(then.seats) - 1)
    return player_view(then, player, sight=sight)


def shown_steps(
    streams: Streams, now: Table, player: str | None, after: int
) -> Iterator[tuple[list[orjson.Fragment], Table]]:
    """Each command's events after a version, as the player could see them at the time, already as JSON."""
    for entry, table in streams.steps(now, after):
        events = show_entry(table.ruleset, entry, sight_of(table, player))
        # As text, because each of orjson's results keeps a buffer of kilobytes.
        yield (
            [orjson.Fragment(orjson.dumps(event).decode()) for event in events if event["version"] > after],
            table,
        )


def shown_events(streams: Streams, now: Table, player: str | None, after: int) -> Iterator[orjson.Fragment]:
    return (event for shown, _ in shown_steps(streams, now, player, after) for event in shown)


def round_end(streams: Streams, now: Table, round: int) -> int:
    """The last version of a finished round's play. Halving finds the round, which is then read to its end."""
    low, high = streams.first(now.id).version, now.version
    while True:
        then = streams.table_at(now.id, middle := (low + high) // 2)
        if then.number == round and then.status == PLAYING:
            entries = streams.folding.paced(streams.entries(now, then.version))
            return next(entry.version for entry in entries if RoundEnded in map(type, entry.events))
        if low == high:  # it was won at the deal
            return low
        low, high = (low, middle) if then.rounds_finished >= round else (middle + 1, high)


def played_moves(streams: Streams, dealt: Table, entries: list[Entry]) -> Iterator[PlayedMove]:
    """The moves among the entries of one round."""
    return filter(None, streams.folding.paced(_move_in_each(dealt, entries[1:])))


def _move_in_each(table: Table, entries: list[Entry]) -> Iterator[PlayedMove | None]:
    for entry in entries:
        yield move_in(table, entry)
        table = evolve(table, entry)


def attributed(streams: Streams, now: Table, decisions: list[Json]) -> Iterator[Json]:
    """A review's decisions, each with whose move it was."""
    if decisions:
        by_version = {decision["version"]: decision for decision in decisions}
        before = streams.table_at(now.id, min(by_version))
        yield from filter(None, streams.folding.paced(_attribute_each(streams, now, before, by_version)))


def _attribute_each(
    streams: Streams, now: Table, before: Table, by_version: dict[int, Json]
) -> Iterator[Json | None]:
    for entry in streams.entries(now, before.version):
        decision, timed_out = by_version.pop(before.version, None), isinstance(entry.events[0], TimedOut)
        yield decision and decision | attribution(before, decision["seat"], timed_out)
        if not by_version:
            return
        before = evolve(before, entry)


def position(streams: Streams, now: Table, version: int, seats: int) -> Json:
    """What a fork is created from: the round's deal and its moves up to a version."""
    then = table_at(streams, now, version)
    require_finished(now, then.number or 1, "fork-too-soon")
    if then.status != PLAYING:
        raise Invalid("at", "fork-outside-round")
    if seats != len(then.seats):
        raise Invalid("seats", "fork-seat-count", seats=len(then.seats))
    start, entries = streams.round_until(now.id, version)
    acts = (load_act(then.ruleset, move.seat, move.body) for move in played_moves(streams, start, entries))
    inherited: tuple[PastMove, ...] = then.setup.moves if then.number == 1 else ()
    return {
        "game": then.setup.game,
        "rules": then.rules,
        "deal": next(event.deal for event in entries[0].events if isinstance(event, Dealt)),
        "opener": then.opener,
        "moves": inherited + tuple((act.seat, *act.move) for act in acts),
    }
