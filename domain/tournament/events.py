"""What can happen in a tournament. An entrant is a number: their place in the order of entry.

No event holds a player's name, so renaming or deleting someone leaves nothing here to rewrite.
"""

from cardshed.domain.events import Event, event
from cardshed.domain.ruleset import Rules

PLAYED_OUT, CLOSED, DESERTED, IDLE, TOO_LONG = FINISH_REASONS = (
    "played_out",
    "closed",
    "deserted",
    "idle",
    "too_long",
)


@event("created")
class Created(Event):
    id: str
    name: str
    game: str
    rules: Rules
    organiser: str
    invite: str
    seed: str
    """The secret from which lots are drawn."""
    format: str
    seats: int
    stages: int | None
    """None is enough for the number of entrants."""
    rounds: int
    turn_seconds: int
    bot_seconds: float
    style: str | None
    starts_at: int | None
    pause_seconds: float | None
    public: bool
    club: str | None


@event("entered")
class Entered(Event):
    player: str | None
    bot: str | None


@event("paused")
class Paused(Event):
    entrant: int


@event("removed")
class Removed(Event):
    entrant: int


@event("returned")
class Returned(Event):
    entrant: int


@event("unseated")
class Unseated(Event):
    """They are back too late for their table, and wait for the next stage."""

    entrant: int


@event("invite_replaced")
class InviteReplaced(Event):
    invite: str


@event("organiser_left")
class OrganiserLeft(Event):
    """They were banned or deleted, so nothing waits for them any more."""


@event("stage_called")
class StageCalled(Event):
    """The organiser wants the next stage now. Tables that are still playing are closed first."""


@event("stage_began")
class StageBegan(Event):
    number: int
    stages: int | None
    """How many there are to be. A knockout goes on until one table is left."""
    tables: tuple[tuple[int, ...], ...]
    """The entrants at each, by seat."""
    bye: int | None


@event("play_off_called")
class PlayOffCalled(Event):
    """The stage gets one more table, for those whose tie decides who goes on."""

    entrants: tuple[int, ...]


@event("tables_dealt")
class TablesDealt(Event):
    count: int
    """So many of the stage's tables exist as games."""


@event("table_ended")
class TableEnded(Event):
    """With three values for each seat. A play-off has no scores, since it counts only for who goes on."""

    table: int
    ranks: tuple[int, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]


@event("stage_ended")
class StageEnded(Event):
    progress: tuple[tuple[int, int], ...]
    """In a knockout: each entrant who gets further, and by how many steps."""


@event("finished")
class Finished(Event):
    """A stage that has not ended counts for nobody."""

    reason: str


TOURNAMENT_EVENTS: tuple[type[Event], ...] = (
    Created,
    Entered,
    Paused,
    Removed,
    Returned,
    Unseated,
    InviteReplaced,
    OrganiserLeft,
    StageCalled,
    StageBegan,
    PlayOffCalled,
    TablesDealt,
    TableEnded,
    StageEnded,
    Finished,
)
