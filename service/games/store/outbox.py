"""Each shard's outbox: an entry for every command that the feed tells of, and for every reminder.

The append script writes it, so none is lost. An entry stays until a worker has passed it on.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgpack
from redis import ResponseError

from cardshed.domain.events import Entry, RoundEnded
from cardshed.domain.table.state import Table
from cardshed.service.games.summary import (
    GAME_ENDED,
    GAME_STARTED,
    ROUND_ENDED,
    TURN_BEGAN,
    News,
    Summary,
    TournamentSummary,
    Wait,
    feed_of_club,
    read_summary,
)
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_GROUP = "projections"
AT_ONCE = 64
"""From each shard."""


class FeedEntry(NamedTuple):
    shard: str
    position: tuple[int, int]
    types: Sequence[str]
    summary: Summary | TournamentSummary
    outcome: Sequence[tuple[int, ...]]
    """The places and points, if a round ended."""
    audience: Sequence[str]
    metadata: str | None

    @property
    def news(self) -> list[News]:
        return [News(type, self.summary, *self.outcome) for type in self.types]


def key(shard: str) -> str:
    return f"cardshed:{{{shard}}}:feed"


def entry_for(before: Table | None, entry: Entry, after: Table) -> bytes:
    """What a command adds to the outbox. For almost every move, that is nothing."""
    if before and before.status == after.status and before.number == after.number:
        return b""
    ended = next((event for event in entry.events if isinstance(event, RoundEnded)), None)
    started = after.number and not (before and before.number)
    happened = {GAME_STARTED: started, ROUND_ENDED: ended, GAME_ENDED: after.is_over}
    types = [type for type, did in happened.items() if did]
    if not types:
        return b""
    return _about(after, types, Summary.of(after), (ended.places, ended.points) if ended else ())


def reminder_for(table: Table) -> bytes:
    assert table.deadline
    wait = Wait(tuple(table.awaited), table.clock_started, table.deadline)
    return _about(table, [TURN_BEGAN], Summary.of(table)._replace(at=wait.began, wait=wait))


def _about(
    table: Table, types: Sequence[str], summary: Summary, outcome: Sequence[tuple[int, ...]] = ()
) -> bytes:
    audience = {*summary.people, *table.people, table.host, table.setup.host}
    return pack(types, summary, audience, outcome, table.setup.metadata)


def pack(
    types: Sequence[str],
    summary: Summary | TournamentSummary,
    players: Iterable[str | None],
    outcome: Sequence[tuple[int, ...]] = (),
    metadata: str | None = None,
) -> bytes:
    """An entry for these players' feeds, and for the club's if there is one."""
    audience = {*players, summary.club and feed_of_club(summary.club)} - {None}
    packed: bytes = msgpack.packb([types, summary, outcome, list(audience), metadata])
    return packed


class Outbox:
    """All workers read as one consumer, so each gets every unconfirmed entry, and gets them in order."""

    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def unconfirmed(self) -> list[FeedEntry]:
        """The oldest entries of each shard."""
        shards = [shard for shard, length in zip(keys.SHARDS, self._lengths(), strict=True) if length]
        try:
            return self._read(shards)
        except ResponseError:
            for shard in shards:
                with suppress(ResponseError):  # most will have the group already
                    self._redis.xgroup_create(key(shard), _GROUP, "0")
            return self._read(shards)

    def confirm(self, entries: Sequence[FeedEntry]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in {entry.shard for entry in entries}:
            positions = [entry.position for entry in entries if entry.shard == shard]
            pipeline.xack(key(shard), _GROUP, *(f"{time}-{number}" for time, number in positions))
            time, number = positions[-1]
            pipeline.xtrim(key(shard), minid=f"{time}-{number + 1}", approximate=False)
        pipeline.execute()

    def backlog(self) -> int:
        return sum(self._lengths())

    def wake_ups(self, seconds: float) -> Iterator[None]:
        """Yields when there may be new entries and, since Redis can drop a wake-up, after a quiet while too."""
        with self._redis.pubsub() as pubsub:
            with suppress(ResponseError):  # an ACL may forbid the channel
                pubsub.subscribe(keys.FEED_WAKE_UPS)
                pubsub.get_message(timeout=seconds)
            while True:
                yield
                if pubsub.get_message(timeout=seconds) is None:
                    pubsub.ping()  # so that a broken connection is noticed
                    pubsub.get_message(timeout=seconds)
                while pubsub.get_message():
                    pass

    def _lengths(self) -> list[int]:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.xlen(key(shard))
        lengths: list[int] = pipeline.execute()
        return lengths

    def _read(self, shards: Sequence[str]) -> list[FeedEntry]:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in shards:
            for start in (">", "0"):  # take the new ones, then read all that are taken
                pipeline.xreadgroup(_GROUP, _GROUP, {key(shard): start}, AT_ONCE)
        entries = [
            _entry(shard, id, fields[b"e"])
            for shard, reply in zip(shards, pipeline.execute()[1::2], strict=True)
            for _, stored in reply
            for id, fields in stored
            if fields
        ]
        return sorted(entries, key=lambda entry: entry.position)


def _entry(shard: str, id: bytes, packed: bytes) -> FeedEntry:
    types, summary, *rest = msgpack.unpackb(packed, use_list=False)
    time, number = map(int, id.split(b"-"))
    return FeedEntry(shard, (time, number), types, read_summary(types[0], summary), *rest)
