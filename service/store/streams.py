"""Reading a game's stream, and folding it into a table."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from domain.events import Entry
from domain.refusals import Invalid, Refused
from domain.table.events import RoundBegan
from domain.table.evolve import evolve, fold, table_before
from domain.table.state import Table
from service.cache import Cache, table_bytes
from service.store.codec import FORMAT, Stored, Unreadable, decode, version_of
from service.store.connection import Client
from service.store.earlier_rounds import EarlierRounds
from service.store.entries import PAGE, backwards, forwards

CACHED_MEGABYTES = 48
_ID = re.compile("[0-9a-f]{24}")


class Head(NamedTuple):
    """A table, and the payload of the entry it was folded up to, by which Redis can confirm it."""

    table: Table
    payload: bytes


class Rewritten(Exception):
    """The stream no longer holds the entry that a head was folded up to."""


class Streams:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._cache: Cache[Head] = Cache(CACHED_MEGABYTES, _head_bytes)
        self._earlier_rounds = EarlierRounds(redis)

    def cached(self, id: str) -> Head | None:
        """A guess at the head that costs no round trip. An append checks it."""
        return self._cache.get(id)

    def remember(self, head: Head) -> None:
        self._cache.put(head.table.id, head)

    def head(self, id: str) -> Head:
        """The game as it stands."""
        head = self._cache.get(id)
        if head:
            stored = self._from(head)
            if _starts_at(stored, head) and len(stored) < PAGE:
                entries = (decode(entry, head.table.setup.game) for entry in stored[1:])
                head = Head(_fold(head.table, entries), stored[-1][1][FORMAT])
                self.remember(head)
                return head
            self._cache.take(id)
        start, entries_since, payload = self._latest_round(id, None)
        head = Head(_fold(start, entries_since), payload)
        self.remember(head)
        return head

    def news(self, head: Head) -> list[tuple[Entry, Head]]:
        """Up to a page of what has happened since a head."""
        stored = self._from(head)
        if not _starts_at(stored, head):
            raise Rewritten
        news = []
        for raw in stored[1:]:
            entry = decode(raw, head.table.setup.game)
            head = Head(evolve(head.table, entry), raw[1][FORMAT])
            news.append((entry, head))
        return news

    def table_at(self, id: str, version: int) -> Table:
        """The table after the last command that ended at or before a version."""
        return _fold(*self.round_until(id, version))

    def round_until(self, id: str, version: int) -> tuple[Table, list[Entry]]:
        """A table to fold onto, and the entries from the start of the round that a version is in up to it."""
        return self._latest_round(id, version)[:2]

    def entries(self, table: Table, after: int = 0) -> Iterator[Entry]:
        """The entries that lead to a table and end after a version, read a page at a time."""
        if after < table.version:
            for stored in forwards(self._redis, table.id, after, table.version):
                yield decode(stored, table.setup.game)
                after = version_of(stored)
            if after < table.version:
                raise Rewritten

    def steps(self, table: Table, after: int = 0) -> Iterator[tuple[Entry, Table]]:
        """Like `entries`, each with the table that it left."""
        if after >= table.version:
            return
        first = self.first(table.id)
        past = table_before(first) if after < first.version else self.table_at(table.id, after)
        for entry in self.entries(table, after):
            past = evolve(past, entry)
            yield entry, past

    def first(self, id: str) -> Entry:
        stored = next(forwards(self._redis, id, at_once=1), None) if _ID.fullmatch(id) else None
        if not stored:
            raise Refused("not_found", "no-such-game")
        return decode(stored)

    def _from(self, head: Head) -> list[Stored]:
        """A page that should start with the head's own entry."""
        return list(islice(forwards(self._redis, head.table.id, head.table.version - 1), PAGE))

    def _latest_round(self, id: str, until: int | None) -> tuple[Table, list[Entry], bytes]:
        # Reading backwards to the round's start makes round 100 cost what round 1 does.
        first = self.first(id)
        start = table_before(first)
        entries: list[Entry] = []
        payload = b""
        for stored in backwards(self._redis, id, until):
            entries.append(decode(stored, start.setup.game))
            payload = payload or stored[1][FORMAT]
            if RoundBegan in map(type, entries[-1].events):
                start = self._earlier_rounds.table_before(start, stored, entries[-1])
                break
        if not entries:
            raise Invalid("at", "version-too-early", version=first.version)
        entries.reverse()
        return start, entries, payload


def _head_bytes(head: Head) -> int:
    return table_bytes(head.table) + len(head.payload)


def _starts_at(stored: list[Stored], head: Head) -> bool:
    return bool(stored) and (version_of(stored[0]), stored[0][1].get(FORMAT)) == (
        head.table.version,
        head.payload,
    )


def _fold(table: Table, entries: Iterable[Entry]) -> Table:
    try:
        return fold(table, entries)
    except (AttributeError, LookupError, StopIteration, TypeError, ValueError) as error:
        raise Unreadable("its events do not fold") from error
