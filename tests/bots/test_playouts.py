"""The compiled round and the real one, side by side."""

import random

import numba
import numpy as np
import pytest

from domain.cards import NAMES
from domain.tienlen.rules import MOST_PLAYS
from domain.vandtia.round import holding
from tests.bots.tables import any_table, positions
from workers.bots import choose
from workers.bots.vandtia import RANK
from workers.search import games, playouts
from workers.search.basics import KEYS
from workers.search.position import Position


@numba.njit
def compiled_turn(states, moves, move):
    """Make a move, unless it is -1, and return the number of legal moves after it and `greedy`'s choice."""
    if move >= 0:
        games.make(states[0], move)
    count = games.legal_moves(states[0], moves) if states[0].remaining else 0
    return count, playouts.greedy_move(states[0], moves, count)


def reveal(position, round):
    """Replace the guesses by the true cards."""
    state = position.states[0]
    if position.view["game"] == "tienlen":
        state["hands"][: len(round.hands)] = round.hands
        return
    deck = list(reversed(round.stock))
    for seat, player in enumerate(round.players):
        state["hand"][seat] = holding(player.hand)
        deck += [card for card in player.face_down if card is not None]
    state["deck"][: len(deck)] = [RANK[NAMES[card]] for card in deck]


def follow(game, seed, whim):
    """Play on in both, and compare them after every move. Returns the finished game."""
    chance, moves = random.Random(seed), np.zeros(MOST_PLAYS, np.int64)
    position = Position(game.view, game.events, seed)
    reveal(position, game.table.round)
    state, made = position.states[0], -1
    while not game.table.is_over:
        count, favourite = compiled_turn(position.states, moves, made)
        setting_up = game.view["table"].get("phase", "play") != "play"
        assert state["turn"] in game.table.turn
        state["turn"] = game.seat  # before play, any seat that is not ready may act
        if setting_up:
            count, favourite = compiled_turn(position.states, moves, -1)
        view = position.view = game.view
        listed = position.distinct(view["moves"])
        if view["table"].get("phase") == "swap":
            assert set(moves[:count]) <= set(listed)  # playouts take no swap back
        else:
            assert sorted(moves[:count]) == sorted(listed)
        greedy = choose("greedy", view, [])
        assert favourite == position.encode(greedy)
        made = chance.choice(list(moves[:count])) if chance.random() < whim else favourite
        game = game.make(listed[made])
    compiled_turn(position.states, moves, made)
    assert tuple(state["places"][: len(game.table.places)]) == game.table.places
    return game


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
@pytest.mark.parametrize("seed", range(35))
def test_compiled_play_agrees_with_decide_from_any_position(name, seed):
    start = any_table(name, seed)
    follow(start, seed, whim=0.4)
    follow(random.Random(seed).choice(list(positions(start, seed))), seed, whim=0.4)


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_every_key_of_the_policy_lies_inside_its_weights(name):
    """Compiled code checks no index."""
    keys = np.zeros((MOST_PLAYS, games.GAMES[name].FEATURES), np.int64)
    for seed in range(14):
        for game in list(positions(any_table(name, seed), seed, whim=0.6))[:300:11]:
            position = Position(game.view, game.events, seed)
            moves = np.array(list(position.distinct(game.view["moves"])))
            describe(position.states, moves, keys)
            assert position.weights.shape == (keys.shape[1], KEYS)
            assert 0 <= keys.min() < keys.max() < KEYS


@numba.njit
def describe(states, moves, keys):
    for index in range(len(moves)):
        for row, key in enumerate(games.features(states[0], games.situation(states[0]), moves[index])):
            keys[index, row] = key
