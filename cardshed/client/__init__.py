"""The HTTP API as Python methods."""

from cardshed.client.api import Client, Json, Update
from cardshed.client.errors import ApiError, CardshedError, Unreachable

__all__ = ["ApiError", "CardshedError", "Client", "Json", "Unreachable", "Update"]
