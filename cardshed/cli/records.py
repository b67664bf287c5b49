"""`cardshed profile`, `results`, `leaderboard` and `feed`."""

import json
from contextlib import suppress
from itertools import islice
from typing import Literal

import click

from cardshed.cli.options import option
from cardshed.cli.remote import as_known_player, connected, limit_option, name_option, server_options


@click.command()
@click.argument("player_id", metavar="[ID]", required=False)
@name_option
@server_options
def profile(player_id: str | None, name: str, url: str) -> None:
    """Show your rounds, wins and ratings, or another player's."""
    from cardshed.terminal import records
    from cardshed.terminal.links import read_id
    from cardshed.terminal.text import harmless, new_console

    with connected(url) if player_id else as_known_player(url, name) as client:
        player = client.profile(read_id(player_id) if player_id else client.me()["id"])
    new_console().print(*records.profile(harmless(player)))


@click.command()
@click.argument("game", required=False)
@limit_option
@name_option
@server_options
def results(game: str | None, limit: int, name: str, url: str) -> None:
    """List your finished games, newest first."""
    from cardshed.terminal import records
    from cardshed.terminal.text import harmless, new_console

    with as_known_player(url, name) as client:
        items = map(harmless, islice(client.results(game=game), limit))
        new_console().print(records.results(items, client.me()["id"]))


@click.command()
@click.argument("game")
@option(
    "--kind", type=click.Choice(["person", "bot"], case_sensitive=False), help="Only people, or only bots."
)
@limit_option
@server_options
def leaderboard(game: str, kind: Literal["person", "bot"] | None, limit: int, url: str) -> None:
    """List a game's best players."""
    from cardshed.domain.rulesets import RULESETS
    from cardshed.terminal import records
    from cardshed.terminal.names import game_named
    from cardshed.terminal.text import harmless, new_console

    with connected(url) as client:
        rows = islice(client.leaderboard(game_named(game, RULESETS) or game, kind=kind), limit)
        new_console().print(records.leaderboard(map(harmless, rows)))


@click.command()
@option("--follow", is_flag=True, help="Go on as more happens, until you stop it.")
@name_option
@server_options
def feed(follow: bool, name: str, url: str) -> None:
    """Print what has happened in your games, as a line of JSON for each item."""
    with as_known_player(url, name) as client, suppress(KeyboardInterrupt):
        for item in client.feed(follow=follow):
            click.echo(json.dumps(item))
