"""What tables are worth, and how they add up to standings. A club's season is scored in the same way."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import inf, lcm
from typing import NamedTuple

WHOLE = 2 * lcm(*range(1, 17))
"""Scores are counted in these parts of one, so that thirds add up exactly."""
BYE = WHOLE // 2


class Finish(NamedTuple):
    """How someone did at one table."""

    who: int
    """Their place in the list of tallies."""
    rank: int | None
    """Lower is better, and None is behind all that have one."""
    points: int


class Tally(NamedTuple):
    score: int = 0
    points: int = 0
    played: int = 0
    wins: int = 0
    """Tables at which nobody was ahead of them, and somebody was behind."""
    byes: int = 0
    opponents: tuple[int, ...] = ()
    """Once for each meeting."""


class Placing(NamedTuple):
    who: int
    rank: int
    """Equals share the better one."""
    opponents_score: float
    """Their mean."""


def shares(finishes: Sequence[Finish]) -> list[int]:
    """For each of two or more, the share of the others whom they finished ahead of. A tie counts half."""
    ranks, others = [finish.rank or inf for finish in finishes], len(finishes) - 1
    halves = (2 * sum(rank < other for other in ranks) + ranks.count(rank) - 1 for rank in ranks)
    return [WHOLE * count // (2 * others) for count in halves]


def add_table(tallies: list[Tally], finishes: Sequence[Finish], scores: Sequence[int]) -> None:
    for (who, _, points), score in zip(finishes, scores, strict=True):
        tally = tallies[who]
        tallies[who] = Tally(
            tally.score + score,
            tally.points + points,
            tally.played + 1,
            tally.wins + (score == max(scores) > min(scores)),
            tally.byes,
            (*tally.opponents, *(other.who for other in finishes if other.who != who)),
        )


def placings(tallies: Sequence[Tally], among: Sequence[int], progress: Sequence[int] = ()) -> list[Placing]:
    """Best first: by any progress, then by score, by points, and by the mean score of their opponents."""
    scores = [tally.score for tally in tallies]
    return ranked(
        {
            who: (progress[who] if progress else 0, *merit(tallies[who], scores, tallies[who].opponents))
            for who in among
        }
    )


def merit(tally: Tally, scores: Sequence[int], opponents: Sequence[int]) -> tuple[float, ...]:
    """Higher is better. It ends with the mean of the opponents' `scores`."""
    return tally.score, tally.points, sum(map(scores.__getitem__, opponents)) / (len(opponents) or 1)


def ranked(merits: Mapping[int, tuple[float, ...]]) -> list[Placing]:
    placed: list[Placing] = []
    for _, equals in groupby(sorted(merits, key=merits.__getitem__, reverse=True), merits.__getitem__):
        rank = len(placed) + 1
        placed += [Placing(who, rank, merits[who][-1]) for who in equals]
    return placed


def shown_score(score: float) -> float:
    return round(score / WHOLE, 4)
