"""Seeing to a game, a tournament or a player."""

from typing import TYPE_CHECKING

import click

from cardshed.cli.admin.stores import as_id, on_store, store_and_queue_options, store_options

if TYPE_CHECKING:
    from cardshed.service.wiring import Services


@click.command()
@click.argument("id")
@on_store(store_and_queue_options)
def close(services: "Services", id: str) -> None:
    """End the game or the tournament with this ID, as its host or its organiser could."""
    from cardshed.domain.table.commands import Close
    from cardshed.service.admin import tournaments

    if tournaments.exists(services, id := as_id(id)):
        tournaments.close(services, id)
        click.echo("The tournament is closed.")
    else:
        services.games.run(id, lambda table: Close(table.host))
        click.echo("The game is closed.")


@click.command()
@click.argument("id")
@click.argument("name")
@on_store(store_and_queue_options)
def rename(services: "Services", id: str, name: str) -> None:
    """Give the player with this ID another NAME, also in all their games and chat so far.

    The rules for any name apply. They can change it back for the games that they join from now on, and only a ban
    stops that.
    """
    from cardshed.service.players.schemas import NewName
    from cardshed.service.schemas.fields import load

    services.deletion.give_name(as_id(id), load(NewName(), {"name": name})["name"])
    click.echo("The player is renamed.")


@click.command()
@click.argument("id")
@on_store(store_and_queue_options)
def ban(services: "Services", id: str) -> None:
    """Refuse every request of the player with this ID, give up their seats, and hide their name and chat."""
    services.deletion.set_banned(as_id(id), True)
    click.echo("The player is banned.")


@click.command()
@click.argument("id")
@on_store(store_options)
def unban(services: "Services", id: str) -> None:
    """Let the player with this ID in again, with their tokens, name and chat."""
    services.deletion.set_banned(as_id(id), False)
    click.echo("The player is no longer banned.")


@click.command("delete-player")
@click.argument("id")
@on_store(store_and_queue_options)
def delete_player(services: "Services", id: str) -> None:
    """Delete the player with this ID for good, and take their name and chat out of every game."""
    services.deletion.delete_now(as_id(id))
    click.echo("The player is deleted.")
