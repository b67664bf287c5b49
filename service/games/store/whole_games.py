"""Adding, filing, packing and deleting a game as a whole, where an append changes one by a command."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

import msgpack

from cardshed.domain.table.events import Created
from cardshed.domain.table.state import Table
from cardshed.service.games.store import lists
from cardshed.service.games.store.codec import FORMAT, Stored, Unreadable, stored_at
from cardshed.service.games.store.entries import PACK, forwards, packed
from cardshed.service.games.store.streams import Head
from cardshed.service.redis import drafts, keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.drafts import Draft, DraftLost

_AT_ONCE = 100
# These do nothing if the game has gone on: the append that moved it has written what holds now.
_UNLESS_MOVED = """
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or last[1] ~= ARGV[2] .. '-0' then return 0 end
"""
_FILE = f"""{_UNLESS_MOVED}
if ARGV[3] == '' then redis.call('ZREM', KEYS[2], ARGV[1]) else redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1]) end
for i = 4, #ARGV do redis.call('ZADD', KEYS[3], 0, ARGV[i]) end
return 1
"""
# It only removes, so a Redis that is full allows it.
_DELETE = f"""{_UNLESS_MOVED}
redis.call('UNLINK', KEYS[1], unpack(KEYS, 4))
redis.call('ZREM', KEYS[2], ARGV[1])
for i = 3, #ARGV do redis.call('ZREM', KEYS[3], ARGV[i]) end
return 1
"""
# A game is listed as it is stored: nothing would ever expire it, or take a name out of it, otherwise.
# A stored one gives way only if it still starts with the entry at which it was found to have no beginning.
_PUBLISH = f"""{drafts.IF_WHOLE}
local game, id, due, headless = KEYS[2], unpack(ARGV, 3, 5)
local first = redis.call('XRANGE', game, '-', '+', 'COUNT', 1)[1]
if first and first[1] ~= headless then return redis.call('UNLINK', draft) end
if due ~= '' then redis.call('ZADD', KEYS[3], due, id) end
for i = 6, #ARGV do redis.call('ZADD', KEYS[4], 0, ARGV[i]) end
redis.call('COPY', draft, game, 'REPLACE')
redis.call('PERSIST', game)
return redis.call('UNLINK', draft)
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
        self._file, self._delete = map(redis.register_script, (_FILE, _DELETE))

    def ids(self) -> Iterator[str]:
        """Every stored game. As with any scan, one may come twice."""
        return map(keys.last_part, self._redis.scan_iter(keys.every("game"), count=1_000))

    def indexed(self) -> Iterator[tuple[str, str]]:
        """Each member of the lists, with its game's id."""
        for shard in keys.SHARDS:
            for member, _ in self._redis.zscan_iter(keys.index(shard), count=1_000):
                yield member.decode(), lists.id_of(member.decode())

    def unindex(self, member: str) -> None:
        self._redis.zrem(keys.index(lists.id_of(member)[0]), member)

    def exists(self, id: str) -> bool:
        return bool(self._redis.exists(keys.game(id)))

    def add(
        self,
        id: str,
        entries: Sequence[tuple[int, bytes]],
        due: int | None = None,
        members: Iterable[str] = (),
    ) -> Iterator[None]:
        """Store a game from its versions and payloads, and list it, yielding between the steps."""
        for attempt in drafts.tries():
            with attempt:
                draft = Draft(self._redis, keys.game(id), "stream")
                for pack in packed((stored_at(*entry) for entry in entries), last=entries[-1][0]):
                    _write(draft, [pack])
                    yield
                _publish(draft, id, due, members)
                return

    def restore(
        self, id: str, entries: Callable[[], Iterable[Stored]], due: int | None, members: Iterable[str]
    ) -> None:
        """Store and list a game that the store lacks, or of which an earlier release's import left only the end."""
        first = self._redis.xrange(keys.game(id), count=1)
        if first and not self._lacks_beginning(id):
            return
        for attempt in drafts.tries():
            with attempt:
                _publish(self._draft(id, entries()), id, due, members, first[0][0] if first else b"")
                return

    def pack(self, head: Head) -> None:
        """Store a game that is over in fewer bytes, unless that has been done."""
        id = head.table.id
        first = self._redis.xrange(keys.game(id), count=2)
        if head.table.is_over and len(first) == 2 and PACK not in first[0][1]:
            self.replace(head, forwards(self._redis, id, until=head.table.version))

    def replace(self, head: Head, entries: Iterable[Stored]) -> bool:
        """Put entries in the place of a game's own, all at once. False if it has moved, or this took too long."""
        table = head.table
        try:
            draft = self._draft(table.id, packed(entries, table.version) if table.is_over else entries)
            return bool(draft.run(_REPLACE, [keys.game(table.id)], [table.version, head.payload]))
        except DraftLost:
            return False

    def file(self, table: Table, due: int | None) -> bool:
        """Write a game's due time and its places in the lists anew. False if the game has gone on."""
        args = [table.id, table.version, "" if due is None else due, *lists.members(table)]
        return bool(self._file(_keys(table.id), args))

    def delete(self, table: Table) -> None:
        reviews = [keys.review(table.id, round) for round in range(1, table.number + 1)]
        self._delete(
            [*_keys(table.id), keys.chat(table.id), *reviews],
            [table.id, table.version, *lists.members(table)],
        )

    def _draft(self, id: str, entries: Iterable[Stored]) -> Draft:
        draft, entries = Draft(self._redis, keys.game(id), "stream"), iter(entries)
        while page := list(islice(entries, _AT_ONCE)):
            _write(draft, page)
        return draft

    def _lacks_beginning(self, id: str) -> bool:
        """False for a game that is damaged in another way, since a later release may have written it."""
        with suppress(LookupError, StopIteration, TypeError, ValueError, Unreadable):
            _, fields = next(forwards(self._redis, id, at_once=1))
            _, (type, *_), *_ = msgpack.unpackb(fields[FORMAT])
            return bool(type != Created.type)
        return False


def _write(draft: Draft, entries: Iterable[Stored]) -> None:
    draft.write(("XADD", draft.key, id, *chain(*fields.items())) for id, fields in entries)


def _publish(draft: Draft, id: str, due: int | None, members: Iterable[str], headless: bytes = b"") -> None:
    draft.run(_PUBLISH, _keys(id), [id, "" if due is None else due, headless, *members])


def _keys(id: str) -> list[str]:
    return [keys.game(id), keys.due(id[0]), keys.index(id[0])]
