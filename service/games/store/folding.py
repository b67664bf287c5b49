"""Folding a game up to a version, from the latest deal that is a checkpoint."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from typing import Any, TypeVar

from cardshed.domain.events import Entry
from cardshed.domain.table.events import RoundBegan
from cardshed.domain.table.evolve import evolve, table_before
from cardshed.domain.table.state import Table
from cardshed.service.caches import Cache
from cardshed.service.games.store.codec import FORMAT, Stored, Unreadable, decode, version_of
from cardshed.service.games.store.entries import Entries

ORDINARY_ROUND = 1_000
"""In entries. People can make a round any length, and a longer one is read a page at a time and in slices."""
DAMAGE = (AttributeError, LookupError, StopIteration, TypeError, ValueError)
"""What events that do not fit together can raise."""
_CACHED_MEGABYTES = 8
T = TypeVar("T")


class Folding:
    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self._before_deals: Cache[Table] = Cache(_CACHED_MEGABYTES, table_bytes)
        self.in_slices: Callable[[Iterable[Any]], Iterator[Any]] = iter
        """An API process puts one here that lets other requests run between the steps."""

    def paced(self, steps: Iterable[T]) -> Iterator[T]:
        steps = iter(steps)
        for number, step in enumerate(steps, 1):
            yield step
            if number == ORDINARY_ROUND:
                yield from self.in_slices(steps)

    def until(self, empty: Table, version: int | None) -> tuple[Table, bytes]:
        """The table, and the payload of its last entry. `empty` is the table before the game's first entry."""
        # Reading backwards to a checkpoint makes round 100 cost what round 1 does.
        table, recent, count = empty, [], 0
        for stored, entry, start in self.paced(self._back_to_start(empty, version)):
            table, after, count = start or empty, version_of(stored) - 1, count + 1
            if count <= ORDINARY_ROUND:
                recent.append((stored, entry))
        if not recent:
            return empty, b""
        folds = self._fold(table, reversed(recent))
        if count > ORDINARY_ROUND:
            pages = self._entries.forwards(empty.id, after, recent[0][1].version)
            steps = ((stored, decode(stored, empty.setup.game)) for stored in pages)
            folds = self.in_slices(self._fold(table, steps))
        return deque(folds, maxlen=1).pop()

    def _back_to_start(
        self, empty: Table, version: int | None
    ) -> Iterator[tuple[Stored, Entry, Table | None]]:
        """The last comes with the table to fold it onto, unless it is the game's first."""
        for stored in self._entries.backwards(empty.id, version):
            entry, start = decode(stored, empty.setup.game), None
            if deal := deal_in(entry):
                start = self._before_deals.get(_key(empty, stored)) if deal.roster is None else empty
            yield stored, entry, start
            if start:
                return

    def _fold(self, table: Table, steps: Iterable[tuple[Stored, Entry]]) -> Iterator[tuple[Table, bytes]]:
        """Remembers the deals that are no checkpoints, so that looking through a game reads it once."""
        for stored, entry in steps:
            if (deal := deal_in(entry)) and deal.roster is None:
                self._before_deals.put(_key(table, stored), table)
            table = evolved(table, entry)
            yield table, stored[1][FORMAT]


def fold_all(stored: Iterable[Stored]) -> Table:
    """From its first entry, for a game that is at hand as a whole."""
    rest = iter(stored)
    table = evolved(table_before(first := decode(next(rest))), first)
    game = table.setup.game
    return reduce(evolved, (decode(one, game) for one in rest), table)


def evolved(table: Table, entry: Entry) -> Table:
    try:
        return evolve(table, entry)
    except DAMAGE as error:
        raise Unreadable("its events do not fold") from error


def deal_in(entry: Entry) -> RoundBegan | None:
    for event in entry.events:
        if type(event) is RoundBegan:
            return event
    return None


def _key(table: Table, stored: Stored) -> tuple[str, bytes]:
    """With the payload, which changes when a name is erased from the game."""
    return table.id, stored[0] + stored[1][FORMAT]


def table_bytes(table: Table) -> int:
    """An estimate that is quick, and rather too high than too low."""
    setup = table.setup
    fixed = 3_000 + 1_000 * len(table.roster) + 250 * len(setup.moves) + len(setup.metadata or "")
    return fixed + (table.ruleset.round_bytes(table.round) if table.round else 0)
