"""Reading and writing the database. It has one writer at a time, in PostgreSQL too, so a write meets no race."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection, Executable, Row, Select, Table, exc, select, tuple_

from cardshed.service import outages
from cardshed.service.database.backend import Backend, BadUrl
from cardshed.service.database.sqlite import SQLite
from cardshed.service.outages import DatabaseDown

TIMEOUT, PATIENT = 2.0, 60.0
"""The seconds that a server waits for a lock or an answer, and that an admin command does."""
_SILENT = (outages.UNREACHABLE, outages.SLOW)
Rows: TypeAlias = Sequence[Row[*tuple[Any, ...]]]
T = TypeVar("T")


class Transaction:
    def __init__(self, connection: Connection, backend: Backend) -> None:
        self.connection, self._backend = connection, backend

    def read(self, statement: Executable, **values: object) -> Rows:
        return self.connection.execute(statement, values).all()

    def run(self, statement: Executable, each: Sequence[Mapping[str, object]] | None = None) -> None:
        """Once, or once for each of some values."""
        if each is None or each:
            self.connection.execute(statement, each)

    def add(self, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        """A row whose key is taken is left out."""
        self.run(self._backend.insert(table).on_conflict_do_nothing(), rows)

    def put(self, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
        """A row whose key is taken replaces the stored one."""
        insert = self._backend.insert(table)
        if values := {one.name: insert.excluded[one.name] for one in table.c if not one.primary_key}:
            self.run(insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values), rows)
        else:
            self.add(table, rows)


class Database:
    def __init__(self, url: str, seconds: float = TIMEOUT) -> None:
        """It connects when it is first used."""
        self.backend = _backend_for(url, seconds)
        self._seconds = seconds
        self._down: str | None = None

    def read(self, statement: Executable, **values: object) -> Rows:
        return self.use(lambda connection: connection.execute(statement, values).all())

    def use(self, work: Callable[[Connection], T]) -> T:
        """Outside any transaction. It is done again if the database is locked."""

        def attempt() -> T:
            with self.backend.engine.connect() as connection:
                return work(connection)

        return self.patiently(attempt)

    @contextmanager
    def writing(self) -> Iterator[Transaction]:
        """All or nothing, and on disk when it ends. Every other writer waits, so do slow work before it."""
        with self._begun(self.backend.begin_writing) as transaction:
            yield transaction
            transaction.connection.exec_driver_sql("COMMIT")

    @contextmanager
    def snapshot(self) -> Iterator[Transaction]:
        """For several reads that must agree."""
        with self._begun(self.backend.begin_snapshot) as transaction:
            yield transaction

    def prove_writable(self) -> None:
        with self.writing():
            pass

    def size(self) -> int:
        return self.use(self.backend.size)

    def scrub(self) -> None:
        self.use(self.backend.scrub)

    def patiently(self, attempt: Callable[[], T]) -> T:
        end, pause = time.monotonic() + self._seconds, 0.001
        while True:
            try:
                with self._explained():
                    return attempt()
            except DatabaseDown as error:
                if error.cause != outages.LOCKED or time.monotonic() > end:
                    raise
            time.sleep(pause := min(1.5 * pause, 0.01))

    def close(self) -> None:
        self._down = None
        self.backend.engine.dispose()

    @contextmanager
    def _begun(self, begin: Callable[[Connection], None]) -> Iterator[Transaction]:
        def attempt() -> Connection:
            connection = self.backend.engine.connect()
            try:
                begin(connection)
            except BaseException:
                connection.close()
                raise
            return connection

        connection = self.patiently(attempt)
        with self._explained(), connection:  # the pool rolls back what was not committed
            yield Transaction(connection, self.backend)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        if self._down:
            raise DatabaseDown(self._down)
        try:
            yield
        except exc.TimeoutError:
            raise DatabaseDown(outages.SLOW) from None
        except (exc.DBAPIError, self.backend.engine.dialect.loaded_dbapi.Error) as error:
            if not (cause := self._cause_of(error)):
                raise
            if cause in _SILENT and not self._down:
                self._down = cause
                threading.Thread(target=self._await_return, daemon=True).start()
            raise DatabaseDown(cause) from None

    def _await_return(self) -> None:
        """Everyone else is refused at once meanwhile, so that no game waits behind a request that is bound to fail."""
        while self._down:
            try:
                self.backend.engine.connect().close()
            except Exception as error:
                if self._cause_of(error) in _SILENT:
                    time.sleep(0.2)
                    continue
            self._down = None  # also if it answers with a refusal, which each caller then gets to hear

    def _cause_of(self, error: Exception) -> str | None:
        return self.backend.cause_of(getattr(error, "orig", None) or error)


def pages(
    source: Database | Transaction,
    table: Table,
    query: Select[*tuple[Any, ...]] | None = None,
    size: int = 500,
) -> Iterator[Rows]:
    """A table's rows in the order of its key, which `query` must select."""
    keys = list(table.primary_key)
    query = following = (select(table) if query is None else query).order_by(*keys).limit(size)
    while rows := source.read(following):
        yield rows
        if len(rows) < size:
            return
        following = query.where(tuple_(*keys) > tuple(getattr(rows[-1], key.name) for key in keys))


def _backend_for(url: str, seconds: float) -> Backend:
    scheme, _, rest = url.strip().partition("://")
    if scheme.lower() == "sqlite" and rest.startswith("/"):
        return SQLite(rest[1:])
    if scheme.lower() not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise BadUrl("write sqlite:///PATH or postgresql://USER:PASSWORD@HOST:PORT/NAME")
    try:
        from cardshed.service.database.postgresql import PostgreSQL
    except ImportError:
        raise BadUrl("PostgreSQL needs its driver: install Cardshed with the extra [postgresql]") from None
    return PostgreSQL(f"postgresql://{rest}", seconds)
