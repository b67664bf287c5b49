"""Finding the club or the member that someone means, and showing a club."""

from collections.abc import Iterable, Sequence

import click
from babel.numbers import format_decimal
from rich.console import RenderableType
from rich.table import Column, Table

from cardshed.client import Client, Json
from cardshed.terminal.board import grid
from cardshed.terminal.links import Link, read_link
from cardshed.terminal.names import all_of, named, title_of
from cardshed.terminal.text import as_meant, harmless
from cardshed.terminal.words import date, flag, language, say


def find_club(client: Client, typed: str | None) -> Json:
    """One of the player's, by its name, id or link. Someone who is in only one need not say which."""
    clubs = harmless(list(client.my_clubs()))
    if not clubs:
        raise click.ClickException(say("terminal-club-none"))
    found = clubs if typed is None else _meant(typed, clubs, "id")
    if len(found) != 1:
        choices = (f"  {club['id']}  {club['name']}" for club in found or clubs)
        raise click.ClickException("\n".join([say("terminal-club-which"), *choices]))
    return dict(found[0])


def find_member(client: Client, club: Json, typed: str) -> Json:
    found = _meant(typed, harmless(list(client.club_members(club["id"]))), "player")
    if len(found) != 1:
        raise click.ClickException(harmless(say("terminal-club-which-member", typed=typed)))
    return found[0]


def invitation(club: Json, url: str) -> str:
    return f"{say('terminal-club-share')}\n  {Link(url, club['id'], club['invite'], 'club')}"


def listing(clubs: Sequence[Json], me: str) -> RenderableType:
    rows = [
        [
            club["id"],
            club["name"],
            say("terminal-club-size", count=club["member_count"]),
            _role(me in club["organisers"]),
        ]
        for club in clubs
    ]
    return grid(rows) if rows else say("terminal-club-none")


def members(rows: Iterable[Json]) -> RenderableType:
    return grid([row["player"], row["name"], _role(row["organiser"])] for row in rows)


def standings(rows: Iterable[Json]) -> RenderableType:
    numbers = (
        "terminal-club-score",
        "terminal-column-games",
        "terminal-column-wins",
        "terminal-column-points",
    )
    columns = (Column(say(heading), justify="right") for heading in numbers)
    table = Table("", say("terminal-column-name"), *columns, box=None, pad_edge=False)
    for row in rows:
        score = format_decimal(row["score"], "0.00", language())
        table.add_row(
            str(row["rank"]), row["name"], score, *(str(row[n]) for n in ("played", "wins", "points"))
        )
    return table if table.rows else say("terminal-club-no-standings")


def news(item: Json, url: str) -> str | None:
    """A feed's item in words. A single round is not worth a line, and nor is a game that came to nothing."""
    rows = named(item["standings"])
    leaders = [name for name, row in rows if row["rank"] == 1]
    about = item.get("name") or title_of(item["game"])
    match item["type"]:
        case "game_started":
            line = say("terminal-club-dealt", about=about, names=all_of(name for name, _ in rows))
        case "turn_began":
            line = say("terminal-club-turn", about=about, names=all_of(item["names"]))
        case "stage_began":
            line = say("terminal-club-stage", about=about, stage=item["stage"])
        case "game_ended" | "tournament_ended" if leaders:
            line = say("terminal-club-won", about=about, names=all_of(leaders), shared=flag(leaders[1:]))
        case _:
            return None
    return f"{date(item['at'])}  {line}  {url}{item['path']}"


def _meant(typed: str, candidates: Sequence[Json], id_field: str) -> list[Json]:
    """An id goes first, since anyone can take another's id for their name."""
    id, name = read_link(typed, "").id, _plain(typed)
    with_id = [one for one in candidates if one[id_field] == id]
    return with_id or [one for one in candidates if _plain(one["name"]) == name]


def _plain(name: str) -> list[str]:
    return as_meant(name).casefold().split()


def _role(is_organiser: bool) -> str:
    return say("terminal-club-organiser") if is_organiser else ""
