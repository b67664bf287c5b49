"""Shutting a player out, and letting them in again. Their games show "Banned player" meanwhile."""

from cardshed.service.deletion import passes
from cardshed.service.wiring import Services


def ban(services: Services, player: str) -> None:
    with passes.renaming(services, player):
        services.players.set_banned(player, True)


def unban(services: Services, player: str) -> None:
    with passes.renaming(services, player):
        services.players.set_banned(player, False)
