"""SQLite, in one file with a write-ahead log, so that readers never wait for the writer."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, QueuePool, Table, create_engine
from sqlalchemy.dialects.sqlite import insert

from cardshed.service import outages
from cardshed.service.database.backend import Backend, BadUrl
from cardshed.service.outages import DatabaseDown

_CAUSES = {
    sqlite3.SQLITE_BUSY: outages.LOCKED,
    sqlite3.SQLITE_LOCKED: outages.LOCKED,
    sqlite3.SQLITE_PROTOCOL: outages.LOCKED,
    sqlite3.SQLITE_FULL: outages.DISK_FULL,
    sqlite3.SQLITE_IOERR: outages.CANNOT_WRITE,
    sqlite3.SQLITE_CORRUPT: outages.DAMAGED,
    sqlite3.SQLITE_NOTADB: outages.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: outages.FORBIDDEN,
    sqlite3.SQLITE_READONLY: outages.FORBIDDEN,
    sqlite3.SQLITE_PERM: outages.FORBIDDEN,
}
_SETTINGS = (
    "synchronous = FULL",
    "fullfsync = ON",  # macOS syncs only to the drive's cache otherwise
    "secure_delete = ON",
    "journal_size_limit = 16000000",
)
_PAGE_BYTES = 8_192
"""A game takes about 2 kB, which would leave much of a smaller page empty."""


class SQLite(Backend):
    def __init__(self, path: str) -> None:
        if path in ("", ":memory:") or "?" in path:
            raise BadUrl("write sqlite:///PATH with the path of a file, and no options")
        self._path = Path(path).expanduser().resolve()
        self.name = str(self._path)
        self.engine = create_engine(
            "sqlite://",
            creator=self._connect,
            poolclass=QueuePool,
            pool_size=2,
            max_overflow=-1,
            pool_use_lifo=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )

    def prepare(self, may_create: bool) -> None:
        if may_create and not self._path.exists():
            try:
                self._path.touch(0o600)  # it holds hidden cards, and its log takes the same permissions
            except OSError as error:
                raise BadUrl(f"{self._path} cannot be made ({error.strerror})") from None
        with closing(self._connect()) as connection:
            connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            connection.execute("PRAGMA journal_mode = WAL")

    def begin_writing(self, connection: Connection) -> None:
        # SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost.
        if self._file() != connection.connection.driver_connection.file:  # type: ignore[union-attr]
            connection.invalidate()
            raise DatabaseDown(outages.MISSING)
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")
        connection.exec_driver_sql("PRAGMA schema_version").all()  # the snapshot is taken at the first read

    def insert(self, table: Table) -> Any:
        return insert(table)

    def cause_of(self, error: BaseException) -> str | None:
        if "no such table" in str(error):
            return outages.MISSING
        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        is_full = cause not in (None, outages.LOCKED, outages.DAMAGED) and outages.is_disk_full(
            str(self._path.parent)
        )
        return outages.DISK_FULL if is_full else cause

    def size(self, connection: Connection) -> int:
        files = (self._path, Path(f"{self._path}-wal"))
        return sum(file.stat().st_size for file in files if file.exists())

    def unsafe_setting(self, connection: Connection) -> str | None:
        return None

    def verify(self, connection: Connection) -> None:
        if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise DatabaseDown(outages.DAMAGED)

    def scrub(self, connection: Connection) -> None:
        """Deleted rows are overwritten, but the log holds older copies of their pages."""
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise DatabaseDown(outages.LOCKED)

    def _connect(self) -> sqlite3.Connection:
        file = self._file()
        # No timeout, since SQLite's own wait would stop all of an API process. `Database` tries again instead.
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw", 0, check_same_thread=False, factory=_Connection, uri=True
        )
        connection.file = file
        for setting in _SETTINGS:
            connection.execute(f"PRAGMA {setting}")
        return connection

    def _file(self) -> int:
        try:
            return os.stat(self._path).st_ino
        except PermissionError:
            raise DatabaseDown(outages.FORBIDDEN) from None
        except OSError:
            raise DatabaseDown(outages.MISSING) from None


class _Connection(sqlite3.Connection):
    file: int
    """The inode that it opened."""
