"""What the database knows of itself."""

from collections.abc import Callable
from typing import Generic, TypeVar

from sqlalchemy import bindparam, select

from cardshed.service.database.connection import Database, Transaction
from cardshed.service.database.tables import FACTS

LADDER_MOVED, GAMES_MOVED = UPGRADES = ("ladder-moved", "games-moved")
"""The steps that bring a store of format 1 or 2 up to date. A new store starts with both done."""
_VALUE = select(FACTS.c.value).where(FACTS.c.name == bindparam("name"))
T = TypeVar("T")
R = TypeVar("R")


def read(source: Database | Transaction, name: str) -> str | None:
    return next((row.value for row in source.read(_VALUE, name=name)), None)


def write(transaction: Transaction, name: str, value: str = "yes") -> None:
    transaction.put(FACTS, [{"name": name, "value": value}])


class Upgrades:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._done: set[str] = set()

    def is_done(self, name: str) -> bool:
        if name not in self._done and read(self._database, name):
            self._done.add(name)
        return name in self._done

    def mark_done(self, name: str) -> None:
        with self._database.writing() as transaction:
            write(transaction, name)


class Moving(Generic[T]):
    """Data that an earlier format kept in Redis. It is read from there until all of it is in the database."""

    def __init__(self, upgrades: Upgrades, old: T, new: T) -> None:
        self._upgrades, self._old, self._new = upgrades, old, new

    def ask(self, question: Callable[[T], R]) -> R:
        if not self._upgrades.is_done(LADDER_MOVED):
            try:
                answer = question(self._old)
            except Exception:
                if not self._upgrades.is_done(LADDER_MOVED):
                    raise
            else:
                if not self._upgrades.is_done(LADDER_MOVED):  # or the old keys may have gone meanwhile
                    return answer
        return question(self._new)
