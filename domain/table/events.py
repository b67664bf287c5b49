"""What can happen at a table, apart from the play of a round."""

from typing import Any, TypeAlias

from cardshed.domain.cards import Cards
from cardshed.domain.events import Deal, Event, event
from cardshed.domain.ruleset import Rules

PastMove: TypeAlias = tuple[int, str, Cards, int, int]
"""A seat, then the fields of its move."""

LEFT, REMOVED, ABSENT, RETURNED = "left", "removed", "absent", "returned"
"""Why someone no longer has a seat or a reservation."""
EDITION = 2
"""Of the table's rules, for new games. A game keeps its edition, so that its replay verifies for ever."""
FINISH_REASONS = ("played_out", "closed", "deserted", "too_long", "imported")


@event("created")
class Created(Event):
    id: str
    game: str
    rules: Rules
    seats: int
    host: str | None
    """A match has none."""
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
    expires_at: int = 0
    """When an imported game is deleted, if ever."""
    style: str | None = None
    """The name under which the rules were chosen. `rules` holds what it set."""
    shuffle_seats: bool = False
    bot_seconds: float = 0.0
    """The least time that a bot takes over a move."""
    metadata: str | None = None
    """The host's own note, as JSON text."""
    match: bool = False
    rated: bool = False
    bots_after_seconds: float | None = None
    """How long a match waits for people."""
    edition: int = 1
    quitting_forfeits: bool = False
    """Whoever leaves holding cards, and is not back by the end, is last."""
    follows_match: bool = False
    """It is a match's rematch, or a rematch of that."""
    tournament: str | None = None
    """Its table has no host, and each seat is its entrant's alone. Whoever is gone at the end is last."""
    stage: int | None = None
    club: str | None = None

    @property
    def imported(self) -> bool:
        return self.importer is not None

    @property
    def is_seated_by_server(self) -> bool:
        """Nobody is invited to it, and those who sit at it are told when it is dealt."""
        return self.match or self.tournament is not None

    @property
    def is_among_strangers(self) -> bool:
        return self.public or self.match or self.follows_match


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
    stand_in: bool = False
    """The bot fills the seat for one round only."""


@event("salted")
class Salted(Event):
    seat: int
    salt: str


@event("left")
class Left(Event):
    """A seat was given up in mid-round, and a bot stands in until the round ends."""

    seat: int
    name: str
    """The stand-in's."""
    bot: str
    reason: str | None = None
    player: str | None = None
    who: str | None = None
    """The leaver's name."""


@event("seat_opened")
class SeatOpened(Event):
    """Someone left outside a round or, with no reason, a stand-in's round is over."""

    seat: int
    reason: str | None = None
    player: str | None = None
    who: str | None = None


@event("returned")
class Returned(Event):
    """A person took their seat back from its stand-in."""

    seat: int
    name: str
    player: str
    takes_over: bool = False
    """The round was dealt to the stand-in, which has played no card yet, so it is now theirs."""


@event("reserved")
class Reserved(Event):
    seat: int
    name: str
    player: str


@event("reservation_ended")
class ReservationEnded(Event):
    seat: int
    name: str
    player: str
    reason: str


@event("invite_replaced")
class InviteReplaced(Event):
    invite: str


@event("seats_rearranged")
class SeatsRearranged(Event):
    order: tuple[int, ...]
    """The old number of each seat that is left."""
    reason: str
    """shuffled or dropped."""


@event("host_changed")
class HostChanged(Event):
    host: str
    name: str | None = None


@event("started")
class Started(Event):
    """The host had the cards dealt without waiting any longer."""


@event("round_began")
class RoundBegan(Event):
    """With a `roster` it is a checkpoint: a fold needs only `Created` and the events from here on."""

    number: int
    opener: int | None
    host: str | None
    seed: str | None
    lineup: tuple[tuple[Any, ...], ...] = ()
    roster: tuple[tuple[Any, ...], ...] | None = None
    """A row for each seat, and one for each member. `checkpoints.py` names their fields."""
    invite: str | None = None
    """If it has been replaced."""


@event("timed_out")
class TimedOut(Event):
    """The move that follows was made for this seat, unless its player now counts as absent."""

    seat: int


@event("hurried")
class Hurried(Event):
    seat: int
    """Who asked."""
    seats: tuple[int, ...]
    """Who must act. None, if the table waits for a host who has no seat."""
    deadline: int


@event("clock_restarted")
class ClockRestarted(Event):
    pass


@event("finished")
class Finished(Event):
    reason: str


@event("abandoned")
class Abandoned(Event):
    pass


@event("rematch_offered")
class RematchOffered(Event):
    """The one event that can follow the end of a game."""

    seat: int
    name: str
    player: str
    game_id: str


TABLE_EVENTS: tuple[type[Event], ...] = (
    Created,
    SeedCommitted,
    SeedRevealed,
    Seated,
    Salted,
    Left,
    SeatOpened,
    Returned,
    Reserved,
    ReservationEnded,
    InviteReplaced,
    SeatsRearranged,
    HostChanged,
    Started,
    RoundBegan,
    TimedOut,
    Hurried,
    ClockRestarted,
    Finished,
    Abandoned,
    RematchOffered,
)
