"""All that differs between SQLite and PostgreSQL. The queries are the same for both."""

from abc import ABC, abstractmethod
from typing import Any

from sqlalchemy import Connection, Engine, Table


class BadUrl(Exception):
    """Its text says what to do, and holds no password."""


class Backend(ABC):
    engine: Engine
    name: str
    """For the operator, without a password."""

    @abstractmethod
    def prepare(self, may_create: bool) -> None:
        """Once, before a server or an admin command starts. It changes nothing in what may be another's."""

    @abstractmethod
    def set_up(self, connection: Connection) -> None:
        """Lasting settings, once the database is known to be empty or this server's."""

    @abstractmethod
    def begin_writing(self, connection: Connection) -> None:
        """Begin a transaction that holds the database's one write lock."""

    @abstractmethod
    def begin_snapshot(self, connection: Connection) -> None: ...

    @abstractmethod
    def insert(self, table: Table) -> Any:
        """An INSERT that takes ON CONFLICT."""

    @abstractmethod
    def cause_of(self, error: BaseException) -> str | None:
        """The id of a sentence, for an error of the driver's. None if the fault is in the query."""

    @abstractmethod
    def size(self, connection: Connection) -> int:
        """In bytes."""

    @abstractmethod
    def unsafe_setting(self, connection: Connection) -> str | None:
        """One with which a commit can be lost, as it should be set."""

    @abstractmethod
    def verify(self, connection: Connection) -> None:
        """Raises if the database finds itself damaged."""

    @abstractmethod
    def scrub(self, connection: Connection) -> None:
        """Leave nothing on disk of what has been deleted, as far as the database allows."""
