"""A round that has been played: its moves, and what the mover could know at each."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardshed.domain.events import Entry, RoundEnded
from cardshed.domain.moves import Json
from cardshed.domain.sight import ALL
from cardshed.domain.table.events import RoundBegan, TimedOut
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.show import show_entry, show_round
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import attribution, seat_view


class PlayedMove(NamedTuple):
    before: Table
    seat: int
    body: Json
    timed_out: bool

    @property
    def mover(self) -> Json:
        """Whose move it was, and whether a bot made it for them."""
        return attribution(self.before, self.seat, self.timed_out)


def move_in(before: Table, entry: Entry) -> PlayedMove | None:
    event = next(e for e in show_entry(before.ruleset, entry, ALL) if e["type"] != TimedOut.type)
    body = before.ruleset.move_behind(event)
    return PlayedMove(before, event["seat"], body, isinstance(entry.events[0], TimedOut)) if body else None


class PlayedRound:
    """`entries` run from the deal to the round's end, and `dealt` is the table after the first of them."""

    def __init__(self, dealt: Table, entries: Sequence[Entry]) -> None:
        self.dealt, self.entries = dealt, entries
        self._seen: dict[int, list[Json]] = {}

    @property
    def ending(self) -> RoundEnded:
        return next(event for event in self.entries[-1].events if isinstance(event, RoundEnded))

    def moves(self) -> Iterator[PlayedMove]:
        """Those that a fork took over are part of its deal."""
        table = self.dealt
        for entry in self.entries[1:]:
            if move := move_in(table, entry):
                yield move
            table = evolve(table, entry)

    def known_before(self, move: PlayedMove) -> tuple[Json, list[Json]]:
        """The view and the events that a bot in the mover's seat would have been given."""
        if move.seat not in self._seen:
            self._seen[move.seat] = show_round(self.dealt.ruleset, self.entries, move.seat)
        seen = self._seen[move.seat]
        happened = bisect_right(seen, move.before.version, key=lambda event: event["version"])
        return seat_view(move.before, move.seat), seen[:happened]


def rounds_in(steps: Iterable[tuple[Entry, Table]]) -> Iterator[PlayedRound]:
    """The finished rounds among a game's entries, each of which comes with the table that it left."""
    dealt, entries = None, list[Entry]()
    for entry, table in steps:
        kinds = set(map(type, entry.events))
        if RoundBegan in kinds:
            dealt, entries = table, []
        entries.append(entry)
        if dealt and RoundEnded in kinds:
            yield PlayedRound(dealt, entries.copy())
