"""What can be asked of a table. `by` is the id of the player who asks."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardshed.domain.moves import Move


class Moment(NamedTuple):
    """All that the rules get from the outside world."""

    at: int
    seed: str
    """A fresh secret, for the next deal or a new invite."""
    first_seed: str | None = None
    """The seed of a game's first deal, for the verifier. Otherwise it follows from `seed`."""
    out_of_room: bool = False
    """The game may store no further round. It takes in nobody new, and ends when the round being played does."""


class Occupant(NamedTuple):
    name: str
    player: str | None = None
    bot: str | None = None


def bot_occupant(level: str) -> Occupant:
    """Clients word a bot from its level. The name is for those that do not."""
    return Occupant(f"{level.capitalize()} bot", bot=level)


STAND_IN = "normal"
"""The level that fills in for people. Commands name their bot, since an older game may have had another."""
_STAND_IN = bot_occupant(STAND_IN)


@dataclass(frozen=True)
class Join:
    """Take an open seat or your own back, or reserve one. The host can also give an open seat to a bot."""

    by: str
    occupant: Occupant
    seat: int | None = None
    invite: str | None = None
    salt: str = ""
    next_round: bool = False


@dataclass(frozen=True)
class Leave:
    """Give up a seat or a reservation. The host can do so for anyone."""

    by: str | None
    """None is the server, which removes an entrant from a tournament's table."""
    seat: int
    stand_in: Occupant = _STAND_IN


@dataclass(frozen=True)
class Start:
    by: str
    filler: Occupant | None = _STAND_IN
    """The bot for the open seats. With none, they are dropped."""


@dataclass(frozen=True)
class Hurry:
    by: str


@dataclass(frozen=True)
class OfferRematch:
    by: str
    game_id: str
    instead_of: str | None = None
    """An earlier rematch, which came to nothing."""


@dataclass(frozen=True)
class Close:
    by: str | None


class Act(NamedTuple):
    """Make a move for a seat."""

    seat: int
    move: Move
    version: int | None = None
    salt: str = ""
    timed_out: bool = False


@dataclass(frozen=True)
class DealNext:
    """Go on at a table where no person has to get ready."""


@dataclass(frozen=True)
class DealLate:
    """Stop waiting for people to take the open seats."""

    filler: Occupant = _STAND_IN


@dataclass(frozen=True)
class MarkAbsent:
    player: str
    stand_in: Occupant = _STAND_IN


@dataclass(frozen=True)
class RestartClock:
    pass


@dataclass(frozen=True)
class Abandon:
    pass


TableCommand: TypeAlias = (
    Join | Leave | Start | Hurry | Close | DealNext | DealLate | MarkAbsent | RestartClock | Abandon
)
Command: TypeAlias = Act | TableCommand | OfferRematch
