"""A table as it stands between two commands."""

from typing import Any, NamedTuple

from domain.ruleset import Rules, Ruleset
from domain.table.events import Created

WAITING, PLAYING, BETWEEN_ROUNDS, FINISHED, ABANDONED = STATUSES = (
    "waiting",
    "playing",
    "between_rounds",
    "finished",
    "abandoned",
)


class Seat(NamedTuple):
    name: str | None = None
    player: str | None = None
    bot: str | None = None
    score: int = 0
    dealt_in: bool = False
    """Whether the latest round's cards were this occupant's."""
    stand_in: bool = False
    ready: bool = False
    salt: str = ""

    @property
    def is_open(self) -> bool:
        return self.name is None


class Table(NamedTuple):
    setup: Created
    ruleset: Ruleset[Any]
    rules: Rules
    """Every option, also those that are newer than the game."""
    host: str
    seats: tuple[Seat, ...]
    created_at: int
    version: int = 0
    at: int = 0
    """When the latest event happened."""
    status: str = WAITING
    number: int = 0
    """Of the latest round dealt."""
    round: Any = None
    opener: int | None = None
    places: tuple[int, ...] = ()
    """In the latest round, once it has ended."""
    seed: str | None = None
    """Of the round being played, else of the next."""
    clock_started: int = 0
    deserted: bool = False

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_over(self) -> bool:
        return self.status in (FINISHED, ABANDONED)

    @property
    def rounds_finished(self) -> int:
        return self.number if self.places else max(self.number - 1, 0)

    @property
    def people(self) -> list[str]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def open_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_open]

    @property
    def turn(self) -> tuple[int, ...]:
        """The seats that may act."""
        if self.status == PLAYING:
            return self.ruleset.turn(self.round)
        if self.status == BETWEEN_ROUNDS:
            return tuple(number for number, seat in enumerate(self.seats) if seat.player and not seat.ready)
        return ()

    @property
    def awaited(self) -> list[str]:
        """The people who may act."""
        return [player for seat in self.turn if (player := self.seats[seat].player)]

    @property
    def deadline(self) -> int | None:
        """Only people are on the clock."""
        if self.setup.turn_seconds and self.awaited:
            return self.clock_started + 1000 * self.setup.turn_seconds
        return None

    @property
    def can_deal(self) -> bool:
        return self.status in (WAITING, BETWEEN_ROUNDS) and not self.turn and not self.open_seats

    def seat_of(self, player: str | None) -> int | None:
        # Anyone can write any player into a file, so no one holds a seat in an imported game.
        if player is not None and not self.setup.imported:
            for number, seat in enumerate(self.seats):
                if seat.player == player:
                    return number
        return None
