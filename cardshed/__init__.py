"""Cardshed from Python: `Game` plays offline, `bots` has the built-in levels, and `Client` talks to a server."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardshed._layers import keep_apart

if TYPE_CHECKING:
    from cardshed import bots
    from cardshed.client import ApiError, CardshedError, Client, Unreachable, Update
    from cardshed.game import Game, IllegalMove

__all__ = ["ApiError", "CardshedError", "Client", "Game", "IllegalMove", "Unreachable", "Update", "bots"]

keep_apart()


def __getattr__(name: str) -> Any:
    # On first use, so that the command line starts quickly, and a client does not load the rules.
    if name == "bots":
        return import_module("cardshed.bots")
    if name in __all__:
        return getattr(
            import_module("cardshed.game" if name in ("Game", "IllegalMove") else "cardshed.client"), name
        )
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
