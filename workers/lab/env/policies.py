"""From the API's views and moves to arrays, and back, so that a trained policy can play anywhere."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple, SupportsIndex, TypeAlias

import numpy as np

from cardshed.domain.moves import Json
from cardshed.workers.bots.search import games as search
from cardshed.workers.bots.search.basics import Array
from cardshed.workers.lab.env import games, stepping
from cardshed.workers.lab.env.encoding import Listing, encoding, observations
from cardshed.workers.lab.offline.levels import Bot

Policy: TypeAlias = Callable[[Array, Array], SupportsIndex]
"""From an observation and its mask to an action."""


class Decision(NamedTuple):
    observation: Array
    mask: Array
    moves: dict[int, Json]
    """The move to post for each action in the mask."""


def decision(view: Json, events: list[Json]) -> Decision:
    """What the environment would show the seat in turn."""
    if view["status"] != "playing" or not view["moves"]:
        raise ValueError("this view has no moves: ask only for a seat that is in turn, during a round")
    name = view["game"] if view["game"] in games.GAMES else encoding(view["game"]).game
    game, compiled = games.GAMES[name], search.GAMES[name]
    states, notes = np.zeros(1, compiled.STATE), np.zeros(1, game.NOTES)
    game.read(view, events, states, notes[0])
    masks = np.zeros((1, len(game.ACTIONS)), np.bool_)
    stepping.list_moves(states, *Listing.of_size(1), masks)
    # Of like moves the sensible one is kept, since the mask counts on no position being swapped twice.
    listed = reversed([*compiled.sensible(view, events), *view["moves"]])
    moves = {action: move for move in listed if masks[0, action := action_of(view, move)]}
    masks[0] = False
    masks[0, list(moves)] = True
    return Decision(observations(name, states, notes, np.array([view["you"]]))[0], masks[0], moves)


def action_of(view: Json, move: Json) -> int:
    """The action that stands for a legal move, written as the API writes it."""
    table = SimpleNamespace(players=len(view["seats"]), turn=view["you"])
    return int(games.GAMES[view["game"]].action_of(table, search.GAMES[view["game"]].encode(view, move)))


def as_bot(policy: Policy) -> Bot:
    """A bot for the arena, a server or a `Game`."""

    def play(view: Json, events: list[Json]) -> Json:
        observation, mask, moves = decision(view, events)
        action = int(policy(observation, mask))
        if action not in moves:
            raise ValueError(f"the policy chose action {action}, and its mask allows only {sorted(moves)}")
        return moves[action]

    return play
