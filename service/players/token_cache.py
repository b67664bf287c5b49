"""The players whom this process has lately let in, so that most requests need not ask Redis who sends them."""

from sys import getsizeof
from threading import Lock
from typing import Generic, NamedTuple, TypeVar

from cardshed.service.caches import Cache

TRUSTED_SECONDS = 4
"""How long a process goes on accepting a replaced token, should it miss the wake-up. A stream adds a second."""
MEGABYTES = 8
_OVERHEAD = 600
"""The bytes of an entry's tuples and key, and of the cache's own bookkeeping."""
Profile = TypeVar("Profile", bound=tuple[object, ...])


class _Entry(NamedTuple, Generic[Profile]):
    profile: Profile
    hashes: tuple[str, ...]


class TokenCache(Generic[Profile]):
    """One entry for each player, with the hashes of all their tokens."""

    def __init__(self) -> None:
        self._entries: Cache[_Entry[Profile]] = Cache(MEGABYTES, _size, TRUSTED_SECONDS)
        self._lock = Lock()
        self.changes = 0
        """It grows whenever this process learns that a player has changed."""

    def get(self, id: str, hash: str) -> Profile | None:
        entry = self._entries.get(id)
        return entry.profile if entry and hash in entry.hashes else None

    def put(self, id: str, profile: Profile, hashes: tuple[str, ...], changes: int) -> None:
        """`changes` is from before Redis was asked: a token that ended while it answered must not be kept."""
        with self._lock:
            if changes == self.changes:
                self._entries.put(id, _Entry(profile, hashes))

    def forget(self, id: str) -> None:
        with self._lock:
            self.changes += 1
            self._entries.take(id)


def _size(entry: _Entry[Profile]) -> int:
    return _OVERHEAD + sum(map(getsizeof, (*entry.profile, entry.hashes, *entry.hashes)))
