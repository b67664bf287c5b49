"""What every feature's tables are made of. A change to a table needs a file in `migrations/versions`."""

from typing import Any

from sqlalchemy import BindParameter, Column, MetaData, String, Table, bindparam
from sqlalchemy.schema import SchemaItem

METADATA = MetaData()
TEXT = String().with_variant(String(collation="C"), "postgresql")
"""It sorts by its bytes in both databases, as cursors do."""
IDS: BindParameter[Any] = bindparam("ids", expanding=True)


def declare(name: str, *parts: SchemaItem, backed_up: bool = True, large_rows: bool = False) -> Table:
    """A backup copies a table row by row, unless it can be rebuilt or is copied in another way."""
    return Table(name, METADATA, *parts, info={"backed_up": backed_up}, sqlite_with_rowid=large_rows)


def key(name: str, type: Any = TEXT) -> Column[Any]:
    return Column(name, type, primary_key=True, autoincrement=False)


def value(name: str, type: Any = TEXT, nullable: bool = False, index: bool = False) -> Column[Any]:
    return Column(name, type, nullable=nullable, index=index)


def backed_up() -> dict[str, Table]:
    return {name: table for name, table in METADATA.tables.items() if table.info["backed_up"]}


FACTS = declare("facts", key("name"), value("value"), backed_up=False)
"""About the store itself: which Redis it belongs to, and which upgrades are done."""
