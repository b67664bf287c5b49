"""One method for each thing that the API does. Views, moves and events are the API's own JSON."""

from typing import Self

import httpx

from cardshed.client.clubs import Clubs
from cardshed.client.connection import Connection
from cardshed.client.ladder import Ladder
from cardshed.client.players import Players
from cardshed.client.streams import Streams
from cardshed.client.study import Study
from cardshed.client.tables import Tables
from cardshed.client.tournaments import Tournaments


class Client(Players, Tables, Streams, Study, Ladder, Clubs, Tournaments):
    """One player's connection to one server; without a token, a spectator's. Threads can share it.

    A call that fails for a passing reason is tried again for up to `patience` seconds, and never acts twice.
    Refusals raise ApiError, worded in `language`, and a server that stays away raises Unreachable.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        token: str | None = None,
        *,
        patience: float = 60,
        language: str | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._connection = Connection(url, token, patience, transport, language)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()
