"""What can happen at a table, apart from the play of a round."""

from typing import TypeAlias

from domain.cards import Cards
from domain.events import Deal, Event, event
from domain.ruleset import Rules

PastMove: TypeAlias = tuple[int, str, Cards, int, int]
"""A seat, then the fields of its move."""


@event("created")
class Created(Event):
    id: str
    game: str
    rules: Rules
    seats: int
    host: str
    invite: str
    rounds: int | None = 1
    turn_seconds: int | None = None
    public: bool = False
    hints: bool = False
    deal: Deal | None = None
    """The first round's cards, if someone chose them."""
    opener: int | None = None
    moves: tuple[PastMove, ...] = ()
    """A fork reaches its position by making these moves again, so that players and bots see how it arose."""
    importer: str | None = None
    """Who uploaded the replay file that this game was read from."""
    imported_at: int = 0

    @property
    def imported(self) -> bool:
        return self.importer is not None


@event("seed_committed")
class SeedCommitted(Event):
    seed: str


@event("seed_revealed")
class SeedRevealed(Event):
    seed: str


@event("seated")
class Seated(Event):
    seat: int
    name: str
    player: str | None
    bot: str | None


@event("salted")
class Salted(Event):
    seat: int
    salt: str


@event("left")
class Left(Event):
    """A seat was given up in mid-round, and a bot stands in until the round ends."""

    seat: int
    name: str
    bot: str


@event("seat_opened")
class SeatOpened(Event):
    seat: int


@event("host_changed")
class HostChanged(Event):
    host: str


@event("started")
class Started(Event):
    """The host had the cards dealt without waiting any longer."""


@event("round_began")
class RoundBegan(Event):
    """Restates all that earlier rounds left, so a fold needs only `Created` and the events from here on."""

    number: int
    opener: int | None
    host: str
    seed: str | None
    lineup: tuple[tuple[str, str | None, str | None, int], ...]
    """Each seat's name, player, bot and score."""


@event("timed_out")
class TimedOut(Event):
    """The move that follows was made for this seat."""

    seat: int


@event("clock_restarted")
class ClockRestarted(Event):
    pass


@event("finished")
class Finished(Event):
    reason: str
    """played_out, closed, deserted, too_long or imported."""


@event("abandoned")
class Abandoned(Event):
    pass


TABLE_EVENTS: tuple[type[Event], ...] = (
    Created,
    SeedCommitted,
    SeedRevealed,
    Seated,
    Salted,
    Left,
    SeatOpened,
    HostChanged,
    Started,
    RoundBegan,
    TimedOut,
    ClockRestarted,
    Finished,
    Abandoned,
)
