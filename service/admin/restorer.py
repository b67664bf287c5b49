"""Writing a backup's records to the stores. A game or key is written only once all its pages have been read."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import partial
from itertools import chain

import msgpack

from cardshed.domain.moves import Json
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.state import Table
from cardshed.service import outages
from cardshed.service.admin import backup_keys, backup_rows
from cardshed.service.admin.spool import Spool
from cardshed.service.games import work
from cardshed.service.games.store import lists
from cardshed.service.games.store.archive import Archived, Filing
from cardshed.service.games.store.codec import Unreadable, decode
from cardshed.service.games.store.entries import as_archived
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis import keys
from cardshed.service.settings import DAY
from cardshed.service.wiring import Services

_BYTES_AT_ONCE = 500_000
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
    def __init__(self, services: Services) -> None:
        self._redis, self._database = services.redis, services.database
        self._games, self._transfers, self._retention = (
            services.whole_games,
            services.transfers,
            services.retention,
        )
        self._unfinished: _Unfinished | None = None
        self._to_archive: list[Archived] = []
        self._bytes_to_archive = 0
        self.damaged: list[int] = []
        """The lines that were left out."""

    def take(self, line: int, record: Json) -> str | None:
        """Never writes over what is stored whole. Returns the id of a game whose last record this was."""
        try:
            if "table" in record:
                backup_rows.restore_rows(self._database, record)
                return None
            if "archived" in record:
                return self._take_archived(backup_rows.game_in(record))
            return self._take_entries(line, record) if "game" in record else self._take_items(line, record)
        except (*_BAD_VALUES, *UNAVAILABLE) as error:
            if isinstance(error, UNAVAILABLE) and outages.cause_of(error) != outages.REFUSED:
                raise
            self.damaged.append(line)
            self.close()
            return None

    def flush(self) -> None:
        """Games that are over go straight to the database, many in one transaction."""
        if self._to_archive:
            self._transfers.add(self._to_archive)
        self._to_archive, self._bytes_to_archive = [], 0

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
        if fnmatchcase(key, keys.every("chat")):
            self._write_chat(id, read.pages)
        else:
            backup_keys.restore(self._redis, read.pages, record)
        self.close()
        return id if fnmatchcase(key, keys.every("game")) else None

    def _write_chat(self, id: str, pages: Spool) -> None:
        items = (item for page in pages for item in page["items"])
        chat = [(member.encode(errors="surrogateescape"), int(float(score))) for member, score in items]
        self.flush()
        self._transfers.restore_chat(id, chat)

    def _take_archived(self, game: Archived) -> str:
        """This store may keep games for a shorter time. Whether a game has expired is judged when it comes due."""
        filing, days = game.filing, self._retention.current().keep_days
        times = filing.due, filing.ended_at + round(days * DAY * 1_000) if days else None
        self._archive(game._replace(filing=filing._replace(due=min(filter(None, times), default=None))))
        return filing.id

    def _archive(self, game: Archived) -> None:
        self._to_archive.append(game)
        self._bytes_to_archive += sum(len(pack) for _, pack in game.packs)
        if self._bytes_to_archive > _BYTES_AT_ONCE:
            self.flush()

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
        due = table and work.due_at(table, self._retention.current())
        entries, is_over = partial(chain.from_iterable, pages), bool(table and table.is_over)
        is_new = not (is_over or self._transfers.stored([id]))
        if is_new or self._games.with_streams([id]):
            self._games.restore(id, entries, due, is_over, lists.members(table), is_new)
        elif table and is_over:
            self._archive(Archived(Filing.of(table, due), as_archived(entries()), None))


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
