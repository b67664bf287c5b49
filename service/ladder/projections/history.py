"""Each player's finished games, by when they ended."""

from collections.abc import Sequence

from sqlalchemy import bindparam, select

from cardshed.service.database.connection import Database
from cardshed.service.database.tables import key
from cardshed.service.ladder.projections.draft import Draft, is_live, projected
from cardshed.service.ladder.results import Result

NAME, VERSION = "history", 1
(HISTORY,) = TABLES = (projected("history", key("player"), key("game"), key("cursor")),)
_TIME_DIGITS = 12
_PAGE = (
    select(HISTORY.c.cursor)
    .where(
        is_live(HISTORY, NAME), HISTORY.c.player == bindparam("player"), HISTORY.c.game == bindparam("game")
    )
    .where(HISTORY.c.cursor < bindparam("below"))
    .order_by(HISTORY.c.cursor.desc())
    .limit(bindparam("count"))
)


def project(results: Sequence[Result], draft: Draft) -> None:
    for summary, *_ in results:
        for player in summary.people:
            draft.put(HISTORY, (player, summary.game, f"{summary.at:0{_TIME_DIGITS}x}{summary.game_id}"))


def cursors(database: Database, player: str, game: str, count: int, below: str) -> list[str]:
    """Newest first. A cursor is the time of a game's end, and then its id."""
    return [row.cursor for row in database.read(_PAGE, player=player, game=game, count=count, below=below)]


def id_at(cursor: str) -> str:
    return cursor[_TIME_DIGITS:]
