"""What one game does to a rating. A table counts as a duel with each opponent, which openskill rates."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import inf, log, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from cardshed.service.ladder.anchors import MIDDLE_RATING

FIRST_DEVIATION = 200
SETTLED_DEVIATION = 90
LISTED_AFTER = 20
"""So many games put a player on the leaderboard, settled or not. Friends who play only each other never settle."""
NEWCOMERS = "newcomers"
"""All players who are not settled also count as one rival, since anyone can make any number of them."""
_DRIFT = 3
"""Skill changes, so each game adds this much doubt."""
_RIVALS_SHARE = 0.75
"""One rival can give at most this share of the way from a newcomer's rating to the best level's."""


class Rating(NamedTuple):
    value: float = MIDDLE_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0

    @property
    def is_settled(self) -> bool:
        return self.deviation <= SETTLED_DEVIATION

    @property
    def is_listed(self) -> bool:
        return self.is_settled or self.games >= LISTED_AFTER


class Entrant(NamedTuple):
    player: str | None
    """None for a level."""
    rating: Rating
    rank: int


class Rivalry(NamedTuple):
    """A player's past with a rival."""

    meetings: int = 0
    gained: float = 0


def rivals_of(entrant: Entrant, table: Sequence[Entrant]) -> set[str]:
    return {rival for other in table if other is not entrant for rival in _counts_as(other)}


def rate(
    entrant: Entrant, table: Sequence[Entrant], past: Mapping[str, Rivalry], anchors: Collection[int]
) -> tuple[Rating, dict[str, Rivalry]]:
    """A player's rating after a game, and their past with each of `rivals_of`."""
    before, rivalries = entrant.rating, dict(past)
    value, variance = before.value, before.deviation**2
    most_from_a_rival = _RIVALS_SHARE * (max(anchors) - MIDDLE_RATING)
    # Losses come first, so that a limit on gains applies to what is left.
    for other in sorted((other for other in table if other is not entrant), key=lambda other: other.rank):
        gain, doubt = _duel(entrant, other)
        weight = 3 / (len(table) + 1)  # a table's duels share their luck, and this much is left of each
        if other.player:
            weight *= 2 / (2 + rivalries[other.player].meetings)
            room = most_from_a_rival - max(rivalries[rival].gained for rival in _counts_as(other))
        else:
            next_level = min((anchor for anchor in anchors if anchor > other.rating.value), default=inf)
            room = next_level - 1 - value
        if gain > 0:
            weight = min(weight, max(0, room) / gain)
        value += weight * gain
        variance *= 1 + weight * (doubt - 1)
        for rival in _counts_as(other):
            rivalries[rival] = Rivalry(rivalries[rival].meetings + 1, rivalries[rival].gained + weight * gain)
    return Rating(value, sqrt(variance), before.games + 1), rivalries


def _counts_as(opponent: Entrant) -> list[str]:
    if opponent.player is None:
        return []
    return [opponent.player] if opponent.rating.is_settled else [opponent.player, NEWCOMERS]


def _duel(ours: Entrant, theirs: Entrant) -> tuple[float, float]:
    """What a game between these two alone would add to our rating, and multiply its variance by."""
    model = _model()
    teams = [[model.rating(one.rating.value, one.rating.deviation)] for one in (ours, theirs)]
    # openskill moves both sides of a draw alike, whoever was the favourite. So a draw is half a win, half a loss.
    outcomes = [[1, 2]] * (ours.rank <= theirs.rank) + [[2, 1]] * (ours.rank >= theirs.rank)
    after = [model.rate(teams, ranks)[0][0] for ranks in outcomes]
    return fmean(one.mu for one in after) - ours.rating.value, (after[0].sigma / ours.rating.deviation) ** 2


@cache
def _model() -> Any:
    """On Elo's scale: 400 points more are odds of ten to one."""
    from openskill.models import BradleyTerryFull  # only a process that rates a game pays for loading it

    return BradleyTerryFull(beta=400 / log(10) / sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)
