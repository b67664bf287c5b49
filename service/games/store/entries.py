"""Reading a game's entries, wherever they are: in its stream or, if it has none, in the archive.

A pack holds many entries, and has the version of the last. It is zlib over MessagePack:
`[[how many events each entry has, …], [its payload, …]]`. The archive holds only packs. In a stream, a pack is an
entry whose one field is `pack`, and the last entry is never packed. Readers see the same entries in every case, also
if a game moves while they read.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise

import msgpack
from more_itertools import chunked

from cardshed.service.games.store.archive import Archive
from cardshed.service.games.store.codec import FORMAT, Stored, Unreadable, stored_at, version_of
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

PACK = b"pack"
PAGE = 200
"""How many entries are read at once, and how many a pack holds."""
_FEW = 16
"""How many are read first, since most readers stop soon and each one may be a pack."""
_LATEST = 2**62


class Forwards:
    """Reading from the beginning, which is all that a tournament needs."""

    def __init__(
        self,
        redis: Client,
        key: Callable[[str], str],
        packs_after: Callable[[str, int, int], list[tuple[int, bytes]]],
    ) -> None:
        self._redis, self._key, self._packs_after = redis, key, packs_after

    def forwards(
        self, id: str, after: int = 0, until: float = float("inf"), at_once: int = _FEW
    ) -> Iterator[Stored]:
        """The entries that end after one version, and no later than another."""
        while page := self._page_after(id, after, at_once):
            for stored in page:
                for entry in opened(stored):
                    if (version := version_of(entry)) > until:
                        return
                    if version > after:
                        after = version
                        yield entry
            if len(page) < at_once or after >= until:
                return
            at_once = _FEW if PACK in page[0][1] else PAGE

    def _page_after(self, id: str, after: int, count: int) -> list[Stored]:
        key = self._key(id)
        page: list[Stored] = self._redis.xrange(key, after + 1, count=count)
        if page:
            return page
        if self._redis.exists(key):  # either there is nothing more, or it has just come back from the archive
            again, is_there = (
                self._redis.pipeline(False).xrange(key, after + 1, count=count).exists(key).execute()
            )
            if is_there:
                return list(again)
        return as_stored(self._packs_after(id, after, count))


class Entries(Forwards):
    def __init__(self, redis: Client, archive: Archive) -> None:
        super().__init__(redis, keys.game, archive.packs_after)
        self._archive = archive

    def backwards(self, id: str, until: int | None = None) -> Iterator[Stored]:
        """The entries that end no later than a version, newest first."""
        at_once = _FEW
        while True:
            page, asked = self._page_until(id, until, at_once), until
            for stored in page:
                for entry in reversed(opened(stored)):
                    if until is None or version_of(entry) <= until:
                        until = version_of(entry) - 1
                        yield entry
            if len(page) < at_once or until == asked:
                return
            at_once = min(4 * at_once, PAGE)

    def last_of(self, ids: Sequence[str]) -> dict[str, Stored]:
        """The latest entry of each game, in one trip to each store."""
        pipeline = self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.xrevrange(keys.game(id), count=1)
        found = {id: page[0] for id, page in zip(ids, pipeline.execute(), strict=True) if page}
        if rest := [id for id in ids if id not in found]:
            for id, pack in self._archive.last_packs(rest).items():
                with suppress(Unreadable):
                    found[id] = opened(*as_stored([pack]))[-1]
        return found

    def _page_until(self, id: str, until: int | None, count: int) -> list[Stored]:
        key = keys.game(id)
        if until is None:
            page: list[Stored] = self._redis.xrevrange(key, count=count)
            return page or as_stored(self._archive.packs_until(id, _LATEST, count))
        pipeline = self._redis.pipeline(transaction=False).exists(key)
        pipeline.xrange(key, until, count=1)  # the pack that holds a version has a later id
        was_there, holding, older, is_there = (
            pipeline.xrevrange(key, until, count=count).exists(key).execute()
        )
        if was_there and is_there:
            return [*holding, *older]
        return as_stored(self._archive.packs_until(id, until, count + 1))


def as_stored(packs: Iterable[tuple[int, bytes]]) -> list[Stored]:
    return [(b"%d-0" % version, {PACK: pack}) for version, pack in packs]


def as_archived(entries: Iterable[Stored]) -> list[tuple[int, bytes]]:
    return [(version_of(pack), pack[1][PACK]) for pack in packed(entries)]


def packed(entries: Iterable[Stored], last: int | None = None) -> Iterator[Stored]:
    """A game's entries in packs, but for the one at its `last` version."""
    after = 0
    for page in chunked(entries, PAGE):
        tail = [page.pop()] if version_of(page[-1]) == last else []
        if page:
            versions = [after, *map(version_of, page)]
            lengths = [later - earlier for earlier, later in pairwise(versions)]
            value = msgpack.packb([lengths, [entry[1][FORMAT] for entry in page]])
            yield page[-1][0], {PACK: zlib.compress(value)}
            after = versions[-1]
        yield from tail


def opened(stored: Stored) -> list[Stored]:
    if PACK not in stored[1]:
        return [stored]
    try:
        lengths, payloads = msgpack.unpackb(zlib.decompress(stored[1][PACK]))
        _, *versions = accumulate(lengths, initial=version_of(stored) - sum(lengths))
        return [stored_at(*entry) for entry in zip(versions, payloads, strict=True)]
    except (TypeError, ValueError, zlib.error) as error:
        raise Unreadable(f"the pack that ends at {version_of(stored)} cannot be read") from error
