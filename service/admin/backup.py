"""Both stores as lines of JSON, which `restoring.py` reads.

A game in Redis is written so that its events can be read. Any other key is copied whole, whatever it holds.
"""

import json
from collections.abc import Iterator
from contextlib import closing
from fnmatch import fnmatchcase
from itertools import chain, islice

import msgpack

from cardshed.domain.moves import Json
from cardshed.service.admin import backup_keys, backup_rows
from cardshed.service.admin.spool import Spool
from cardshed.service.games.store import outbox
from cardshed.service.games.store.codec import Stored, Unreadable, version_of
from cardshed.service.games.store.entries import PAGE, Entries
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.wiring import Services

HEADS = [{"format": "cardshed-export", "format_version": version} for version in (1, 2, 3)]
_FIRST = (keys.RETENTION, keys.every("retry"), keys.of_format_2("*"), keys.every("tournament"))
_OUTBOXES = outbox.key("?")
_WITH_GAMES = (keys.every("game"), keys.every("chat"))


def export(services: Services) -> Iterator[bytes]:
    written = 0
    for record in chain([HEADS[-1]], _records(services)):
        yield _line(record)
        written += 1
    yield _line({"end": True, "after": written})


def _records(services: Services) -> Iterator[Json]:
    """The order makes a backup of a live store whole.

    What moves from Redis to the database is looked for in that order. Receipts come before games and players after, so
    that each refers to something that is there. So do tournaments, which take up any tables that they find.
    Games are scheduled by the retention as they are restored.
    """
    redis = services.redis
    for key in chain.from_iterable(_keys(redis, pattern) for pattern in _FIRST):
        yield from backup_keys.records(redis, key)
    # A worker passes a restored outbox on at once, and must find the feeds and the players that it concerns.
    with closing(Spool()) as outboxes:
        for key in _keys(redis, _OUTBOXES):
            for record in backup_keys.records(redis, key):
                outboxes.add(record)
        yield from backup_rows.of_tables(services.database)
        yield from _games(services)
        for key in _keys(redis, f"{keys.PREFIX}*"):
            if not any(fnmatchcase(key, done) for done in (*_FIRST, _OUTBOXES, *_WITH_GAMES)):
                yield from backup_keys.records(redis, key)
        yield from outboxes


def _games(services: Services) -> Iterator[Json]:
    redis = services.redis
    for id in services.whole_games.ids():
        try:
            yield from _whole_game(redis, services.streams.stored, id)
        except (ValueError, Unreadable):  # a damaged game is copied as it is, and stops no backup
            yield from backup_keys.records(redis, keys.game(id))
            yield from backup_keys.records(redis, keys.chat(id))
    yield from backup_rows.of_games(services.archive)


def _keys(redis: Client, pattern: str) -> Iterator[str]:
    return filter(keys.is_backed_up, map(bytes.decode, redis.scan_iter(pattern, count=1_000)))


def _whole_game(redis: Client, entries: Entries, id: str) -> Iterator[Json]:
    """With its chat. One that is rewritten meanwhile would be a mix, and one that leaves Redis would end early."""
    while redis.exists(keys.game(id)) and (first := _first_entry(entries, id)):
        with closing(Spool()) as records:
            for record in chain(_game_records(entries, id), backup_keys.records(redis, keys.chat(id))):
                records.add(record)
            if redis.exists(keys.game(id)) and _first_entry(entries, id) == first:
                yield from records
                return


def _first_entry(entries: Entries, id: str) -> Stored | None:
    return next(entries.forwards(id, at_once=1), None)


def _game_records(entries: Entries, id: str) -> Iterator[Json]:
    after, stream = 0, entries.forwards(id)
    while page := list(islice(stream, PAGE)):
        written = [
            [version_of(stored), format.decode(), msgpack.unpackb(payload)]
            for stored in page
            for format, payload in stored[1].items()
        ]
        yield {"game": id, "after": after, "entries": written}
        after = version_of(page[-1])
    yield {"game": id, "after": after, "entries": []}


def _line(record: Json) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"
