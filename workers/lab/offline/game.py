"""One round in memory, seen and played in the API's own JSON."""

import random
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Self

import orjson

from cardshed.domain.events import Entry, RoundEnded
from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.sight import SPECTATOR
from cardshed.domain.table.commands import Moment, Occupant
from cardshed.domain.table.events import RoundBegan
from cardshed.domain.table.evolve import fold, table_before
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import public_view, seat_view
from cardshed.service.games.schemas.moves import read_act
from cardshed.service.replays.file import write_replay
from cardshed.service.words import word
from cardshed.workers.lab.offline import sampling
from cardshed.workers.lab.offline.setup import new_setup, secret_of


class IllegalMove(ValueError):
    """A move that the API would refuse. `reason` is the API's, or its `code` where it gives no reason."""

    def __init__(self, sentence: str, reason: str = "") -> None:
        super().__init__(sentence)
        self.reason = reason


class Game:
    """One round, offline. The same `seed` gives the same deal. Raises ValueError for settings that cannot be."""

    def __init__(
        self,
        game: str,
        seats: int | Sequence[Occupant] = 4,
        *,
        rules: Mapping[str, Any] | None = None,
        style: str | None = None,
        deal: Mapping[str, Any] | None = None,
        seed: int | str | None = None,
    ) -> None:
        if isinstance(seats, int):
            seats = [Occupant(f"Seat {seat}", player=f"seat-{seat}") for seat in range(seats)]
        secret = secrets.token_hex(32) if seed is None else secret_of(seed)
        try:
            record = Record(new_setup(game, len(seats), rules, style, deal), seats, Moment(0, secret))
        except Refused as refusal:
            raise ValueError(word(refusal.message)) from None
        self._begin(record)

    @classmethod
    def of(cls, record: Record) -> Self:
        """Go on from a table of one round that was set up in some other way."""
        game = cls.__new__(cls)
        game._begin(record)
        return game

    @classmethod
    def sample(cls, view: Mapping[str, Any], events: Sequence[Any], *, seed: int | str | None = None) -> Self:
        """A game in which a seat has seen just this, with the cards that it has not seen drawn at random.

        It is a new table, with its own id, versions and times. Raises ValueError if no deal fits.
        """
        told = sampling.Told(view, events)
        for record in told.possible_deals(random.Random(seed)):
            game = cls.of(record)
            if game._repeats(told):
                return game
        raise ValueError(
            "no deal fits this view and these events: give all that the seat has seen of the round"
        )

    def _repeats(self, told: sampling.Told) -> bool:
        """Make the round's moves again, and tell whether the seat then sees what it saw."""
        first = sampling.of_the_round(self.events(told.seat))
        if not told.begins_with(first):
            return False
        happened = len(first)
        while happened < len(told.events) and not self.over:
            event = told.events[happened]
            try:
                self.push(event.get("seat", 0), self.table.ruleset.move_behind(event) or {})
            except IllegalMove:
                return False
            happened += len(self.record.entries[-1].events)
        return told.is_all_of(sampling.of_the_round(self.events(told.seat)), self.view(told.seat))

    def _begin(self, record: Record) -> None:
        self.record = record
        self._seen: dict[int, tuple[int, tuple[Json, ...]]] = {}
        """For a seat: how many entries it has been shown, and their events."""

    @property
    def table(self) -> Table:
        return self.record.table

    @property
    def over(self) -> bool:
        return self.record.table.is_over

    @property
    def turn(self) -> list[int]:
        """The seats that may move."""
        return list(self.record.table.turn)

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. Empty until the round is over."""
        return list(self.table.places)

    @property
    def points(self) -> list[int]:
        """Each seat's points, payments included. Empty until the round is over."""
        return list(self._ending.points) if self._ending else []

    @property
    def stalemate(self) -> bool:
        return bool(self._ending and self._ending.stalemate)

    @property
    def _ending(self) -> RoundEnded | None:
        return next(
            (event for event in self.record.entries[-1].events if isinstance(event, RoundEnded)), None
        )

    def view(self, seat: int | None = None) -> Json:
        """What a seat sees, or a spectator."""
        return public_view(self.table) if seat is None else seat_view(self.record.table, self._checked(seat))

    def moves(self, seat: int) -> list[Json]:
        """A seat's legal moves, one for each distinct strength."""
        moves: list[Json] = self.view(seat)["moves"]
        return moves

    def events(self, seat: int | None = None) -> list[Json]:
        """What a seat or a spectator has seen, from `round_began` on. Treat the events as read-only."""
        sight = SPECTATOR if seat is None else self._checked(seat)
        shown, seen = self._seen.get(sight, (0, ()))
        entries, events = self.record.entries, list(seen)
        for entry in entries[shown:]:
            for event in show_entry(self.table.ruleset, entry, sight):
                if event["type"] == RoundBegan.type:
                    events.clear()
                events.append(event)
        self._seen[sight] = len(entries), tuple(events)
        return events

    def push(self, seat: int, move: Mapping[str, Any]) -> None:
        """Make a move. Raises IllegalMove, and then changes nothing."""
        try:
            self.record.run(read_act(self.record.table.setup.game, int(seat), _posted(move)), self._moment())
        except Refused as refusal:
            raise IllegalMove(word(refusal.message), str(refusal.more.get("reason", refusal.code))) from None

    def copy(self) -> Self:
        """A game that goes its own way from here."""
        other = self.of(self.record.copy())
        other._seen = self._seen.copy()
        return other

    def replay(self) -> bytes:
        """The finished round as a replay file."""
        if not self.over:
            raise ValueError("a replay holds only finished rounds, and this one is still being played")
        return b"".join(write_replay(self.table.ruleset, self.record.entries))

    def __reduce__(self) -> tuple[Any, ...]:
        """A ruleset holds functions that cannot be pickled, so only the history travels."""
        return self.restored, (self.record.entries,)

    @classmethod
    def restored(cls, entries: list[Entry]) -> Self:
        """The game that these entries leave."""
        record = Record.__new__(Record)
        record.entries, record.table = entries, fold(table_before(entries[0]), entries)
        return cls.of(record)

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def _moment(self) -> Moment:
        """A game of one round needs no clock, and no seed for another deal."""
        return Moment(0, "")

    def _checked(self, seat: int) -> int:
        # A negative number would stand for another seat, or for all cards.
        if seat not in range(self.record.table.setup.seats):
            raise ValueError(f"this game has seats 0 to {self.table.setup.seats - 1}, not {seat!r}")
        return int(seat)


def _posted(move: object) -> str:
    try:
        return orjson.dumps(move, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    except TypeError as error:
        raise IllegalMove(f"a move must be JSON: {error}", "malformed_request") from None
