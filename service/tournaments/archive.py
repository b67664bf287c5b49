"""Tournaments that are over, as the database holds them. They never change again."""

from collections.abc import Iterable, Sequence

from sqlalchemy import BigInteger, LargeBinary, bindparam, delete, select

from cardshed.service.database.connection import Database
from cardshed.service.database.tables import declare, key, value

TOURNAMENTS = declare("tournaments", key("id"), value("ended_at", BigInteger, index=True))
PACKS = declare(
    "tournament_packs", key("id"), key("version", BigInteger), value("pack", LargeBinary), large_rows=True
)
LISTINGS = declare("tournament_listings", key("list"), key("cursor"), value("id", index=True))
_BY_ID = select(TOURNAMENTS.c.id).where(TOURNAMENTS.c.id == bindparam("id"))
_AFTER = (
    select(PACKS.c.version, PACKS.c.pack)
    .where(PACKS.c.id == bindparam("id"), PACKS.c.version > bindparam("version", type_=BigInteger))
    .order_by(PACKS.c.version)
    .limit(bindparam("count"))
)


class TournamentArchive:
    def __init__(self, database: Database) -> None:
        self.database = database

    def packs_after(self, id: str, version: int, count: int) -> list[tuple[int, bytes]]:
        return [(row[0], row[1]) for row in self.database.read(_AFTER, id=id, version=version, count=count)]

    def has(self, id: str) -> bool:
        return bool(self.database.read(_BY_ID, id=id))

    def add(self, id: str, ended_at: int, packs: Sequence[tuple[int, bytes]], members: Iterable[str]) -> None:
        """Unless it is there. A member reads `LIST/CURSOR`."""
        listings = [dict(zip(("list", "cursor"), one.split("/"), strict=True), id=id) for one in members]
        with self.database.writing() as transaction:
            if not transaction.read(_BY_ID, id=id):
                transaction.add(TOURNAMENTS, [{"id": id, "ended_at": ended_at}])
                transaction.add(PACKS, [{"id": id, "version": at, "pack": pack} for at, pack in packs])
                transaction.add(LISTINGS, listings)

    def delete_some(self, ended_before: int) -> None:
        oldest = select(TOURNAMENTS.c.id).where(TOURNAMENTS.c.ended_at < ended_before).limit(10)
        if ids := [row.id for row in self.database.read(oldest)]:
            with self.database.writing() as transaction:
                for table in (LISTINGS, PACKS, TOURNAMENTS):
                    transaction.run(delete(table).where(table.c.id.in_(ids)))
