"""Adding, filing, replacing and dropping a game's stream as a whole, where an append changes it by a command."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, TypeAlias

import msgpack
from more_itertools import chunked

from cardshed.domain.table.events import Created
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import FORMAT, Stored, Unreadable, stored_at
from cardshed.service.games.store.entries import opened, packed
from cardshed.service.games.store.streams import Head
from cardshed.service.redis import drafts, keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.drafts import Draft, DraftLost

ARCHIVE_AFTER = 120_000
"""A game that is over stays in Redis for this many milliseconds, while its players chat and ask for a rematch."""
Chat: TypeAlias = Sequence[tuple[bytes, int]]
"""The members of a game's chat, each with its score. What they mean is the chat's own affair."""
_AT_ONCE = 100
_TICKET_SECONDS = 60
_PLAN = """
local function plan(set, time, id)
  if time == '' then redis.call('ZREM', set, id) else redis.call('ZADD', set, time, id) end
end
"""
# These do nothing if the game has gone on: the append that moved it has written what holds now.
_UNLESS_MOVED = """
local game, due_set, index, finished, chat = unpack(KEYS)
local id, last = ARGV[1], redis.call('XREVRANGE', game, '+', '-', 'COUNT', 1)[1]
if not last or last[1] ~= ARGV[2] .. '-0' then return 0 end
"""
_FILE = f"""{_PLAN}{_UNLESS_MOVED}
plan(due_set, ARGV[3], id)
plan(finished, ARGV[4], id)
for i = 5, #ARGV do redis.call('ZADD', index, 0, ARGV[i]) end
return 1
"""
# It only removes, so a Redis that is full allows it.
_DROP = f"""{_UNLESS_MOVED}
local said = redis.call('ZCARD', chat) .. (redis.call('ZRANGE', chat, -1, -1)[1] or '')
if ARGV[3] ~= '' and (last[2][2] ~= ARGV[3] or said ~= ARGV[4]) then return 0 end
redis.call('UNLINK', game, chat)
redis.call('ZREM', due_set, id)
redis.call('ZREM', finished, id)
for i = 5, #ARGV do redis.call('ZREM', index, ARGV[i]) end
return 1
"""
# A game is listed as it is stored: nothing would ever expire it, or take a name out of it, otherwise.
# `headless` is the entry at which a stored one was found to have no beginning, and it must still start there.
_PUBLISH = f"""{_PLAN}{drafts.IF_WHOLE}
local game, due_set, index, finished, chat, tickets = unpack(KEYS, 2)
local id, due, archive_at, headless, ticket, members = unpack(ARGV, 3, 8)
if ticket ~= '' then
  if redis.call('GET', tickets) ~= ticket then return redis.call('UNLINK', draft) end
  redis.call('UNLINK', tickets)
end
local first = redis.call('XRANGE', game, '-', '+', 'COUNT', 1)[1]
if (first and first[1] or '') ~= headless then return redis.call('UNLINK', draft) end
plan(due_set, due, id)
plan(finished, archive_at, id)
for i = 9, 8 + members do redis.call('ZADD', index, 0, ARGV[i]) end
for i = 9 + members, #ARGV, 2 do redis.call('ZADD', chat, ARGV[i + 1], ARGV[i]) end
redis.call('COPY', draft, game, 'REPLACE')
redis.call('PERSIST', game)
return redis.call('UNLINK', draft)
"""
_RESTORE_CHAT = """
local game, chat = unpack(KEYS)
if redis.call('EXISTS', game) == 0 then return 0 end
if redis.call('EXISTS', chat) == 0 then
  for i = 1, #ARGV, 2 do redis.call('ZADD', chat, ARGV[i + 1], ARGV[i]) end
end
return 1
"""
# A stream that is built keeps spare room in its last node, and a copy of it has none.
_REPLACE = f"""{drafts.IF_WHOLE}
local last = redis.call('XREVRANGE', KEYS[2], '+', '-', 'COUNT', 1)[1]
local holds = last and last[1] == ARGV[3] .. '-0' and last[2][2] == ARGV[4]
if holds then
  redis.call('COPY', draft, KEYS[2], 'REPLACE')
  redis.call('PERSIST', KEYS[2])
end
redis.call('UNLINK', draft)
return holds and 1 or 0
"""


class WholeGames:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._file = redis.register_script(_FILE)

    def ids(self) -> Iterator[str]:
        """Every game that has a stream. As with any scan, one may come twice."""
        return map(keys.last_part, self._redis.scan_iter(keys.every("game"), count=1_000))

    def with_streams(self, ids: Sequence[str]) -> list[str]:
        pipeline = self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.exists(keys.game(id))
        return [id for id, exists in zip(ids, pipeline.execute(), strict=True) if exists]

    def indexed(self) -> Iterator[tuple[str, str]]:
        """Each member of the lists, with its game's id."""
        for shard in keys.SHARDS:
            for member, _ in self._redis.zscan_iter(keys.index(shard), count=1_000):
                yield member.decode(), lists.id_of(member.decode())

    def unindex(self, member: str) -> None:
        self._redis.zrem(keys.index(lists.id_of(member)[0]), member)

    def states(self, heads: Sequence[Head]) -> list[tuple[Chat, int | None] | None]:
        """Each game's chat and due time, or None if its stream no longer ends at the head."""
        pipeline = self._redis.pipeline(transaction=False)
        for id in (head.table.id for head in heads):
            pipeline.zrange(keys.chat(id), 0, -1, withscores=True).zscore(keys.due(id[0]), id)
            pipeline.xrevrange(keys.game(id), count=1)
        replies = pipeline.execute()
        return [
            ([(member, int(score)) for member, score in chat], due and int(due))
            if last == [stored_at(*head.end)]
            else None
            for head, chat, due, last in zip(heads, replies[::3], replies[1::3], replies[2::3], strict=True)
        ]

    def add(
        self,
        id: str,
        entries: Sequence[tuple[int, bytes]],
        due: int | None = None,
        members: Iterable[str] = (),
    ) -> Iterator[None]:
        """Store a game that is over from its versions and payloads, and list it, yielding between the steps."""
        for attempt in drafts.tries():
            with attempt:
                draft = Draft(self._redis, keys.game(id), "stream")
                for pack in packed((stored_at(*entry) for entry in entries), last=entries[-1][0]):
                    _write(draft, [pack])
                    yield
                _publish(draft, id, due, True, list(members))
                return

    def restore(
        self,
        id: str,
        entries: Callable[[], Iterable[Stored]],
        due: int | None,
        is_over: bool,
        members: Iterable[str],
        is_new: bool,
    ) -> None:
        """Store and list a game that is new, or of which an earlier release's import left only the end."""
        first = self._redis.xrange(keys.game(id), count=1)
        if not (_lacks_beginning(first[0]) if first else is_new):
            return
        for attempt in drafts.tries():
            with attempt:
                draft, headless = self._draft(id, entries()), first[0][0] if first else b""
                _publish(draft, id, due, is_over, list(members), headless=headless)
                return

    def restore_chat(self, id: str, chat: Chat) -> bool:
        """Unless the game has some. False if it has no stream, since no deletion would find its chat then."""
        return bool(self._redis.eval(_RESTORE_CHAT, 2, keys.game(id), keys.chat(id), *chain(*chat)))

    def take_ticket(self, id: str) -> str:
        """For `revive`. A later ticket makes it void, and so does the game's deletion."""
        self._redis.set(_ticket_key(id), ticket := secrets.token_hex(8), ex=_TICKET_SECONDS)
        return ticket

    def revive(self, id: str, ticket: str, entries: Iterable[Stored], due: int | None, chat: Chat) -> None:
        """Store what was read from the archive after the ticket was taken, unless the ticket is void by now."""
        with suppress(DraftLost):
            _publish(self._draft(id, entries), id, due, True, [], chat, ticket=ticket)

    def replace(self, head: Head, entries: Iterable[Stored]) -> bool:
        """Put entries in the place of a game's own, all at once. False if it has moved, or this took too long."""
        table = head.table
        try:
            draft = self._draft(table.id, packed(entries, table.version) if table.is_over else entries)
            return bool(draft.run(_REPLACE, [keys.game(table.id)], head.end))
        except DraftLost:
            return False

    def file(self, table: Table, due: int | None) -> bool:
        """Write a game's due times and its places in the lists anew. False if it has gone on, or has no stream."""
        args = [table.id, table.version, *_times(due, table.is_over), *lists.members(table)]
        return bool(self._file(_keys(table.id), args))

    def drop(self, games: Sequence[tuple[Head, Chat]]) -> list[str]:
        """Remove the streams and chats that still are as given, and say whose they were."""
        pipeline = self._redis.pipeline(transaction=False)
        for (table, payload), chat in games:
            said = b"%d%b" % (len(chat), chat[-1][0] if chat else b"")
            pipeline.execute_command(*_dropping(table, payload, said))
        return [head.table.id for (head, _), done in zip(games, pipeline.execute(), strict=True) if done]

    def delete(self, table: Table) -> bool:
        """Remove all that Redis holds of a game. False, and it stays, if it has gone on."""
        reviews = [keys.review(table.id, round) for round in range(1, table.number + 1)]
        self._redis.unlink(_ticket_key(table.id))
        self._redis.execute_command(*_dropping(table))
        if self.with_streams([table.id]):
            return False
        self._redis.unlink(keys.chat(table.id), *reviews)
        return True

    def _draft(self, id: str, entries: Iterable[Stored]) -> Draft:
        draft = Draft(self._redis, keys.game(id), "stream")
        for page in chunked(entries, _AT_ONCE):
            _write(draft, page)
        return draft


def _lacks_beginning(first: Stored) -> bool:
    """False for a game that is damaged in another way, since a later release may have written it."""
    with suppress(LookupError, TypeError, ValueError, Unreadable):
        _, (type, *_), *_ = msgpack.unpackb(opened(first)[0][1][FORMAT])
        return bool(type != Created.type)
    return False


def _write(draft: Draft, entries: Iterable[Stored]) -> None:
    draft.write(("XADD", draft.key, id, *chain(*fields.items())) for id, fields in entries)


def _publish(
    draft: Draft,
    id: str,
    due: int | None,
    is_over: bool,
    members: Sequence[str],
    chat: Chat = (),
    headless: bytes = b"",
    ticket: str = "",
) -> None:
    args = [id, *_times(due, is_over), headless, ticket, len(members), *members, *chain(*chat)]
    draft.run(_PUBLISH, [*_keys(id), _ticket_key(id)], args)


def _dropping(table: Table, payload: bytes = b"", said: bytes = b"") -> tuple[Any, ...]:
    names, members = _keys(table.id), lists.members(table)
    return "EVAL", _DROP, len(names), *names, table.id, table.version, payload, said, *members


def _times(due: int | None, is_over: bool) -> tuple[int | str, int | str]:
    return "" if due is None else due, clock.now() + ARCHIVE_AFTER if is_over else ""


def _ticket_key(id: str) -> str:
    return f"{keys.staged(keys.game(id))}:ticket"


def _keys(id: str) -> list[str]:
    return [keys.game(id), keys.due(id[0]), keys.index(id[0]), keys.finished(id[0]), keys.chat(id)]
