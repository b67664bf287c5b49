"""Writing commands' events: atomic, checked against the version, and at most once for an idempotency key."""

import json
import secrets
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib.resources import files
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

    def receipt(self, table: Table) -> str:
        return f"{self.request} {table.id} {table.version}"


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
        writes: list[Any] = []
        news: list[Any] = []
        for entry, after in steps:
            payload = encode(entry)
            writes += entry.version, payload
            if item := outbox.entry_for(table, entry, after):
                news += "feed", item
            table = after
        changes, size = lists.changes(earlier, after), sizes.of_entries(writes[1::2])
        for change in changes:
            writes += change[0], change[1:]
        id = after.id
        script_keys = [
            keys.game(id),
            keys.due(id[0]),
            keys.index(id[0]),
            keys.usage(id),
            keys.finished(id[0]),
        ]
        if after.is_over:
            writes += "over", after.at + ARCHIVE_AFTER
        if retry:
            script_keys.append(keys.retry(id[0], retry.key))
        if news:
            script_keys.append(outbox.key(id[0]))
        outcome = self.run(
            script_keys,
            (
                id,
                *((before.table.version, before.payload) if before else (0, b"")),
                "" if due is None else due,
                self._wake_ups.about(after),
                retry.receipt(after) if retry else "",
                meter.for_script(size, after.is_over) if meter else "",
                *writes,
                *news,
            ),
        )
        if retry and isinstance(outcome, bytes):
            return _receipt(outcome, retry)
        if meter and outcome:
            size += sizes.of_list_changes(changes) + sizes.of_news(news[1::2])
            size += (0 if before else sizes.GAME) + (sizes.RETRY_KEY if retry else 0)
            meter.on_stored(size, Usage.read(zip(outcome[::2], outcome[1::2], strict=True)))
        return Head(after, payload) if outcome else None

    def recall(self, id: str, retry: Retry | None) -> Receipt | None:
        stored = retry and self._redis.get(keys.retry(id[0], retry.key))
        return _receipt(stored, retry) if retry and stored else None

    def recall_anywhere(self, retry: Retry) -> Receipt | None:
        """For a request that does not name its game."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.get(keys.retry(shard, retry.key))
        return next((_receipt(stored, retry) for stored in pipeline.execute() if stored), None)

    def keep_receipt(self, table: Table, retry: Retry) -> None:
        """For a request that was answered without an append."""
        self._redis.set(keys.retry(table.id[0], retry.key), retry.receipt(table), ex=DAY)


def _receipt(stored: bytes, retry: Retry) -> Receipt:
    request, id, version = stored.decode().split()
    if request != retry.request:
        raise Refused("idempotency_key_reused", "key-reused")
    return Receipt(id, int(version))
