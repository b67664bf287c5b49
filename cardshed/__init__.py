"""Cardshed from Python: `Game` plays offline, `bots` has the built-in levels, and `Client` talks to a server."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "ApiError",
    "CardshedError",
    "Client",
    "Event",
    "Game",
    "IllegalMove",
    "LeanUpdate",
    "Move",
    "Notice",
    "TienlenEvent",
    "TienlenMove",
    "TienlenView",
    "Unreachable",
    "Update",
    "VandtiaEvent",
    "VandtiaMove",
    "VandtiaView",
    "View",
    "bots",
]

if TYPE_CHECKING:
    from cardshed import bots
    from cardshed.client import ApiError, CardshedError, Client, LeanUpdate, Notice, Unreachable, Update
    from cardshed.game import Game, IllegalMove
    from cardshed.types import (
        Event,
        Move,
        TienlenEvent,
        TienlenMove,
        TienlenView,
        VandtiaEvent,
        VandtiaMove,
        VandtiaView,
        View,
    )
else:

    def __getattr__(name):
        # On first use, so that the command line starts quickly, and a client does not load the rules.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "bots":
            return import_module("cardshed.bots")
        is_type = name.endswith(("View", "Event", "Move"))
        module = "game" if name in ("Game", "IllegalMove") else "types" if is_type else "client"
        return getattr(import_module(f"cardshed.{module}"), name)
