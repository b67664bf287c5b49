"""Each shard's feed: an entry for every command that starts a game, ends a round or ends a game.

The append script writes it, so none is lost. An entry stays until a worker has passed it on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

import msgpack
from redis import ResponseError

from domain.events import Entry, RoundEnded
from domain.table.state import Table
from service.store import keys
from service.store.connection import Client

GAME_STARTED, ROUND_ENDED, GAME_ENDED = TYPES = ("game_started", "round_ended", "game_ended")
_CHANNEL = "cardshed:feed"
"""The append script names it too."""
_GROUP = "projections"
AT_ONCE = 64
"""From each shard."""


class Standing(NamedTuple):
    """It holds no name, so that renaming or deleting a player leaves nothing here to rewrite."""

    player: str | None
    bot: str | None
    seat: int | None
    score: int
    wins: int
    rank: int
    left: bool
    rounds: int
    forfeited: bool


class Summary(NamedTuple):
    """How a game stands. It is stored by position, so a new field goes last, with a default."""

    game_id: str
    game: str
    at: int
    version: int
    round: int
    rounds_finished: int
    rated: bool
    preset: bool
    finish_reason: str | None
    standings: tuple[Standing, ...]

    @classmethod
    def of(cls, table: Table) -> Self:
        setup = table.setup
        members = {(one.player, one.bot, one.seat): one for one in table.roster if one.dealt_in}
        standings = tuple(
            Standing(
                one.player,
                one.bot,
                one.seat,
                one.score,
                one.wins,
                line["rank"],
                one.left,
                table.rounds_finished,
                one.forfeited,
            )
            for line in table.standings
            for one in [members[line["player"], line["bot"], line["seat"]]]
        )
        return cls(
            table.id,
            setup.game,
            table.at,
            table.version,
            table.number,
            table.rounds_finished,
            setup.rated and bool(table.rounds_finished or not table.is_over),
            setup.deal is not None,
            table.finish_reason,
            standings,
        )

    @classmethod
    def read(cls, fields: Sequence[Any]) -> Self:
        summary = cls(*fields)
        return summary._replace(standings=tuple(Standing(*line) for line in summary.standings))

    @property
    def people(self) -> list[str]:
        """Those who were dealt in."""
        return [line.player for line in self.standings if line.player]


class News(NamedTuple):
    """One item of the feed."""

    type: str
    summary: Summary
    places: tuple[int, ...] = ()
    points: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.summary.game_id}-{self.summary.version}-{self.type}"

    def pack(self) -> bytes:
        packed: bytes = msgpack.packb(self)
        return packed

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        type, summary, *rest = msgpack.unpackb(packed, use_list=False)
        return cls(type, Summary.read(summary), *rest)


class FeedEntry(NamedTuple):
    shard: str
    position: tuple[int, int]
    news: list[News]
    audience: Sequence[str]
    metadata: str | None


def key(shard: str) -> str:
    return f"cardshed:{{{shard}}}:feed"


def entry_for(before: Table | None, entry: Entry, after: Table) -> bytes:
    """What a command adds to the feed. For almost every move, that is nothing."""
    if before and before.status == after.status and before.number == after.number:
        return b""
    ended = next((event for event in entry.events if isinstance(event, RoundEnded)), None)
    happened = (after.number and not (before and before.number), ended, after.is_over)
    types = [type for type, did in zip(TYPES, happened, strict=True) if did]
    if not types:
        return b""
    summary = Summary.of(after)
    audience = {*summary.people, *after.people, after.host, after.setup.host} - {None}
    outcome = (ended.places, ended.points) if ended else ()
    packed: bytes = msgpack.packb([types, summary, outcome, list(audience), after.setup.metadata])
    return packed


class Feed:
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
        with self._redis.pubsub() as line:
            with suppress(ResponseError):  # an ACL may forbid the channel
                line.subscribe(_CHANNEL)
                line.get_message(timeout=seconds)
            while True:
                yield
                if line.get_message(timeout=seconds) is None:
                    line.ping()  # so that a broken line is noticed
                    line.get_message(timeout=seconds)
                while line.get_message():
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
        return [
            _entry(shard, id, fields[b"e"])
            for shard, reply in zip(shards, pipeline.execute()[1::2], strict=True)
            for _, stored in reply
            for id, fields in stored
            if fields
        ]


def _entry(shard: str, id: bytes, packed: bytes) -> FeedEntry:
    types, fields, outcome, audience, metadata = msgpack.unpackb(packed, use_list=False)
    summary, (time, number) = Summary.read(fields), map(int, id.split(b"-"))
    news = [News(type, summary, *(outcome if type == ROUND_ENDED else ())) for type in types]
    return FeedEntry(shard, (time, number), news, audience, metadata)
