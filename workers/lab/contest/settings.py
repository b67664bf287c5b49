"""What the organiser of a contest chooses."""

from collections.abc import Sequence
from typing import NamedTuple

from cardshed.domain.ruleset import Rules


class Limits(NamedTuple):
    move_seconds: float
    start_seconds: float
    memory_mb: int
    wrap: Sequence[str] = ()
    """The words of a command that each entrant's own is added to."""


class Contest(NamedTuple):
    game: str
    rules: Rules
    seats: int
    rounds: int
    """For each entrant."""
    seed: int
    limits: Limits
    host: Sequence[str]
    """The command that a function is run in."""
