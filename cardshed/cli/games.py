"""`cardshed games`."""

import click

from cardshed.cli.remote import as_known_player, name_option, server_options


@click.command()
@name_option
@server_options
def games(name: str, url: str) -> None:
    """List your unfinished games, first those in which it is your turn."""
    from cardshed.terminal.lobby import describe_own, own_games
    from cardshed.terminal.text import new_console
    from cardshed.terminal.words import say

    with as_known_player(url, name) as client:
        lines = [f"{view['id']}  {describe_own(view)}" for view in own_games(client)]
    new_console().print("\n".join([*lines, say("terminal-games-found", count=len(lines))]), soft_wrap=True)
