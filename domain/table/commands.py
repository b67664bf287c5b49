"""What can be asked of a table. `by` is the id of the player who asks."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from domain.moves import Move


class Moment(NamedTuple):
    """All that the rules get from the outside world."""

    at: int
    seed: str
    """A fresh secret, used if the command commits to the next deal."""


class Occupant(NamedTuple):
    name: str
    player: str | None = None
    bot: str | None = None


def bot_occupant(level: str) -> Occupant:
    return Occupant(f"{level.capitalize()} bot", bot=level)


@dataclass(frozen=True)
class Join:
    """Take an open seat or, as host, give it to a bot."""

    by: str
    occupant: Occupant
    seat: int | None = None
    invite: str | None = None
    salt: str = ""


@dataclass(frozen=True)
class Leave:
    by: str
    seat: int


@dataclass(frozen=True)
class Start:
    by: str


@dataclass(frozen=True)
class Close:
    by: str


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
class RestartClock:
    pass


@dataclass(frozen=True)
class Abandon:
    pass


Command: TypeAlias = Act | Join | Leave | Start | Close | DealNext | RestartClock | Abandon
