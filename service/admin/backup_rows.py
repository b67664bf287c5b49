"""The database's rows as a backup's records, and back.

A page of a table is `{table, columns, rows, crc}`, and an archived game is `{archived, packs, chat, crc}`. Bytes are
written as base64. A game is restored without being folded, so the checksum is all that shows damage.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

import orjson
from sqlalchemy import LargeBinary

from cardshed.domain.moves import Json
from cardshed.service.database import tables
from cardshed.service.database.connection import Database, pages
from cardshed.service.games.store import archive
from cardshed.service.games.store.archive import Archive, Archived, Filing

_ROWS_AT_ONCE = _GAMES_AT_ONCE = 100


def of_tables(database: Database) -> Iterator[Json]:
    with database.snapshot() as transaction:
        for name, table in tables.backed_up().items():
            for page in pages(transaction, table, size=_ROWS_AT_ONCE):
                rows = [list(map(_as_json, row)) for row in page]
                yield _sealed({"table": name, "columns": table.c.keys(), "rows": rows})


def of_games(games: Archive) -> Iterator[Json]:
    for ids in games.ids(_GAMES_AT_ONCE):
        with games.database.snapshot() as transaction:
            found = archive.read(transaction, ids)
        for filing, packs, chat in found.values():
            written = [[version, _as_json(pack)] for version, pack in packs]
            yield _sealed({"archived": filing._asdict(), "packs": written, "chat": _as_json(chat)})


def restore_rows(database: Database, record: Json) -> None:
    """A stored row is never replaced."""
    table = tables.backed_up()[_opened(record)["table"]]
    columns = [table.c[name] for name in record["columns"]]
    rows = [
        {
            column.name: b64decode(value) if isinstance(column.type, LargeBinary) else value
            for column, value in zip(columns, row, strict=True)
        }
        for row in record["rows"]
    ]
    with database.writing() as transaction:
        transaction.add(table, rows)


def game_in(record: Json) -> Archived:
    packs = [(version, b64decode(pack)) for version, pack in _opened(record)["packs"]]
    return Archived(Filing(**record["archived"]), packs, record["chat"] and b64decode(record["chat"]))


def _as_json(value: Any) -> Any:
    return b64encode(value).decode() if isinstance(value, bytes) else value


def _sealed(record: Json) -> Json:
    return record | {"crc": _checksum(record)}


def _opened(record: Json) -> Json:
    if record.pop("crc") != _checksum(record):
        raise ValueError("the record has been altered")
    return record


def _checksum(record: Json) -> int:
    return zlib.crc32(orjson.dumps(record, option=orjson.OPT_SORT_KEYS))
