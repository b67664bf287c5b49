"""All that is ever asked of the results and their projections."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cardshed.service.database.connection import Database
from cardshed.service.ladder.projections import history, ratings, stats
from cardshed.service.ladder.projections.ratings import Change
from cardshed.service.ladder.rating import Rating
from cardshed.service.ladder.results import Result, Results


class Records(NamedTuple):
    """The projections' modules say what each takes and gives. `format_2.py` answers the same from Redis."""

    results: Callable[[Sequence[str]], list[Result]]
    history: Callable[[str, str, int, str], list[str]]
    stats: Callable[[str], Mapping[str, Sequence[int]]]
    ratings: Callable[[Sequence[str]], Mapping[tuple[str, str], Rating]]
    changes: Callable[[str, Sequence[str]], Mapping[str, Change]]
    board: Callable[[str, str, int, str], list[str]]
    games_of_levels: Callable[[str], Mapping[str, int]]


def in_database(database: Database) -> Records:
    return Records(
        Results(database).get,
        partial(history.cursors, database),
        partial(stats.of_player, database),
        partial(ratings.of_players, database),
        partial(ratings.changes, database),
        partial(ratings.board, database),
        partial(ratings.games_of_levels, database),
    )
