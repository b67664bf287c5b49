"""How hard a level searches, and how it plays moves out."""

from typing import NamedTuple


class Manner(NamedTuple):
    """How moves are played out."""

    by_network: bool = False
    """Whether the network chooses the moves, and not the tables alone."""
    horizon: int = 1 << 30
    """The network's decisions, after which the critic judges the rest of the round."""
    plays_on_as_greedy: bool = False
    """Whether the seat reckons on making its own later moves as `greedy` would."""
    guesses_by_network: bool = False
    """Whether the network judges how well guessed cards explain the moves so far. It costs several times as much."""
    temperature: float = 1.0
    """How loosely those moves are taken to have followed the policy."""
    with_bonus: bool = True
    """Whether first place counts for more than its points, as it does to a bot."""


class Settings(NamedTuple):
    """How a level searches."""

    seconds: float
    """The longest that it thinks, once it is past its floor."""
    floor: int
    """The work, in moves listed and made, before which only a decided race ends the search."""
    tolerance: float
    """A difference in points too small to think on about, between two players."""
    manner: Manner


LIKE_GREEDY = Manner(plays_on_as_greedy=True)
BY_NETWORK = Manner(by_network=True, horizon=12, temperature=2.5)
WHOLLY_BY_NETWORK = BY_NETWORK._replace(guesses_by_network=True, temperature=3.3)
