"""The HTTP API as Python methods."""

from cardshed.client.base import Json
from cardshed.client.client import Client
from cardshed.client.errors import ApiError, CardshedError, Unreachable
from cardshed.client.streams import LeanUpdate, Notice, Update

__all__ = ["ApiError", "CardshedError", "Client", "Json", "LeanUpdate", "Notice", "Unreachable", "Update"]
