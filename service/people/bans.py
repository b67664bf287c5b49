"""Shutting a player out, and letting them in again. Their games show "Banned player" meanwhile."""

from service.people import deletion
from service.services import Services


def ban(services: Services, player: str) -> None:
    with deletion.renaming(services, player):
        services.players.set_banned(player, True)


def unban(services: Services, player: str) -> None:
    with deletion.renaming(services, player):
        services.players.set_banned(player, False)
