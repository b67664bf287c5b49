"""`cardshed admin`: looking at a server, keeping its stores sound, and seeing to its players."""

import click

from cardshed.cli.admin import listing, moderation, status, upkeep


@click.group(
    commands=[
        status.status,
        listing.players,
        listing.games,
        listing.tournaments,
        moderation.close,
        moderation.rename,
        moderation.ban,
        moderation.unban,
        moderation.delete_player,
        upkeep.check,
        upkeep.export,
        upkeep.restore,
        upkeep.reindex,
        upkeep.spread,
        upkeep.pair,
    ]
)
def admin() -> None:
    """See how the server is doing, check, back up and mend its games, and find, rename, ban or delete players.

    Each command works on --redis-url and --database-url, or else on the data folder. A server may be running there.
    """
