"""A tournament as it stands, in words and tables."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from babel.numbers import format_decimal
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from cardshed.client import Json
from cardshed.terminal import deadlines, house_rules, lobby
from cardshed.terminal.links import Link
from cardshed.terminal.names import all_of, called, named, title_of
from cardshed.terminal.screen import is_over
from cardshed.terminal.words import date, flag, language, say

_COUNTED_SECONDS = 120
"""A stage that is further off is given as a date."""
_NAMED_TABLES = 2


def name_in(row: Json) -> str:
    """A bot is worded from its level, and keeps the number that the server gave it."""
    number = re.search(r" \(\d+\)$", row["name"]) if row["bot"] else None
    return called(row) + (number[0] if number else "")


def link_to(view: Json, url: str) -> Link:
    """With the invite, where the viewer has it and it is needed."""
    return Link(url, view["id"], None if view["public"] else view["invite"], "tournament")


def invitation(view: Json, url: str) -> list[RenderableType]:
    return [say("terminal-tournament-share"), Text(f"  {link_to(view, url)}", "underline")]


def heading(view: Json) -> list[RenderableType]:
    terms = say(
        "terminal-tournament-terms",
        game=title_of(view["game"]),
        format=view["format"],
        seats=view["seats"],
        rounds=view["rounds"],
    )
    pace = deadlines.time_per_move(view) or [say("terminal-tournament-clock", seconds=view["turn_seconds"])]
    return [Text(view["name"], "bold"), " ".join([terms, *pace, *house_rules.in_short(view)])]


def in_a_list(view: Json) -> str:
    return f"{view['id']}  {in_short(view)}"


def in_short(view: Json) -> str:
    state = say("terminal-tournament-state", status=view["status"], stage=stage_of(view))
    if not view["stage"] and view["next_stage_at"]:
        state = say("terminal-tournament-begins-at", first="true", date=date(view["next_stage_at"]))
    turn = [say("terminal-tournament-has-table")] if view["your_game"] else []
    return " ".join([f"{view['name']} ({title_of(view['game'])}).", count(view), state, *turn])


def count(view: Json) -> str:
    return say("terminal-tournament-entrants", count=view["entrants"])


def stage_of(view: Json) -> str:
    return say("terminal-tournament-stage", stage=view["stage"], stages=view["stages"] or 0)


def is_listed_whole(view: Json) -> bool:
    """Whether the view's own page of the standings has every entrant."""
    return bool(sum(not row["removed"] for row in view["standings"]) == view["entrants"])


def awaited(view: Json, can_start: bool = False) -> str:
    """What everyone waits for, in a tournament that is not over."""
    first, due = flag(not view["stage"]), view["next_stage_at"]
    seconds = deadlines.seconds_until(due) if due else 0
    if view["waits_for"] == "tables":
        return _awaited_tables(view)
    if view["waits_for"] == "organiser":
        if can_start:
            return say("terminal-tournament-type-start", first=first)
        return say("terminal-tournament-awaits-organiser", first=first, name=view["organiser_name"])
    is_short = view["waits_for"] == "entrants"
    if seconds > _COUNTED_SECONDS or (is_short and seconds and not view["stage"]):
        return say("terminal-tournament-begins-at", first=first, date=date(due))
    if is_short:
        return say("terminal-tournament-awaits-entrants", ends=flag(view["stage"] and due))
    return say("terminal-tournament-begins-in", seconds=seconds)


def _awaited_tables(view: Json) -> str:
    if view["tables_playing"] <= _NAMED_TABLES and is_listed_whole(view) and (seated := seating(view)):
        return "\n".join(
            say("terminal-tournament-awaits-table", table=table, names=all_of(names))
            for table, names in seated.items()
        )
    return say("terminal-tournament-awaits-tables", count=view["tables_playing"])


def seating(view: Json) -> dict[int, list[str]]:
    """The names at each table that is playing, as far as the view's standings go."""
    tables = defaultdict(list)
    for row in view["standings"]:
        if row["table"]:
            tables[row["table"]].append(name_in(row))
    return dict(sorted(tables.items()))


def leaders(view: Json) -> RenderableType:
    """The view's page of the standings, and the viewer's own row wherever that is."""
    rows, you = view["standings"], view["you"]
    is_below = you and all(row["id"] != you["id"] for row in rows)
    return standings([*rows, you] if is_below else rows, view)


def standings(rows: Sequence[Json], view: Json) -> RenderableType:
    numbers = (
        "terminal-tournament-column-score",
        "terminal-column-points",
        "terminal-tournament-column-played",
    )
    table = Table(
        Column(justify="right"),
        say("terminal-column-name"),
        *(Column(say(id), justify="right") for id in numbers),
        "",
        box=None,
        pad_edge=False,
    )
    for row in rows:
        is_own = view["you"] and row["id"] == view["you"]["id"]
        table.add_row(
            str(row["rank"]),
            Text(say("terminal-you", name=name_in(row)), "cyan") if is_own else Text(name_in(row)),
            format_decimal(row["score"], "0.00", locale=language()),
            str(row["points"]),
            str(row["played"]),
            Text(_remark(row, view), "dim"),
        )
    return table if rows else count(view)


def _remark(row: Json, view: Json) -> str:
    states = ("removed", "out") if is_over(view) else ("removed", "out", "table", "has_bye", "paused")
    state = next(filter(row.get, states), None)
    return say("terminal-tournament-remark", state=state, table=row["table"] or 0) if state else ""


def tables(games: Iterable[Json], url: str) -> list[RenderableType]:
    """Each with the link that watches or replays it, in the order of the stages."""
    lines: list[RenderableType] = []
    for game in sorted(games, key=lambda game: (game["stage"], game["created_at"])):
        if is_over(game):
            names = ", ".join(name for name, _ in named(game["standings"]))
            about = say("terminal-tournament-table-over", names=names)
        else:
            about = lobby.describe(game)
        stage = say("terminal-tournament-stage", stage=game["stage"], stages=0)
        lines += [f"{stage}. {about}", Text(f"  {Link(url, game['id'])}", "underline")]
    return lines or [say("terminal-tournament-no-tables")]
