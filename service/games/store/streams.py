"""Reading a game's stream, and folding it into a table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.state import Table
from cardshed.service.caches import Cache
from cardshed.service.games.store.codec import FORMAT, Stored, decode, version_of
from cardshed.service.games.store.entries import PAGE, Entries
from cardshed.service.games.store.folding import Folding, deal_in, evolved, table_bytes

CACHED_MEGABYTES = 48
_ID = re.compile("[0-9a-f]{24}")


class Head(NamedTuple):
    """A table, and the payload of the entry it was folded up to, by which Redis can confirm it."""

    table: Table
    payload: bytes

    @property
    def end(self) -> tuple[int, bytes]:
        return self.table.version, self.payload


class Rewritten(Exception):
    """The stream no longer holds the entry that a head was folded up to."""


class Streams:
    def __init__(self, stored: Entries) -> None:
        self.stored = stored
        self._cache: Cache[Head] = Cache(CACHED_MEGABYTES, _head_bytes)
        self.folding = Folding(stored)

    def cached(self, id: str) -> Head | None:
        """A guess at the head that costs no round trip. An append checks it."""
        return self._cache.get(id)

    def remember(self, head: Head) -> None:
        self._cache.put(head.table.id, head)

    def head(self, id: str, latest: Sequence[Stored] = ()) -> Head:
        """The game as it stands. Its `latest` entries, if they have just been read, may spare a read."""
        head = self._cache.get(id)
        if head:
            stored = _since(latest, head.table.version) or self._from(head)
            if _starts_at(stored, head) and len(stored) < PAGE:
                entries = (decode(entry, head.table.setup.game) for entry in stored[1:])
                head = Head(reduce(evolved, entries, head.table), stored[-1][1][FORMAT])
                self.remember(head)
                return head
            self._cache.take(id)
        head = self.read(id)
        self.remember(head)
        return head

    def unchanged(self, ids: Sequence[str]) -> dict[str, Head]:
        """The cached heads of games that are over, if they still hold. A list would ask both stores for each."""
        over = {id: head for id in ids if (head := self._cache.get(id)) and head.table.is_over}
        last = self.stored.last_of(list(over)) if over else {}
        return {id: over[id] for id, stored in last.items() if _starts_at([stored], over[id])}

    def read(self, id: str) -> Head:
        """Like `head`, for work that goes through many games once and would only fill the cache."""
        return self._until(id, None)

    def news(self, head: Head) -> list[tuple[Entry, Head]]:
        """Up to a page of what has happened since a head."""
        stored = self._from(head)
        if not _starts_at(stored, head):
            raise Rewritten
        return steps_after(head, stored[1:])

    def table_at(self, id: str, version: int) -> Table:
        """The table after the last command that ended at or before a version."""
        return self._until(id, version).table

    def round_until(self, id: str, version: int) -> tuple[Table, list[Entry]]:
        """The table as it was dealt, and the entries from that deal on, of the round that a version is in."""
        entries = list(self.folding.paced(self._back_to_deal(id, version)))[::-1]
        return self.table_at(id, entries[0].version), entries

    def entries(self, table: Table, after: int = 0, latest: Sequence[Stored] = ()) -> Iterator[Entry]:
        """The entries that lead to a table and end after a version, read a page at a time."""
        if after < table.version:
            at_hand = [entry for entry in _since(latest, after + 1) if version_of(entry) <= table.version]
            for stored in at_hand or self.stored.forwards(table.id, after, table.version):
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
        stored = next(self.stored.forwards(id, at_once=1), None) if _ID.fullmatch(id) else None
        if not stored:
            raise Refused("not_found", "no-such-game")
        return decode(stored)

    def _from(self, head: Head) -> list[Stored]:
        """A page that should start with the head's own entry."""
        return list(islice(self.stored.forwards(head.table.id, head.table.version - 1), PAGE))

    def _until(self, id: str, version: int | None) -> Head:
        first = self.first(id)
        head = Head(*self.folding.until(table_before(first), version))
        if not head.payload:
            raise Invalid("at", "version-too-early", version=first.version)
        return head

    def _back_to_deal(self, id: str, version: int) -> Iterator[Entry]:
        game = table_before(self.first(id)).setup.game
        for stored in self.stored.backwards(id, version):
            yield (entry := decode(stored, game))
            if deal_in(entry):
                return


def steps_after(head: Head, stored: Iterable[Stored]) -> list[tuple[Entry, Head]]:
    news = []
    for raw in stored:
        entry = decode(raw, head.table.setup.game)
        head = Head(evolve(head.table, entry), raw[1][FORMAT])
        news.append((entry, head))
    return news


def _head_bytes(head: Head) -> int:
    return table_bytes(head.table) + len(head.payload)


def _since(latest: Sequence[Stored], version: int) -> list[Stored]:
    """From the entry that ends at a version on. Nothing if that one is not among them."""
    since = [entry for entry in latest if version_of(entry) >= version]
    return since if since and version_of(since[0]) == version and all(FORMAT in e[1] for e in since) else []


def _starts_at(stored: list[Stored], head: Head) -> bool:
    return bool(stored) and (version_of(stored[0]), stored[0][1].get(FORMAT)) == (
        head.table.version,
        head.payload,
    )
