"""Games that are over, as the database holds them. `transfers.py` takes them there and back."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from sqlalchemy import (
    BigInteger,
    Boolean,
    LargeBinary,
    bindparam,
    delete,
    exists,
    func,
    select,
    union_all,
    update,
)

from cardshed.domain.table.state import Table
from cardshed.service.database.connection import Database, Transaction, pages
from cardshed.service.database.tables import IDS, declare, key, value
from cardshed.service.games.store import lists
from cardshed.service.games.store.lists import LISTINGS

GAMES = declare(
    "games",
    key("id"),
    value("game"),
    value("ended_at", BigInteger),
    value("due", BigInteger, nullable=True, index=True),  # the migration leaves the nulls out of the index
    value("has_result", Boolean),
    value("lists"),
    value("listed_at", BigInteger),
    backed_up=False,
)
PACKS = declare(
    "packs",
    key("game_id"),
    key("version", BigInteger),
    value("pack", LargeBinary),
    backed_up=False,
    large_rows=True,
)
CHATS = declare("chats", key("game_id"), value("messages", LargeBinary), backed_up=False, large_rows=True)

_VERSION = bindparam("version", type_=BigInteger)
_OF_GAME = PACKS.c.game_id == bindparam("id")
_PACKS = select(PACKS.c.version, PACKS.c.pack).where(_OF_GAME).limit(bindparam("count"))
_AFTER = _PACKS.where(PACKS.c.version > _VERSION).order_by(PACKS.c.version)
_HOLDING = select(func.min(PACKS.c.version)).where(_OF_GAME, PACKS.c.version >= _VERSION).correlate(None)
_UNTIL = _PACKS.where(PACKS.c.version <= func.coalesce(_HOLDING.scalar_subquery(), _VERSION)).order_by(
    PACKS.c.version.desc()
)
_LATER = PACKS.alias()
_LAST = select(PACKS).where(
    PACKS.c.game_id.in_(IDS),
    ~exists().where(_LATER.c.game_id == PACKS.c.game_id, _LATER.c.version > PACKS.c.version),
)
_CHAT = select(CHATS.c.messages).where(CHATS.c.game_id == bindparam("id"))
_SIZES = union_all(
    select(func.sum(func.length(PACKS.c.pack))).where(_OF_GAME),
    _CHAT.with_only_columns(func.length(CHATS.c.messages)),
)
_FILINGS = select(GAMES).where(GAMES.c.id.in_(IDS))
_UNLIST = delete(LISTINGS).where(
    LISTINGS.c.list == bindparam("list"), LISTINGS.c.cursor == bindparam("cursor")
)


class Filing(NamedTuple):
    """A game's row. All but `due` follows from its events."""

    id: str
    game: str
    ended_at: int
    """Or when it was imported."""
    due: int | None
    """When it is to be deleted."""
    has_result: bool
    """Whether it is owed one."""
    lists: str
    """Their names, parted by spaces."""
    listed_at: int

    @classmethod
    def of(cls, table: Table, due: int | None) -> Self:
        has_result = not table.setup.imported and any(member.player for member, _ in table.standings)
        names = " ".join(sorted(lists.names(table)))
        return cls(
            table.id,
            table.setup.game,
            table.setup.imported_at or table.at,
            due,
            has_result,
            names,
            lists.listed_at(table),
        )

    def listings(self) -> list[dict[str, str]]:
        return [
            {"list": name, "cursor": lists.cursor(self.listed_at, self.id)} for name in self.lists.split()
        ]


class Archived(NamedTuple):
    filing: Filing
    packs: list[tuple[int, bytes]]
    """Each with the version of its last entry."""
    chat: bytes | None


class Archive:
    def __init__(self, database: Database) -> None:
        self.database = database

    def packs_after(self, id: str, version: int, count: int) -> list[tuple[int, bytes]]:
        return [(row[0], row[1]) for row in self.database.read(_AFTER, id=id, version=version, count=count)]

    def packs_until(self, id: str, version: int, count: int) -> list[tuple[int, bytes]]:
        """Newest first, from the one that holds the version."""
        return [(row[0], row[1]) for row in self.database.read(_UNTIL, id=id, version=version, count=count)]

    def last_packs(self, ids: Sequence[str]) -> dict[str, tuple[int, bytes]]:
        return {id: (version, pack) for id, version, pack in self.database.read(_LAST, ids=ids)}

    def chat(self, id: str) -> bytes | None:
        return next((row.messages for row in self.database.read(_CHAT, id=id)), None)

    def size(self, id: str) -> int:
        """The bytes of its packs and its chat, without reading them."""
        return sum(row[0] or 0 for row in self.database.read(_SIZES, id=id))

    def ids(self, size: int) -> Iterator[list[str]]:
        return ([row.id for row in rows] for rows in pages(self.database, GAMES, select(GAMES.c.id), size))

    def due_before(self, time: int, count: int) -> list[str]:
        query = select(GAMES.c.id).where(GAMES.c.due <= time).order_by(GAMES.c.due).limit(count)
        return [row.id for row in self.database.read(query)]

    def plan_deletions(self, times: Mapping[str, int | None]) -> None:
        statement = update(GAMES).where(GAMES.c.id == bindparam("game_id"))
        with self.database.writing() as transaction:
            transaction.run(statement, [{"game_id": id, "due": due} for id, due in times.items()])

    def unlist_strays(self) -> Iterator[None]:
        """Remove the listings that no game's row names, yielding between the pages."""
        for rows in pages(self.database, LISTINGS):
            if _strays(self.database, [row._asdict() for row in rows]):
                with self.database.writing() as transaction:
                    transaction.run(_UNLIST, _strays(transaction, [row._asdict() for row in rows]))
            yield


def filings(source: Database | Transaction, ids: Sequence[str]) -> dict[str, Filing]:
    return {row.id: Filing(*row) for row in source.read(_FILINGS, ids=ids)}


def read(transaction: Transaction, ids: Sequence[str]) -> dict[str, Archived]:
    packs = defaultdict(list)
    query = select(PACKS).where(PACKS.c.game_id.in_(IDS)).order_by(*PACKS.primary_key)
    for id, version, pack in transaction.read(query, ids=ids):
        packs[id].append((version, pack))
    said = transaction.read(select(CHATS).where(CHATS.c.game_id.in_(IDS)), ids=ids)
    chats = {row.game_id: row.messages for row in said}
    return {id: Archived(one, packs[id], chats.get(id)) for id, one in filings(transaction, ids).items()}


def write(transaction: Transaction, games: Sequence[Archived]) -> None:
    """In place of any earlier copies."""
    remove(transaction, [game.filing.id for game in games])
    transaction.add(GAMES, [game.filing._asdict() for game in games])
    transaction.add(LISTINGS, [row for game in games for row in game.filing.listings()])
    packs = [
        {"game_id": one.filing.id, "version": at, "pack": pack} for one in games for at, pack in one.packs
    ]
    transaction.add(PACKS, packs)
    transaction.add(CHATS, [{"game_id": one.filing.id, "messages": one.chat} for one in games if one.chat])


def refile(transaction: Transaction, fresh: Sequence[Filing]) -> None:
    """Write anew the rows and listings of those games that are still there."""
    stored = filings(transaction, [filing.id for filing in fresh])
    fresh = [filing for filing in fresh if filing.id in stored]
    changed = [filing for filing in fresh if filing != stored[filing.id]]
    transaction.run(_UNLIST, [row for filing in changed for row in stored[filing.id].listings()])
    transaction.put(GAMES, [filing._asdict() for filing in changed])
    transaction.add(LISTINGS, [row for filing in fresh for row in filing.listings()])


def remove(transaction: Transaction, ids: Sequence[str]) -> None:
    if stored := filings(transaction, ids):
        transaction.run(_UNLIST, [row for filing in stored.values() for row in filing.listings()])
        for column in (PACKS.c.game_id, CHATS.c.game_id, GAMES.c.id):
            transaction.run(delete(column.table).where(column.in_(stored)))


def _strays(source: Database | Transaction, listings: list[dict[str, str]]) -> list[dict[str, str]]:
    games = filings(source, list({lists.id_of(row["cursor"]) for row in listings}))
    named = {(*row.values(),) for filing in games.values() for row in filing.listings()}
    return [row for row in listings if (*row.values(),) not in named]
