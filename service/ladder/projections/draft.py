"""What a projection is written with: tables whose rows belong to a build, and a draft of changes to them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, TypeAlias

from sqlalchemy import BigInteger, ColumnElement, Integer, Table, func, select
from sqlalchemy.schema import SchemaItem

from cardshed.service.database.connection import Database, Transaction
from cardshed.service.database.tables import declare, key, value

BUILDS = declare(
    "builds",
    key("projection"),
    key("build", Integer),
    value("version", Integer),
    value("number", BigInteger),
    value("game_id"),
    backed_up=False,
)
"""Each build's position in the results. A projection's lowest build is read, and a higher one is to replace it."""
Values: TypeAlias = tuple[Any, ...]


def projected(name: str, *parts: SchemaItem) -> Table:
    """Its keys come before its values."""
    return declare(name, key("build", Integer), *parts, backed_up=False)


def is_live(table: Table, projection: str) -> ColumnElement[bool]:
    live = select(func.min(BUILDS.c.build)).where(BUILDS.c.projection == projection)
    return table.c.build == live.scalar_subquery()


class Draft:
    """A build's rows, with changes that are not saved yet."""

    def __init__(self, database: Database, build: int) -> None:
        self._database, self._build = database, build
        self._known: defaultdict[Table, dict[Values, Values]] = defaultdict(dict)
        self._changed: defaultdict[Table, dict[Values, Values]] = defaultdict(dict)

    def load(self, table: Table, firsts: Iterable[str]) -> None:
        """Fetch the rows whose key starts with one of these, ahead of `get`."""
        if firsts := list(set(firsts)):
            width, query = len(table.primary_key), select(table).where(table.c.build == self._build)
            for row in self._database.read(query.where(table.c[1].in_(firsts))):
                self._known[table][row[1:width]] = row[width:]

    def get(self, table: Table, key: Values, default: Values = ()) -> Values:
        return self._known[table].get(key, default)

    def put(self, table: Table, key: Values, values: Values = ()) -> None:
        self._known[table][key] = self._changed[table][key] = values

    def save(self, transaction: Transaction) -> None:
        for table, rows in self._changed.items():
            names = table.c.keys()
            transaction.put(
                table,
                [dict(zip(names, (self._build, *key, *values), strict=True)) for key, values in rows.items()],
            )
