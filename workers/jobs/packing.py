"""Packing a game that is over, which leaves about a quarter of its bytes."""

from contextlib import suppress

from cardshed.domain.refusals import Refused
from cardshed.service.wiring import Services


def pack(services: Services, id: str) -> None:
    with suppress(Refused):  # it has been deleted meanwhile
        services.whole_games.pack(services.streams.head(id))
