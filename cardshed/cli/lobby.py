"""`cardshed tables`."""

from itertools import islice

import click

from cardshed.cli.remote import connected, limit_option, server_options


@click.command()
@click.argument("game", required=False)
@limit_option
@server_options
def tables(game: str | None, limit: int, url: str) -> None:
    """List the public tables that have a seat to take or reserve."""
    from cardshed.terminal.lobby import describe, harmless_views
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import say

    with connected(url) as client:
        views = islice(harmless_views(client.public_games(game=game, joinable=True)), limit)
        lines = [f"{view['id']}  {describe(view)}" for view in views]
    new_console().print("\n".join([*lines, say("terminal-tables-found", count=len(lines))]), soft_wrap=True)
