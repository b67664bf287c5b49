"""PostgreSQL, which several machines can share. In an API process, psycopg must be imported after gevent's patch."""

from typing import Any

import psycopg
from psycopg.adapt import Dumper
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, Table, create_engine
from sqlalchemy.dialects.postgresql import insert

from cardshed.service import outages
from cardshed.service.database.backend import Backend, BadUrl

_WRITE_LOCK = int.from_bytes(b"cardshed")
_CAUSES = {
    "55P03": outages.LOCKED,
    "40P01": outages.LOCKED,
    "53100": outages.DISK_FULL,
    "53300": outages.CROWDED,
    "57014": outages.SLOW,
    "42P01": outages.MISSING,
    "3F000": outages.MISSING,
    "42501": outages.FORBIDDEN,
    "25006": outages.CANNOT_WRITE,
    "25P03": outages.UNREACHABLE,
    "XX001": outages.DAMAGED,
    "XX002": outages.DAMAGED,
}
_REFUSALS = {
    outages.CROWDED: ("too many clients", "too many connections", "connection slots"),
    outages.FORBIDDEN: ("authentication failed", "pg_hba", "no password", 'role "', "permission denied for"),
    outages.MISSING: ("does not exist",),
    outages.DISK_FULL: ("No space left",),
}
"""A connection that is refused has no code, but only a text."""
_OVER_A_LIMIT = "54"
"""The class of codes for a value or a query that is too large. The server itself is well."""
_FORM = "write postgresql://USER:PASSWORD@HOST:PORT/NAME, with a password's @, /, % and spaces as %40, %2F, %25 and %20"
_LONGEST_HOLD = "30s"
"""A process that hangs with the write lock loses its connection, so that the others can go on."""


class PostgreSQL(Backend):
    def __init__(self, url: str, seconds: float) -> None:
        try:
            self._options: dict[str, Any] = {"connect_timeout": 2} | conninfo_to_dict(
                url, client_encoding="utf8"
            )
        except (psycopg.Error, UnicodeError):
            raise BadUrl(_FORM) from None
        # libpq takes what follows a password's first `@` or `/` for the host or the name.
        place = [str(self._options.get(part, "")) for part in ("host", "port", "dbname")]
        if "@" in "".join(place) or not set(place[1]) <= set("0123456789,"):
            raise BadUrl(_FORM)
        self.name = f"{place[0] or 'localhost'}:{place[1] or 5432}/{place[2]}"
        self._seconds = seconds
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            pool_size=4,
            max_overflow=4,
            pool_timeout=seconds,
            pool_pre_ping=True,
            pool_use_lifo=True,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
        )

    def prepare(self, may_create: bool) -> None:
        """The operator makes the database. SQL_ASCII, which a machine without a locale gives it, takes any text."""
        with self.engine.connect() as connection:
            if connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
                raise BadUrl(f"{self.name} cannot hold all text: create it with the encoding UTF8")

    def set_up(self, connection: Connection) -> None:
        """Each connection makes its own."""

    def begin_writing(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        connection.exec_driver_sql(
            f"SELECT set_config('idle_in_transaction_session_timeout', '{_LONGEST_HOLD}', true),"
            f" pg_advisory_xact_lock({_WRITE_LOCK})"
        )

    def begin_snapshot(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        connection.exec_driver_sql("SELECT 1")  # the snapshot is taken at the first query

    def insert(self, table: Table) -> Any:
        return insert(table)

    def cause_of(self, error: BaseException) -> str | None:
        code = getattr(error, "sqlstate", None) or ""
        if code in _CAUSES:
            return _CAUSES[code]
        if code.startswith(_OVER_A_LIMIT) or not isinstance(
            error, psycopg.OperationalError | psycopg.InterfaceError
        ):
            return None
        causes = (cause for cause, texts in _REFUSALS.items() if any(text in str(error) for text in texts))
        return next(causes, outages.UNREACHABLE)

    def size(self, connection: Connection) -> int:
        return int(connection.exec_driver_sql("SELECT pg_database_size(current_database())").scalar_one())

    def unsafe_setting(self, connection: Connection) -> str | None:
        return None if connection.exec_driver_sql("SHOW fsync").scalar() == "on" else "fsync = on"

    def verify(self, connection: Connection) -> None:
        """It reports damage as it reads."""

    def scrub(self, connection: Connection) -> None:
        """Its own vacuum reuses the room of deleted rows."""

    def _connect(self) -> psycopg.Connection:
        try:
            connection = _Impatient.connect(autocommit=True, **self._options)
        except (psycopg.ProgrammingError, UnicodeError):  # an option's value, or a host's name
            raise BadUrl(_FORM) from None
        connection.seconds = self._seconds
        connection.adapters.register_dumper(str, _WithoutNul)
        # A game is dropped from Redis once its commit here has returned, so that must mean the disk.
        # The server gives up just before we do, or it would work on for nobody, perhaps with the write lock.
        connection.execute(
            "SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'),"
            " false), set_config('lock_timeout', %s, false), set_config('statement_timeout', %s, false)",
            [f"{self._seconds * 750:.0f}", f"{self._seconds * 950:.0f}"],
        )
        return connection


class _WithoutNul(Dumper):
    """PostgreSQL refuses a NUL. No stored text has one, so an id from a request with one must simply find nothing."""

    def dump(self, obj: str) -> bytes:
        return obj.replace("\0", "\1").encode()


class _Impatient(psycopg.Connection):
    """libpq has no timeout for a server that has stopped answering."""

    seconds = 2.0

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.seconds)
        except Exception:
            if self.pgconn.transaction_status != TransactionStatus.ACTIVE:
                raise
            self.close()
            raise psycopg.errors.QueryCanceled from None
