"""What can be asked of a tournament. `by` is the id of the player who asks, and the rest are the server's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cardshed.domain.tournament.events import StageBegan


@dataclass(frozen=True)
class Enter:
    """Also late, or to come back."""

    by: str
    invite: str | None = None
    is_member: bool = False
    """Of the tournament's club."""
    too_late_for: str | None = None
    """A game of theirs that takes nobody back, though the tournament may not have heard of its end."""


@dataclass(frozen=True)
class EnterBot:
    by: str
    level: str


@dataclass(frozen=True)
class Withdraw:
    """Pause yourself or, as organiser, remove someone else."""

    by: str
    entrant: str


@dataclass(frozen=True)
class Start:
    by: str
    cut_short: bool = False
    """Close the tables that are still playing."""
    stage: int | None = None
    """The latest that they know to have begun. Nothing is done if another has since."""


@dataclass(frozen=True)
class Close:
    by: str


@dataclass(frozen=True)
class ShutOut:
    """A player has been banned or deleted."""

    player: str


@dataclass(frozen=True)
class BeginStage:
    drawn: StageBegan
    """Seating a large field takes a while, so it is not done again for each latecomer who gets in between."""


@dataclass(frozen=True)
class NoteDealt:
    stage: int
    count: int


class SeatResult(NamedTuple):
    rank: int | None = None
    """In the game's own standings."""
    points: int = 0
    is_gone: bool = False


@dataclass(frozen=True)
class EndTables:
    results: Mapping[str, Sequence[SeatResult]]
    """By game's id, and then by seat. Any that is known already, or is of another stage, is passed over."""


@dataclass(frozen=True)
class GiveUp:
    reason: str
    version: int
    """Nothing is done if the tournament has gone on from here."""


Command: TypeAlias = (
    Enter | EnterBot | Withdraw | Start | Close | ShutOut | BeginStage | NoteDealt | EndTables | GiveUp
)
