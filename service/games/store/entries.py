"""A game's entries as they lie in its stream: one by one or, once the game is over, in packs.

A pack is a stream entry with the id of the last entry in it and one field, `pack`. Its value is zlib over
MessagePack: `[[how many events each entry has, …], [its payload, …]]`. A stream's last entry is never packed.
Readers see the same entries either way, also if a game is packed while they read.
"""

import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice, pairwise

import msgpack

from cardshed.service.games.store.codec import FORMAT, Stored, Unreadable, stored_at, version_of
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

PACK = b"pack"
PAGE = 200
"""How many entries are read at once, and how many a pack holds."""
_FEW = 16
"""How many are read first, since most readers stop soon and each one may be a pack."""


def forwards(
    redis: Client, id: str, after: int = 0, until: float = float("inf"), at_once: int = _FEW
) -> Iterator[Stored]:
    """The entries that end after one version, and no later than another."""
    while page := redis.xrange(keys.game(id), after + 1, count=at_once):
        for stored in page:
            for entry in _opened(stored):
                if (version := version_of(entry)) > until:
                    return
                if version > after:
                    after = version
                    yield entry
        if len(page) < at_once or after >= until:
            return
        at_once = _FEW if PACK in page[0][1] else PAGE


def backwards(redis: Client, id: str, until: int | None = None) -> Iterator[Stored]:
    """The entries that end no later than a version, newest first."""
    key, at_once = keys.game(id), _FEW
    while True:
        if until is None:
            older, holding = redis.xrevrange(key, count=at_once), []
        else:  # the pack that holds a version has a later id
            pipeline = redis.pipeline(transaction=False)
            older, holding = (
                pipeline.xrevrange(key, until, count=at_once).xrange(key, until, count=1).execute()
            )
        for stored in holding + older:
            for entry in reversed(_opened(stored)):
                if until is None or version_of(entry) <= until:
                    until = version_of(entry) - 1
                    yield entry
        if len(older) < at_once:
            return
        at_once = min(4 * at_once, PAGE)


def packed(entries: Iterable[Stored], last: int) -> Iterator[Stored]:
    """A game's entries in packs, but for the one at its `last` version."""
    after, entries = 0, iter(entries)
    while page := list(islice(entries, PAGE)):
        tail = [page.pop()] if version_of(page[-1]) == last else []
        if page:
            versions = [after, *map(version_of, page)]
            lengths = [later - earlier for earlier, later in pairwise(versions)]
            value = msgpack.packb([lengths, [entry[1][FORMAT] for entry in page]])
            yield page[-1][0], {PACK: zlib.compress(value)}
            after = versions[-1]
        yield from tail


def _opened(stored: Stored) -> list[Stored]:
    if PACK not in stored[1]:
        return [stored]
    try:
        lengths, payloads = msgpack.unpackb(zlib.decompress(stored[1][PACK]))
        _, *versions = accumulate(lengths, initial=version_of(stored) - sum(lengths))
        return [stored_at(*entry) for entry in zip(versions, payloads, strict=True)]
    except (TypeError, ValueError, zlib.error) as error:
        raise Unreadable(f"the pack that ends at {version_of(stored)} cannot be read") from error
