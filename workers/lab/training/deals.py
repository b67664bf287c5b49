"""The tables that training is done at. They are `BatchEnv`'s."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from cardshed.domain.refusals import Refused
from cardshed.domain.ruleset import Rules, Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.workers.bots.search.basics import Array, State, uniform
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.lab.env.batch import Tables

PLAYERS = {"tienlen": (4,) * 14 + (3, 2), "vandtia": (2,) * 18 + (3, 3, 4, 4, 4, 5, 7)}
ROUNDS = 8
"""That are dealt at a time, under the same rules."""
_AS_THEY_COME = 0.55
"""The share of tables that have the default rules."""
_STYLED, _CHANGED = 0.4, 0.12
"""At the others: how often each style, and each option, is drawn at random."""
_KINDS_OF_TABLE = 1_000


def deals(game: str, chance: random.Random) -> Iterator[Array]:
    """The states of freshly dealt rounds, without end."""
    kinds = [
        Tables(game, ROUNDS, chance.choice(PLAYERS[game]), _any_rules(RULESETS[game], chance), None)
        for _ in range(_KINDS_OF_TABLE)
    ]
    for tables in kinds:
        tables.seed(chance.getrandbits(62))
    while True:
        tables = chance.choice(kinds)
        tables.deal(np.arange(ROUNDS))
        yield tables.states


def _any_rules(ruleset: Ruleset[Any], chance: random.Random) -> Rules:
    while chance.random() > _AS_THEY_COME:
        style = next((style for style in ruleset.styles if chance.random() < _STYLED), None)
        changed = (option for option in ruleset.options if chance.random() < _CHANGED)
        with suppress(Refused):
            return ruleset.new_rules(
                {option.name: chance.choice(option.choices) for option in changed}, style
            )
    return {}


@inlined
def seat_greedy_players(state: State, share: float) -> None:
    """Some seats play as `greedy` does, so that a policy meets players unlike itself."""
    for seat in range(state.players):
        state.like_greedy |= (uniform(state) < share) << seat
