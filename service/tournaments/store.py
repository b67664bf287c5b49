"""A tournament's stream. It is written by the same script as a game's, and moves to the database when it is over."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate
from threading import RLock
from typing import NamedTuple
from weakref import WeakValueDictionary

from more_itertools import last

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Refused
from cardshed.domain.tournament.evolve import evolve
from cardshed.domain.tournament.state import Tournament
from cardshed.service.caches import Cache
from cardshed.service.games.store.appends import NEW, Appends, Change, Place
from cardshed.service.games.store.codec import (
    FORMAT,
    Stored,
    Unreadable,
    decode_for_tournament,
    encode,
    stored_at,
)
from cardshed.service.games.store.entries import Forwards, as_archived
from cardshed.service.games.store.folding import DAMAGE, Folding
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.retries import Receipt, Retry
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import TOURNAMENT, WakeUp
from cardshed.service.tournaments import listings, news
from cardshed.service.tournaments.archive import LISTINGS, TournamentArchive

_PLACE = Place(keys.tournament, keys.tournaments_due, keys.tournament_index)
_ID = re.compile("[0-9a-f]{24}")
_FEW = 16
_CACHED_MEGABYTES = 32
# It only removes, so a Redis that is full allows it.
_DROP = """
for i = 2, #ARGV do redis.call('ZREM', KEYS[3], ARGV[i]) end
redis.call('ZREM', KEYS[2], ARGV[1])
redis.call('UNLINK', KEYS[1], KEYS[4])
"""


class Head(NamedTuple):
    """A tournament, and the payload of the entry it was folded up to."""

    tournament: Tournament
    payload: bytes

    @property
    def end(self) -> tuple[int, bytes]:
        return self.tournament.version, self.payload


class TournamentStore:
    def __init__(self, redis: Client, archive: TournamentArchive, appends: Appends, folding: Folding) -> None:
        self.archive = archive
        self.lists = Lists(redis, archive.database, keys.tournament_index, LISTINGS)
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._redis, self._appends, self._folding = redis, appends, folding
        self._entries = Forwards(redis, keys.tournament, archive.packs_after)
        self._cache: Cache[Head] = Cache(_CACHED_MEGABYTES, _bytes)

    def ids(self) -> Iterator[str]:
        """Of those in Redis."""
        return map(keys.last_part, self._redis.scan_iter(keys.every("tournament"), count=1_000))

    def lock(self, id: str) -> RLock:
        """A crowd may come to one tournament at once, and should neither fold it side by side nor race to append.

        Each has its own, since a large one takes seconds to fold, and an archived one waits for the database.
        """
        return self._locks.setdefault(id, RLock())

    def head(self, id: str) -> Head:
        if not _ID.fullmatch(id):
            raise Refused("not_found", "no-such-tournament")
        head = self._cache.get(id)
        page = self._redis.xrange(keys.tournament(id), head.tournament.version, count=_FEW) if head else []
        if head and page[:1] == [stored_at(*head.end)] and len(page) < _FEW:
            head = reduce(_after, page[1:], head)
            self._cache.put(id, head)
            return head
        if head and head.tournament.is_over and not page and self.archive.has(id):
            return head
        with self.lock(id):
            return self._read(id)

    def append(
        self, before: Head | None, entry: Entry, after: Tournament, due: int, retry: Retry | None
    ) -> Head | Receipt | None:
        """The new head; a receipt if this was done before; None if the tournament has gone on since `before`."""
        head, earlier = Head(after, encode(entry)), before.tournament if before else None
        change = Change(
            after.id,
            before.end if before else NEW,
            due,
            wake_up(after.id, news.whom_to_wake(earlier, after)).for_all,
            [head.end],
            listings.changes(earlier, entry, after),
            news.for_feed(earlier, after),
            place=_PLACE,
        )
        if (outcome := self._appends.write(change, retry)) is not True:
            return outcome or None
        self._cache.put(after.id, head)
        return head

    def file(self, head: Head, due: int, in_lists: bool = False) -> bool:
        """Write anew when it is due, and perhaps its places in the lists. False if it has gone on."""
        tournament, id = head.tournament, head.tournament.id
        members = listings.members(tournament) if in_lists else set()
        strays = listings.ever_held(tournament) - members if in_lists else set()
        changes = [f"+{member}" for member in members] + [f"-{member}" for member in strays]
        return bool(
            self._appends.write(Change(id, head.end, due, wake_up(id).for_all, (), changes, place=_PLACE))
        )

    def move_to_archive(self, tournament: Tournament) -> None:
        """For one that is over, or that the archive has although a restore has brought back an older copy."""
        id, (stream, due_set, index) = tournament.id, _PLACE
        packs = as_archived(self._entries.forwards(id))
        self.archive.add(id, tournament.at, packs, listings.members(tournament))
        script_keys = stream(id), due_set(id[0]), index(id[0]), keys.usage(id)
        self._redis.eval(_DROP, len(script_keys), *script_keys, id, *listings.ever_held(tournament))
        self._cache.take(id)

    def _read(self, id: str) -> Head:
        """From the cached head if the stream still holds it, and in slices."""
        head = self._cache.get(id)
        stored = self._entries.forwards(id, head.tournament.version - 1 if head else 0)
        if head and next(stored, None) != stored_at(*head.end):
            head, stored = None, self._entries.forwards(id)
        if not head:
            if not (first := next(stored, None)):
                self._cache.take(id)
                raise Refused("not_found", "no-such-tournament")
            head = _after(None, first)
        latest: Head = last(self._folding.in_slices(accumulate(stored, _after, initial=head)))
        self._cache.put(id, latest)
        return latest


def wake_up(id: str, players: Sequence[str] = ()) -> WakeUp:
    """For the tournament's own inbox, and for these players'."""
    return WakeUp(TOURNAMENT, id, awaited=[id, *players])


def _after(head: Head | None, stored: Stored) -> Head:
    try:
        return Head(
            evolve(head.tournament if head else None, decode_for_tournament(stored)), stored[1][FORMAT]
        )
    except (AssertionError, *DAMAGE) as error:
        raise Unreadable("its events do not fold") from error


def _bytes(head: Head) -> int:
    tournament = head.tournament
    meetings = tournament.stage.number * tournament.setup.seats
    return 3_000 + len(head.payload) + len(tournament.entrants) * (800 + 16 * meetings)
