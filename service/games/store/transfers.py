"""Transferring games between Redis and the database.

A game's stream, where it has one, is the truth, and every change is made there. So an archived game that is to change
is first revived, and is archived again later. Each transfer looks at the other store while it holds the database's
write lock, so a process that is slow cannot put an old copy in the place of a newer one. PostgreSQL can take that lock
away unnoticed, which undoes a transaction but stops no write to Redis. So a revival also needs a ticket there.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain

import msgpack
from redis.exceptions import OutOfMemoryError

from cardshed.domain.table.state import Table
from cardshed.service.database import pairing
from cardshed.service.games.store import archive
from cardshed.service.games.store.archive import Archive, Archived, Filing
from cardshed.service.games.store.codec import Stored
from cardshed.service.games.store.entries import Entries, as_archived, as_stored, opened
from cardshed.service.games.store.streams import Head
from cardshed.service.games.store.whole_games import Chat, WholeGames
from cardshed.service.redis import drafts, keys
from cardshed.service.redis.connection import Client


class Transfers:
    def __init__(self, redis: Client, archive: Archive, entries: Entries, whole_games: WholeGames) -> None:
        self._redis, self._archive, self._entries, self._games = redis, archive, entries, whole_games
        self._database = archive.database

    def stored(self, ids: Sequence[str]) -> set[str]:
        """Those that are in either store. Redis is asked first, since that is the way games go."""
        found = set(self._games.with_streams(ids))
        rest = [id for id in ids if id not in found]
        return found | archive.filings(self._database, rest).keys() if rest else found

    @contextmanager
    def vacancy(self, id: str) -> Iterator[bool]:
        """Whether an id is not in the archive, where no game goes meanwhile. An append knows only of those in Redis."""
        with self._database.writing() as transaction:
            yield not archive.filings(transaction, [id])

    def chat(self, id: str, after: int = 0) -> Chat:
        pipeline = self._redis.pipeline(transaction=False).exists(keys.game(id))
        pipeline.zrangebyscore(keys.chat(id), f"({after}", "+inf", withscores=True).exists(keys.game(id))
        was_there, chat, is_there = pipeline.execute()
        if was_there and is_there:
            return [(member, int(score)) for member, score in chat]
        return [(member, score) for member, score in _chat_in(self._archive.chat(id)) if score > after]

    def archive(self, heads: Sequence[Head]) -> list[str]:
        """Write games that are over, read them back, and only then drop their streams. Returns whose were dropped."""
        if not heads:
            return []
        pairing.require_pair(self._database, self._redis)
        packs = [as_archived(self._entries.forwards(table.id, until=table.version)) for table, _ in heads]
        copies: list[tuple[Head, Chat, Archived]] = []
        with self._database.writing() as transaction:
            for head, its_packs, state in zip(heads, packs, self._games.states(heads), strict=True):
                if state and its_packs and its_packs[-1][0] == head.table.version:
                    chat, due = state
                    copy = Archived(
                        Filing.of(head.table, due), its_packs, msgpack.packb(chat) if chat else None
                    )
                    copies.append((head, chat, copy))
            archive.write(transaction, [copy for *_, copy in copies])
        with self._database.writing() as transaction:  # so that the rows stay as they are read
            written = archive.read(transaction, [head.table.id for head, *_ in copies])
            return self._games.drop(
                [(head, chat) for head, chat, copy in copies if written.get(head.table.id) == copy]
            )

    def size_to_revive(self, id: str) -> int:
        """In archived bytes. Nothing if the game has its stream, or is gone."""
        return 0 if self._games.with_streams([id]) else self._archive.size(id)

    def revive(self, id: str) -> bool:
        """Give an archived game its stream again. Its rows stay until it is next archived. False if it is gone."""
        if self._games.with_streams([id]):
            return True
        with self._database.writing() as transaction:
            for _ in range(drafts.MAX_TRIES):
                ticket = self._games.take_ticket(id)
                if not (game := archive.read(transaction, [id]).get(id)):
                    return False
                self._games.revive(id, ticket, _as_stream(game), game.filing.due, _chat_in(game.chat))
                if self._games.with_streams([id]):
                    return True
        raise drafts.DraftLost

    def restore_chat(self, id: str, chat: Chat) -> None:
        """For a game that is stored and has none."""
        while not self.chat(id) and self.revive(id):
            if self._games.restore_chat(id, chat):
                return

    def add(self, games: Sequence[Archived]) -> None:
        """Archive those that are in neither store. Of two copies the first counts, as in a backup it is Redis's."""
        by_id = {game.filing.id: game for game in reversed(games)}
        with self._database.writing() as transaction:
            stored = {*self._games.with_streams(list(by_id)), *archive.filings(transaction, list(by_id))}
            archive.write(transaction, [game for id, game in by_id.items() if id not in stored])

    def delete(self, table: Table) -> bool:
        """From both stores. False if the game has gone on.

        The rows go first, in a transaction of their own. They may be older than the stream, and must not outlast it.
        """
        while True:
            with self._database.writing() as transaction:
                if not (filing := archive.filings(transaction, [table.id]).get(table.id)):
                    return self._games.delete(table)
                with suppress(OutOfMemoryError):  # a Redis that is full needs the room more than the listing
                    # A revived game is listed by its rows, so Redis takes that over in case this is cut short.
                    if self._games.with_streams([table.id]) and not self._games.file(table, filing.due):
                        return False
                archive.remove(transaction, [table.id])


def _chat_in(packed: bytes | None) -> Chat:
    return msgpack.unpackb(packed, use_list=False) if packed else ()


def _as_stream(game: Archived) -> Iterable[Stored]:
    *packs, last = as_stored(game.packs)
    return chain(packs, opened(last))
