"""Writing commands' events: atomic, checked against the version, and at most once for an idempotency key."""

import secrets
from collections.abc import Callable, Sequence
from importlib.resources import files
from itertools import chain
from string import Template
from typing import Any, NamedTuple, TypeAlias

from cardshed.domain.events import Entry
from cardshed.domain.table.state import Table
from cardshed.service.games.store import lists, outbox
from cardshed.service.games.store.codec import FORMAT, encode
from cardshed.service.games.store.retries import Receipt, Retry
from cardshed.service.games.store.streams import Head
from cardshed.service.games.store.whole_games import ARCHIVE_AFTER
from cardshed.service.limits import sizes
from cardshed.service.limits.usage import KEPT_SECONDS, Owner, Usage
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.schedule import fair_queue
from cardshed.service.settings import DAY

RunScript: TypeAlias = Callable[[Sequence[str], Sequence[Any]], Any]
Steps: TypeAlias = Sequence[tuple[Entry, Table]]
"""Commands' entries, each with the table that it left."""
NEW = 0, b""
"""The end of a stream that does not exist yet."""
SCRIPT = Template(files(__package__).joinpath("append.lua").read_text()).substitute(
    FORMAT=FORMAT.decode(),
    FEED=keys.FEED_WAKE_UPS,
    USAGE_SECONDS=KEPT_SECONDS,
    DAY=DAY,
    OFFER=fair_queue.OFFER,
)


class Meter(NamedTuple):
    """Has an append keep its game's `Usage`."""

    sender: Owner | None
    """None for a worker."""
    answering: Sequence[str]
    """The players whose addresses are kept."""
    on_stored: Callable[[int, Usage], None]
    """Is told all the bytes that the append has stored, and the game's usage after it."""

    def for_script(self, size: int, is_over: bool) -> str:
        return " ".join((str(size), str(int(is_over)), *(self.sender or ("", "")), " ".join(self.answering)))


class Place(NamedTuple):
    """How the keys of a kind of stream are named: its own by its id, and the other two by its shard."""

    stream: Callable[[str], str]
    due_set: Callable[[str], str]
    lists: Callable[[str], str]


class Change(NamedTuple):
    """All that one append writes, for a game or a tournament."""

    id: str
    after: tuple[int, bytes]
    """The version and the payload with which the stream must end."""
    due: int | None
    wake_up: bytes
    entries: Sequence[tuple[int, bytes]] = ()
    listings: Sequence[str] = ()
    """`+member` to add and `-member` to remove."""
    news: Sequence[bytes] = ()
    """For the outbox."""
    archive_at: int | None = None
    place: Place = Place(keys.game, keys.due, keys.index)
    channels: Sequence[str] = (keys.WAKE_UPS,)
    """Where the wake-up is published."""
    offer: Sequence[object] = ()
    """The terms of a job for the fair queue."""


def new_game_id(retry: Retry | None = None) -> str:
    """A retry must find its first try, so it chooses the shard."""
    id = secrets.token_hex(12)
    return retry.key[0] + id[1:] if retry else id


class Appends:
    def __init__(self, redis: Client, wake_ups: WakeUps) -> None:
        self._redis = redis
        self._wake_ups = wake_ups
        self.run: RunScript = redis.register_script(SCRIPT)

    def append(
        self,
        before: Head | None,
        steps: Steps,
        due: int | None,
        retry: Retry | None = None,
        meter: Meter | None = None,
        offer: Sequence[object] = (),
    ) -> Head | Receipt | None:
        """The new head; a receipt if this was done before; None if the game has gone on since `before`."""
        table = earlier = before.table if before else None
        entries, news = [], []
        for entry, after in steps:
            entries.append((entry.version, encode(entry)))
            if item := outbox.entry_for(table, entry, after):
                news.append(item)
            table = after
        end = before.end if before else NEW
        change = Change(
            after.id,
            end,
            due,
            self._wake_ups.about(after, end, entries),
            entries,
            lists.changes(earlier, after),
            news,
            after.at + ARCHIVE_AFTER if after.is_over else None,
            channels=[*map(self._wake_ups.channel, (after.id, *after.expected))],
            offer=offer,
        )
        outcome = self.write(change, retry, meter)
        return Head(after, entries[-1][1]) if outcome is True else outcome or None

    def write(self, change: Change, retry: Retry | None = None, meter: Meter | None = None) -> bool | Receipt:
        """All of a change or, if its stream no longer ends as it expects, nothing. A retry needs an entry."""
        id, shard, size = change.id, change.id[0], sizes.of_entries(payload for _, payload in change.entries)
        stream, due_set, index = change.place
        script_keys = [stream(id), due_set(shard), index(shard), keys.usage(id), keys.finished(shard)]
        writes: list[Any] = [*chain(*change.entries)]
        for member in change.listings:
            writes += member[0], member[1:]
        if change.archive_at:
            writes += "over", change.archive_at
        for item in change.news:
            writes += "feed", item
        for channel in change.channels:
            writes += "wake", channel
        if change.offer:
            writes += "offer", *change.offer
        if retry:
            script_keys += retry.places(shard)
        if change.news:
            script_keys.append(outbox.key(shard))
        outcome = self.run(
            script_keys,
            (
                id,
                *change.after,
                "" if change.due is None else change.due,
                change.wake_up,
                retry.receipt(id, change.entries[-1][0]) if retry else "",
                retry.field if retry else "",
                meter.for_script(size, bool(change.archive_at)) if meter else "",
                *writes,
            ),
        )
        if retry and isinstance(outcome, bytes):
            return retry.read(outcome, id)
        if meter and outcome:
            size += sizes.of_list_changes(change.listings) + sizes.of_news(change.news)
            size += (sizes.GAME if change.after == NEW else 0) + (sizes.RETRY_KEY if retry else 0)
            meter.on_stored(size, Usage.read(zip(outcome[::2], outcome[1::2], strict=True)))
        return bool(outcome)

    def recall(self, id: str, retry: Retry | None) -> Receipt | None:
        if not retry:
            return None
        own, *hashes = retry.places(id[0])
        pipeline = self._redis.pipeline(transaction=False).get(own)
        for hash in hashes:
            pipeline.hget(hash, retry.field)
        return next((retry.read(stored, id) for stored in pipeline.execute() if stored), None)

    def recall_anywhere(self, retry: Retry) -> Receipt | None:
        """For a request that does not name its game."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.get(keys.retry(shard, retry.key))
        return next((retry.read(stored) for stored in pipeline.execute() if stored), None)

    def keep_receipt(self, id: str, version: int, retry: Retry) -> None:
        """For a request that was answered without an append."""
        self._redis.set(keys.retry(id[0], retry.key), retry.receipt(id, version), ex=DAY)
