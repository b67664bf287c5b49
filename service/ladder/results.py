"""The result of each game. Results outlive their games, so they are primary data: written once, and never dropped.

Each is given a number when it is written. The numbers fix the order in which projections take them in.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Self, TypeAlias

import msgpack
from sqlalchemy import BigInteger, Index, LargeBinary, bindparam, func, select, tuple_

from cardshed.service.database.connection import Database, Transaction, pages
from cardshed.service.database.tables import IDS, declare, key, value
from cardshed.service.games.store.archive import GAMES
from cardshed.service.games.summary import Summary

RESULTS = declare(
    "results",
    key("game_id"),
    value("number", BigInteger),
    value("result", LargeBinary),
    Index("ix_results_order", "number", "game_id"),
)
Position: TypeAlias = tuple[int, str]
"""A result's number and its game's id. Numbers from two stores may be equal."""
START: Position = 0, ""
_ORDER = RESULTS.c.number, RESULTS.c.game_id
_OF_GAMES = select(RESULTS).where(RESULTS.c.game_id.in_(IDS))
_AFTER = (
    select(RESULTS)
    .where(tuple_(*_ORDER) > tuple_(bindparam("number", type_=BigInteger), bindparam("game_id")))
    .order_by(*_ORDER)
    .limit(bindparam("count"))
)
_LAST_NUMBER = select(func.max(RESULTS.c.number))


class Result(NamedTuple):
    summary: Summary
    anchors: Mapping[str, int]
    """In a rated game, what each level was rated then. A later fit must not change what this game was worth."""
    kinds: Mapping[str, str]
    """In a rated game, each player's kind."""

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        summary, *rest = msgpack.unpackb(packed, use_list=False)
        return cls(Summary.read(summary), *rest)


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, results: Sequence[Result], now: int) -> None:
        """A game that has a result keeps it. A number is at least the time, so that two stores can be merged."""
        if results:
            with self._database.writing() as transaction:
                last = max(now, transaction.read(_LAST_NUMBER)[0][0] or 0)
                numbered = enumerate(results, last + 1)
                write(transaction, [((n, one.summary.game_id), msgpack.packb(one)) for n, one in numbered])

    def get(self, ids: Sequence[str]) -> list[Result]:
        found = {row.game_id: row.result for row in self._database.read(_OF_GAMES, ids=ids)}
        return [Result.unpack(found[id]) for id in ids if id in found]

    def after(self, position: Position, count: int) -> tuple[list[Result], Position]:
        """The next results in their fixed order, and the position of the last."""
        rows = self._database.read(_AFTER, number=position[0], game_id=position[1], count=count)
        return [Result.unpack(row.result) for row in rows], (
            rows[-1].number,
            rows[-1].game_id,
        ) if rows else position

    def missing(self) -> Iterator[list[str]]:
        """Of each page of archived games, those that are owed a result."""
        query = select(GAMES.c.id, GAMES.c.has_result, RESULTS.c.number).outerjoin(
            RESULTS, RESULTS.c.game_id == GAMES.c.id
        )
        for rows in pages(self._database, GAMES, query, 200):
            yield [row.id for row in rows if row.has_result and row.number is None]


def write(transaction: Transaction, results: Sequence[tuple[Position, bytes]]) -> None:
    transaction.add(RESULTS, [{"number": n, "game_id": id, "result": packed} for (n, id), packed in results])
