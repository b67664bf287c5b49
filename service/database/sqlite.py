"""SQLite, in one file with a write-ahead log, so that readers never wait for the writer."""

import errno
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, QueuePool, Table, create_engine, event, exc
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
        self._path = Path(os.path.realpath(os.path.expanduser(path)))
        is_no_file = os.path.exists(self._path) and not os.path.isfile(self._path)
        if is_no_file or path == ":memory:" or "?" in self._path.name:
            raise BadUrl("write sqlite:///PATH with the path of a file, and no options")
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
        event.listen(self.engine, "checkout", self._require_same_file)

    def prepare(self, may_create: bool) -> None:
        if may_create and not os.path.exists(self._path):
            try:
                self._path.touch(0o600)  # it holds hidden cards, and its log takes the same permissions
            except OSError as error:
                if error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise DatabaseDown(outages.DISK_FULL) from None
                raise BadUrl(
                    f"{self._path} cannot be made ({error.strerror}): name a file in a folder that this user may "
                    "write to, with four slashes before a full path"
                ) from None
            if os.geteuid() == 0:  # or an admin command under sudo would lock the server's user out
                with suppress(OSError):
                    folder = self._path.parent.stat()
                    os.chown(self._path, folder.st_uid, folder.st_gid, follow_symlinks=False)

    def set_up(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA page_size = {_PAGE_BYTES}")
        connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()

    def begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")
        connection.exec_driver_sql("PRAGMA schema_version").all()  # the snapshot is taken at the first read

    def insert(self, table: Table) -> Any:
        return insert(table)

    def cause_of(self, error: BaseException) -> str | None:
        if "no such table" in str(error):
            return outages.MISSING
        if str(error).startswith(("Could not decode to UTF-8", "unsupported file format")):
            return outages.DAMAGED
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
        """Deleted rows are overwritten, but the log holds older copies of their pages.

        A row that SQLite once moved to another page may have left a copy in unused room, which only VACUUM clears.
        """
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise DatabaseDown(outages.LOCKED)

    def _connect(self) -> sqlite3.Connection:
        file = self._file()
        # No timeout, since SQLite's own wait would stop all of an API process. `Database` tries again instead.
        connection = sqlite3.connect(
            f"{self._path.as_uri()}?mode=rw", 0, check_same_thread=False, factory=_Connection, uri=True
        )
        connection.file = file
        try:
            for setting in _SETTINGS:
                connection.execute(f"PRAGMA {setting}")
        except BaseException:
            connection.close()
            raise
        return connection

    def _require_same_file(self, connection: "_Connection", *_: object) -> None:
        """SQLite would go on with a file that has been deleted or replaced, and all that it wrote would be lost."""
        if self._file() != connection.file:
            raise exc.DisconnectionError  # so the pool connects anew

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
