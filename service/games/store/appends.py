"""Writing commands' events: atomic, checked against the version, and at most once for an idempotency key."""

import json
import secrets
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib.resources import files
from itertools import chain
from string import Template
from typing import Any, NamedTuple, TypeAlias

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import Table
from cardshed.service.games.store import lists, outbox
from cardshed.service.games.store.codec import FORMAT, encode
from cardshed.service.games.store.streams import Head
from cardshed.service.games.store.whole_games import ARCHIVE_AFTER
from cardshed.service.limits import sizes
from cardshed.service.limits.usage import KEPT_SECONDS, Owner, Usage
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import WakeUps
from cardshed.service.settings import DAY

RunScript: TypeAlias = Callable[[Sequence[str], Sequence[Any]], Any]
Steps: TypeAlias = Sequence[tuple[Entry, Table]]
"""Commands' entries, each with the table that it left."""
NEW = 0, b""
"""The end of a stream that does not exist yet."""
SCRIPT = Template(files(__package__).joinpath("append.lua").read_text()).substitute(
    FORMAT=FORMAT.decode(), WAKE_UPS=keys.WAKE_UPS, FEED=keys.FEED_WAKE_UPS, USAGE_SECONDS=KEPT_SECONDS
)


class Retry(NamedTuple):
    """An idempotency key, and the request that came with it."""

    key: str
    request: str

    @classmethod
    def of(cls, player: str, route: str, key: str, request: object) -> "Retry":
        body = json.dumps(request, sort_keys=True)
        return cls(
            sha256(f"{player} {route} {key}".encode()).hexdigest()[:32],
            sha256(body.encode()).hexdigest()[:16],
        )

    def receipt(self, id: str, version: int) -> str:
        return f"{self.request} {id} {version}"


class Receipt(NamedTuple):
    """What the first try of a request produced."""

    id: str
    version: int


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
    wake_up: str
    entries: Sequence[tuple[int, bytes]] = ()
    listings: Sequence[str] = ()
    """`+member` to add and `-member` to remove."""
    news: Sequence[bytes] = ()
    """For the outbox."""
    archive_at: int | None = None
    place: Place = Place(keys.game, keys.due, keys.index)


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
    ) -> Head | Receipt | None:
        """The new head; a receipt if this was done before; None if the game has gone on since `before`."""
        table = earlier = before.table if before else None
        entries, news = [], []
        for entry, after in steps:
            entries.append((entry.version, encode(entry)))
            if item := outbox.entry_for(table, entry, after):
                news.append(item)
            table = after
        change = Change(
            after.id,
            (before.table.version, before.payload) if before else NEW,
            due,
            self._wake_ups.about(after),
            entries,
            lists.changes(earlier, after),
            news,
            after.at + ARCHIVE_AFTER if after.is_over else None,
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
        if retry:
            script_keys.append(keys.retry(shard, retry.key))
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
                meter.for_script(size, bool(change.archive_at)) if meter else "",
                *writes,
            ),
        )
        if retry and isinstance(outcome, bytes):
            return _receipt(outcome, retry)
        if meter and outcome:
            size += sizes.of_list_changes(change.listings) + sizes.of_news(change.news)
            size += (sizes.GAME if change.after == NEW else 0) + (sizes.RETRY_KEY if retry else 0)
            meter.on_stored(size, Usage.read(zip(outcome[::2], outcome[1::2], strict=True)))
        return bool(outcome)

    def recall(self, id: str, retry: Retry | None) -> Receipt | None:
        stored = retry and self._redis.get(keys.retry(id[0], retry.key))
        return _receipt(stored, retry) if retry and stored else None

    def recall_anywhere(self, retry: Retry) -> Receipt | None:
        """For a request that does not name its game."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.get(keys.retry(shard, retry.key))
        return next((_receipt(stored, retry) for stored in pipeline.execute() if stored), None)

    def keep_receipt(self, id: str, version: int, retry: Retry) -> None:
        """For a request that was answered without an append."""
        self._redis.set(keys.retry(id[0], retry.key), retry.receipt(id, version), ex=DAY)


def _receipt(stored: bytes, retry: Retry) -> Receipt:
    request, id, version = stored.decode().split()
    if request != retry.request:
        raise Refused("idempotency_key_reused", "key-reused")
    return Receipt(id, int(version))
