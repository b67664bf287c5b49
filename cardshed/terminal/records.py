"""A player's record, their results and the leaderboards, as tables."""

from collections.abc import Iterable

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal.names import all_of, called, named, rank_of, title_of
from cardshed.terminal.words import date, flag, say

_ID_LENGTH = 24


def profile(player: Json) -> list[RenderableType]:
    table = _table(
        say("terminal-column-game"),
        *map(say, ["terminal-column-rounds", "terminal-column-wins", "terminal-column-points"]),
        say("terminal-column-rating"),
    )
    for game, stats in player["stats"].items():
        rating = player["ratings"].get(game)
        rated = (
            say("terminal-rating", rating=_rating(rating), settled=flag(rating["settled"])) if rating else ""
        )
        table.add_row(title_of(game), *(str(stats[field]) for field in ("rounds", "wins", "points")), rated)
    heading = Text.assemble((player["name"], "bold"), (f"  {player['id']}", "dim"))
    return [heading, table if table.rows else say("terminal-no-record")]


def results(items: Iterable[Json], me: str) -> RenderableType:
    table = _table(
        *map(say, ["terminal-column-finished", "terminal-column-game", "terminal-column-place"]),
        *map(say, ["terminal-column-points", "terminal-column-rating", "terminal-column-against"]),
    )
    table.columns[1].no_wrap = table.columns[4].no_wrap = True
    table.columns[-1].min_width = _ID_LENGTH
    for result in items:
        mine = next((row for row in result["standings"] if row["player"] == me), None)
        placed = mine and mine["rank"] and result["rounds_finished"]
        others = all_of(name for name, row in named(result["standings"]) if row is not mine)
        table.add_row(
            date(result["finished_at"]),
            title_of(result["game"]),
            *((rank_of(mine), str(mine["score"])) if mine and placed else ("", "")),
            "{before} → {after}".format(**result["rating"]) if result["rating"] else "",
            Text.assemble(others, "\n", (result["game_id"], "dim")),
        )
    return table if table.rows else say("terminal-no-record")


def rating_change(result: Json) -> list[RenderableType]:
    rating = result["rating"]
    return (
        [say("terminal-rating-change", before=str(rating["before"]), after=str(rating["after"]))]
        if rating
        else []
    )


def leaderboard(rows: Iterable[Json]) -> RenderableType:
    table = _table(
        "", *map(say, ["terminal-column-name", "terminal-column-rating", "terminal-column-games"]), "id"
    )
    for number, row in enumerate(rows, 1):
        games = "" if row["bot"] else str(row["games"])
        rating = say("terminal-rating", rating=_rating(row), settled=flag(not row["provisional"]))
        table.add_row(str(number), Text(called(row)), rating, games, row["player"] or "")
    return table if table.rows else say("terminal-no-leaders")


def _rating(rated: Json) -> str:
    return "{rating} ± {deviation}".format(**rated) if rated["deviation"] else str(rated["rating"])


def _table(*columns: str) -> Table:
    return Table(*columns, box=None, pad_edge=False)
