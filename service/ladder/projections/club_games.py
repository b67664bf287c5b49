"""How people did in each club's games, by when those ended. Who is a member is left to the reader, as that changes."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import msgpack
from sqlalchemy import BigInteger, LargeBinary, bindparam, select, tuple_

from cardshed.service.database.connection import Database
from cardshed.service.database.tables import key, value
from cardshed.service.ladder.projections.draft import Draft, is_live, projected
from cardshed.service.ladder.results import Result

NAME, VERSION = "club_games", 1
(GAMES,) = TABLES = (
    projected(
        NAME, key("club"), key("at", BigInteger), key("game_id"), value("game"), value("people", LargeBinary)
    ),
)
People: TypeAlias = Sequence[tuple[str, int | None, int]]
"""Each one's id, rank and points."""
_AT_ONCE = 100
_ORDER = GAMES.c.at, GAMES.c.game_id
_PAGE = (
    select(*_ORDER, GAMES.c.game, GAMES.c.people)
    .where(is_live(GAMES, NAME), GAMES.c.club == bindparam("club"), GAMES.c.at <= bindparam("last"))
    .where(tuple_(*_ORDER) > tuple_(bindparam("at", type_=BigInteger), bindparam("game_id")))
    .order_by(*_ORDER)
    .limit(_AT_ONCE)
)


def project(results: Sequence[Result], draft: Draft) -> None:
    for summary, *_ in results:
        if summary.club and summary.rounds_finished and not summary.preset:
            # Whoever has no rank and did not leave came for a round that was cut short, and has not played.
            played = (one for one in summary.standings if one.player and (one.rank or one.left))
            if len(people := [(one.player, one.rank, one.score) for one in played]) > 1:
                where = summary.club, summary.at, summary.game_id
                draft.put(GAMES, where, (summary.game, msgpack.packb(people)))


def pages(database: Database, club: str, game: str | None, first: int, last: int) -> Iterator[list[People]]:
    """The games that ended between two times. A page takes about as long however few of them are of that `game`."""
    at, id = first, ""
    while rows := database.read(_PAGE, club=club, at=at, game_id=id, last=last):
        yield [msgpack.unpackb(row.people, use_list=False) for row in rows if game in (None, row.game)]
        at, id, *_ = rows[-1]
