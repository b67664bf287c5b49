"""Cardshed from Python: `Client` talks to a server.

Nothing here imports `domain`, `service` or `workers`, since a user's folder may hold its own.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardshed.client import ApiError, CardshedError, Client, Unreachable, Update

__all__ = ["ApiError", "CardshedError", "Client", "Unreachable", "Update"]


def __getattr__(name: str) -> Any:
    # On first use, so that the command line does not wait for httpx.
    if name in __all__:
        return getattr(import_module("cardshed.client"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
