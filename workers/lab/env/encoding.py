"""How a game is laid out in arrays."""

from typing import NamedTuple

import numpy as np

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.service.words import word
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.lab.env import stepping
from cardshed.workers.lab.env.games import GAMES
from cardshed.workers.lab.offline.setup import one_of


class Encoding(NamedTuple):
    game: str
    size: int
    """Of an observation."""
    layout: dict[str, slice]
    """Where in an observation each of its parts is."""
    actions: list[Json]
    """What each action does, by its number."""


def encoding(game: str) -> Encoding:
    """Raises ValueError for a game that has no compiled rules."""
    try:
        name = one_of("game", game, GAMES)
    except Refused as refusal:
        raise ValueError(word(refusal.message)) from None
    parts = GAMES[name].OBSERVATION
    layout = {part: slice(start, start + kind.itemsize) for part, (kind, start) in parts.fields.items()}
    return Encoding(name, parts.itemsize, layout, [*map(dict, GAMES[name].ACTIONS)])


def observations(game: str, states: Array, notes: Array, seats: Array) -> Array:
    """A row for each table, as seen from its seat."""
    parts = GAMES[game].OBSERVATION
    rows = np.empty((len(states), parts.itemsize), np.int8)
    stepping.observe(states, notes, seats, rows, np.frombuffer(rows, parts))
    return rows


class Listing(NamedTuple):
    """Room for the legal moves at some tables, as `stepping.list_moves` writes them."""

    moves: Array
    actions: Array
    starts: Array

    @classmethod
    def of_size(cls, tables: int) -> "Listing":
        most = tables * MAX_PLAYS
        return cls(np.empty(most, np.int64), np.empty(most, np.int16), np.zeros(tables + 1, np.int64))
