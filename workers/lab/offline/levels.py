"""The built-in bots as functions like a user's own."""

import random
from collections.abc import Callable
from typing import TypeAlias

from cardshed.domain.moves import Json
from cardshed.service.levels import LEVELS
from cardshed.workers.bots import choose

Bot: TypeAlias = Callable[[Json, list[Json]], Json]
"""From a seat's view and the events of the round so far, as seen from that seat, to a move."""


def level_bot(name: str, chance: random.Random) -> Bot:
    """Its moves follow from `chance` alone, and not from how busy the machine is."""
    if name not in LEVELS:
        raise ValueError(f"{name!r} is not a level; choose one of {', '.join(LEVELS)}")

    def play(view: Json, events: list[Json]) -> Json:
        if not view["moves"]:
            raise ValueError("this view has no moves: ask a bot only for a seat that is in turn")
        return choose(name, view, events, seed=chance.getrandbits(62))

    return play
