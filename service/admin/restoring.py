"""Writing a backup's records to the store. A game or key is written only once all its pages have been read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import chain

import msgpack

from cardshed.domain.moves import Json
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.state import Table
from cardshed.service import outages
from cardshed.service.admin import backup_keys
from cardshed.service.admin.spool import Spool
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import Unreadable, decode
from cardshed.service.games.store.entries import packed
from cardshed.service.games.store.whole_games import WholeGames
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_BAD_VALUES = (AssertionError, AttributeError, LookupError, OverflowError, TypeError, ValueError, Unreadable)


@dataclass
class _Unfinished:
    """A game or key whose last page is yet to come."""

    key: str
    line: int
    after: int = 0
    pages: Spool = field(default_factory=Spool)
    game: str | None = None
    table: Table | None = None
    """None if the entries do not fold, which `admin check` reports."""


class Restorer:
    def __init__(self, redis: Client, due_of: Callable[[Table], int | None]) -> None:
        self._redis, self._due_of = redis, due_of
        self._games = WholeGames(redis)
        self._unfinished: _Unfinished | None = None
        self.damaged: list[int] = []
        """The lines that were left out."""

    def take(self, line: int, record: Json) -> str | None:
        """Never writes over what is stored whole. Returns the id of a game whose last record this was."""
        try:
            return self._take_entries(line, record) if "game" in record else self._take_items(line, record)
        except (*_BAD_VALUES, *UNAVAILABLE) as error:
            if isinstance(error, UNAVAILABLE) and outages.cause_of(error) != outages.REFUSED:
                raise
            self.damaged.append(line)
            self.close()
            return None

    def expect_no_more(self) -> None:
        if self._unfinished:
            self.damaged.append(self._unfinished.line)
        self.close()

    def close(self) -> None:
        if self._unfinished:
            self._unfinished.pages.close()
        self._unfinished = None

    def _continued(self, line: int, key: str, after: int) -> _Unfinished:
        if after == 0:
            if self._unfinished and self._unfinished.key == key:
                self.close()  # an earlier release began anew when it found a game damaged
            self.expect_no_more()
            self._unfinished = _Unfinished(key, line)
        if not self._unfinished or (self._unfinished.key, self._unfinished.after) != (key, after):
            raise ValueError("the page before this one is missing")
        self._unfinished.line = line
        return self._unfinished

    def _take_items(self, line: int, record: Json) -> str | None:
        record = _as_key(record)
        key = record["key"]
        if not key.startswith(keys.PREFIX):
            raise ValueError("not a key of ours")
        read = self._continued(line, key, record["after"])
        read.pages.add(record)
        read.after += len(record["items"])
        if not record["last"]:
            return None
        id = keys.last_part(key.encode())
        # No deletion would ever find the chat of a game that is not stored.
        if not fnmatchcase(key, keys.every("chat")) or self._games.exists(id):
            backup_keys.restore(self._redis, read.pages, record)
        self.close()
        return id if fnmatchcase(key, keys.every("game")) else None

    def _take_entries(self, line: int, record: Json) -> str | None:
        id: str = record["game"]
        read, page = self._continued(line, keys.game(id), record["after"]), []
        # Nothing replaces a stored game, so one that cannot be read must not get in the way of a sound copy.
        for number, format, values in record["entries"]:
            page.append((b"%d-0" % number, {format.encode(): msgpack.packb(values)}))
            entry = decode(page[-1], read.game)
            if not read.game and (empty := table_before(entry)).id == id:
                read.game, read.table = empty.setup.game, empty
            read.after += len(entry.events)
            if number != read.after or not read.game:
                raise ValueError("an entry is missing or misplaced")
            try:
                read.table = read.table and evolve(read.table, entry)
            except (*_BAD_VALUES, StopIteration):
                read.table = None
        if page:
            read.pages.add(page)
            return None
        if not read.game:
            raise ValueError("a game has no entries")
        self._write_game(id, read.pages, read.table)
        self.close()
        return id

    def _write_game(self, id: str, pages: Spool, table: Table | None) -> None:
        self._games.restore(
            id,
            lambda: (
                packed(chain.from_iterable(pages), table.version)
                if table and table.is_over
                else chain.from_iterable(pages)
            ),
            self._due_of(table) if table else None,
            lists.members(table),
        )


def _as_key(record: Json) -> Json:
    """Backups of format 1 have records of their own for players and receipts."""
    whole = {"after": 0, "last": True}
    if "player" in record:
        items = list(record["fields"].items())
        return whole | {"key": keys.player(record["player"]), "type": "hash", "items": items}
    if "retry" in record:
        key = keys.retry(record["receipt"].split()[1][0], record["retry"])
        receipt = {"type": "string", "items": [record["receipt"]], "milliseconds": record["milliseconds"]}
        return whole | {"key": key, **receipt}
    return record
