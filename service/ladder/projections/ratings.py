"""Each player's rating by game, what each rated game did to it, and the leaderboards."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from sqlalchemy import BigInteger, Double, Index, Integer, bindparam, select

from cardshed.service.database.connection import Database
from cardshed.service.database.tables import IDS, key, value
from cardshed.service.ladder.projections.draft import Draft, is_live, projected
from cardshed.service.ladder.rating import NEWCOMERS, Entrant, Rating, Rivalry, rate, rivals_of
from cardshed.service.ladder.results import Result
from cardshed.service.levels import level_for


class Change(NamedTuple):
    before: int
    after: int
    deviation: int


NAME, VERSION = "ratings", 1
RATINGS, CHANGES, RIVALRIES, LEVELS = TABLES = (
    projected(
        "ratings",
        key("player"),
        key("game"),
        value("value", Double),
        value("deviation", Double),
        value("games", Integer),
        value("kind"),
        value("place", nullable=True),
        Index("ix_ratings_board", "build", "game", "kind", "place"),
    ),
    projected(
        "rating_changes", key("player"), key("game_id"), *(value(name, Integer) for name in Change._fields)
    ),
    projected("rivalries", key("pair"), key("game"), value("meetings", Integer), value("gained", Double)),
    projected("level_games", key("game"), key("level"), value("games", BigInteger)),
)
_DIGITS = 5
_OF_PLAYERS = select(RATINGS).where(is_live(RATINGS, NAME), RATINGS.c.player.in_(IDS))
_BOARD = (
    select(RATINGS.c.place)
    .where(is_live(RATINGS, NAME), RATINGS.c.game == bindparam("game"), RATINGS.c.kind == bindparam("kind"))
    .where(RATINGS.c.place < bindparam("below"))
    .order_by(RATINGS.c.place.desc())
    .limit(bindparam("count"))
)
_CHANGES = select(*CHANGES.c["game_id", *Change._fields]).where(
    is_live(CHANGES, NAME), CHANGES.c.player == bindparam("player"), CHANGES.c.game_id.in_(IDS)
)
_LEVELS = select(LEVELS).where(is_live(LEVELS, NAME), LEVELS.c.game == bindparam("game"))


def project(results: Sequence[Result], draft: Draft) -> None:
    rated = [result for result in results if result.summary.rated]
    tables = [summary.people for summary, *_ in rated]
    draft.load(RATINGS, (player for people in tables for player in people))
    draft.load(RIVALRIES, (_pair(*two) for people in tables for two in product(people, [*people, NEWCOMERS])))
    draft.load(LEVELS, (summary.game for summary, *_ in rated))
    for result in rated:
        _take_in(result, draft)


def of_players(database: Database, players: Sequence[str]) -> dict[tuple[str, str], Rating]:
    """By player and game."""
    rows = database.read(_OF_PLAYERS, ids=players)
    return {(row.player, row.game): Rating(row.value, row.deviation, row.games) for row in rows}


def changes(database: Database, player: str, game_ids: Sequence[str]) -> dict[str, Change]:
    return {id: Change(*change) for id, *change in database.read(_CHANGES, player=player, ids=game_ids)}


def games_of_levels(database: Database, game: str) -> dict[str, int]:
    return {row.level: row.games for row in database.read(_LEVELS, game=game)}


def board(database: Database, game: str, kind: str, count: int, below: str) -> list[str]:
    """The places of the best listed players below a cursor."""
    return [row.place for row in database.read(_BOARD, game=game, kind=kind, count=count, below=below)]


def place(rating: float, id: str) -> str:
    """Places sort as ratings do."""
    return f"{round(rating) + 10**_DIGITS // 2:0{_DIGITS}d}{id}"


def id_at(place: str) -> str:
    return place[_DIGITS:]


def _pair(player: str, rival: str) -> str:
    """As one column, so that a page's rivalries are fetched with one plain IN."""
    return f"{player} {rival}"


def _take_in(result: Result, draft: Draft) -> None:
    game, entrants = result.summary.game, _entrants(result, draft)
    for entrant in entrants:
        if player := entrant.player:
            past = {
                rival: Rivalry(*draft.get(RIVALRIES, (_pair(player, rival), game)))
                for rival in rivals_of(entrant, entrants)
            }
            after, past = rate(entrant, entrants, past, result.anchors.values())
            for rival, rivalry in past.items():
                draft.put(RIVALRIES, (_pair(player, rival), game), rivalry)
            listed = place(after.value, player) if after.is_listed else None
            draft.put(RATINGS, (player, game), (*after, result.kinds[player], listed))
            change = Change(round(entrant.rating.value), round(after.value), round(after.deviation))
            draft.put(CHANGES, (player, result.summary.game_id), change)
    for level in {level_for(standing.bot) for standing in result.summary.standings if standing.bot}:
        (games,) = draft.get(LEVELS, (game, level), (0,))
        draft.put(LEVELS, (game, level), (games + 1,))


def _entrants(result: Result, draft: Draft) -> list[Entrant]:
    summary = result.summary
    return [
        Entrant(
            standing.player,
            Rating(result.anchors[standing.bot], 0)
            if standing.bot
            else Rating(*draft.get(RATINGS, (standing.player, summary.game))[: len(Rating._fields)]),
            len(summary.standings) + 1 if standing.rated_last or standing.rank is None else standing.rank,
        )
        for standing in summary.standings
    ]
