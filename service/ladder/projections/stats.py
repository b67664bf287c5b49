"""Each player's rounds, wins and points, by game."""

from collections.abc import Sequence

from sqlalchemy import BigInteger, bindparam, select

from cardshed.service.database.connection import Database
from cardshed.service.database.tables import key, value
from cardshed.service.ladder.projections.draft import Draft, is_live, projected
from cardshed.service.ladder.results import Result

NAME, VERSION = "stats", 1
TOTALS = ("rounds", "wins", "points")
(STATS,) = TABLES = (
    projected("stats", key("player"), key("game"), *(value(name, BigInteger) for name in TOTALS)),
)
_OF_PLAYER = select(*STATS.c["game", *TOTALS]).where(
    is_live(STATS, NAME), STATS.c.player == bindparam("player")
)


def project(results: Sequence[Result], draft: Draft) -> None:
    # Whoever chooses the cards can choose to win, so chosen deals and forks count for nothing.
    games = [result.summary for result in results if not result.summary.preset]
    draft.load(STATS, (player for summary in games for player in summary.people))
    for summary in games:
        for standing in summary.standings:
            if standing.player and standing.rounds:
                whose = standing.player, summary.game
                rounds, wins, points = draft.get(STATS, whose, (0, 0, 0))
                draft.put(
                    STATS, whose, (rounds + standing.rounds, wins + standing.wins, points + standing.score)
                )


def of_player(database: Database, player: str) -> dict[str, Sequence[int]]:
    return {game: totals for game, *totals in database.read(_OF_PLAYER, player=player)}
