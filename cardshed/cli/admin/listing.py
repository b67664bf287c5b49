"""Finding players, games and tournaments."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import click

from cardshed.cli.admin.stores import as_id, on_store, store_options
from cardshed.cli.admin.tables import json_option, print_json, print_table, shown
from cardshed.cli.options import option

if TYPE_CHECKING:
    from cardshed.domain.moves import Json
    from cardshed.service.wiring import Services

_limit_option = option("--limit", type=click.IntRange(1, 10**9), default=50, help="The most to show.")


@click.command()
@option(
    "--search",
    metavar="TEXT",
    default="",
    help="An id, or part of a name. Case, spaces and accents do not count.",
)
@option("--online", is_flag=True, help="Only those heard from in the last five minutes.")
@_limit_option
@json_option
@on_store(store_options, only_looks=True)
def players(
    services: "Services", database_problem: str | None, search: str, online: bool, limit: int, as_json: bool
) -> None:
    """List players by name."""
    from cardshed.service.admin import overview

    found = overview.players(services, search, online, limit + 1)
    _print(found, limit, as_json, "players", ("ID", "KIND", "BANNED", "ONLINE", "NAME"), _player_row)


@click.command()
@option("--player", metavar="ID", help="All of this player's games instead, newest first.")
@_limit_option
@json_option
@on_store(store_options, only_looks=True)
def games(
    services: "Services", database_problem: str | None, player: str | None, limit: int, as_json: bool
) -> None:
    """List the games that are not over, with the latest action first."""
    from cardshed.service.admin import overview

    if player is None:
        found = overview.games_in_play(services, limit + 1)
    elif database_problem:
        raise click.ClickException(database_problem)
    else:
        found = overview.games_of(services, as_id(player), limit + 1)
    _print(
        found, limit, as_json, "games", ("ID", "GAME", "STATUS", "ROUND", "LAST ACTION", "SEATS"), _game_row
    )


@click.command()
@option("--player", metavar="ID", help="All that this player organises or has entered instead, newest first.")
@_limit_option
@json_option
@on_store(store_options, only_looks=True)
def tournaments(
    services: "Services", database_problem: str | None, player: str | None, limit: int, as_json: bool
) -> None:
    """List the tournaments that are not over, with the latest action first."""
    from cardshed.service.admin.tournaments import latest_in_play, of_player

    if player is None:
        found = latest_in_play(services, limit + 1)
    elif database_problem:
        raise click.ClickException(database_problem)
    else:
        found = of_player(services, as_id(player), limit + 1)
    headings = "ID", "GAME", "FORMAT", "STATUS", "STAGE", "ENTRANTS", "ORGANISER", "LAST ACTION", "NAME"
    _print(found, limit, as_json, "tournaments", headings, _tournament_row)


def _print(
    found: list["Json"],
    limit: int,
    as_json: bool,
    what: str,
    headings: Sequence[str],
    row: Callable[["Json"], Sequence[str]],
) -> None:
    if as_json:
        print_json(found[:limit])
    elif found:
        print_table([headings, *map(row, found[:limit])])
    else:
        click.echo(f"No {what} found.")
    if len(found) > limit:
        click.echo(f"There are more {what}: raise --limit to see them.", err=True)


def _player_row(player: "Json") -> Sequence[str]:
    flags = ("yes" if player[flag] else "no" for flag in ("banned", "online"))
    return player["id"], player["kind"], *flags, shown(player["name"])


def _game_row(game: "Json") -> Sequence[str]:
    seats = ", ".join(shown(seat["name"] or "(open)") for seat in game["seats"])
    return game["id"], game["game"], game["status"], str(game["round"]), _last_action(game), seats


def _tournament_row(tournament: "Json") -> Sequence[str]:
    plain = ("id", "game", "format", "status", "stage", "entrants", "organiser")
    return *(str(tournament[name]) for name in plain), _last_action(tournament), shown(tournament["name"])


def _last_action(listed: "Json") -> str:
    return f"{listed['last_action_at'][:19]}Z"
