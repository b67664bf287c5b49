"""Steps a second for those who train bots, beside OpenSpiel and RLCard in the same run on one core.

Neither has our games, so both play the climbing game Dou Dizhu. Every side takes random legal actions.
"""

import random
import time
from functools import partial
from itertools import product

import numpy as np
import pyspiel
import rlcard
from open_spiel.python.observation import make_observation

from bench.figures import Figure
from cardshed import Game
from cardshed.env import BatchEnv

SECONDS = 3
BATCH, SMALL_BATCH = 2_048, 256
TABLES = {
    "Tiến Lên, 4 seats": ("tienlen", 4),
    "Vändtia, 2 seats": ("vandtia", 2),
    "Vändtia, 4 seats": ("vandtia", 4),
}


def our_batch(size, game, seats):
    """Dealing is timed. Choosing the actions is the policy's work, and is not."""
    env, chance = BatchEnv(game, size, seats=seats, seed=0), np.random.default_rng(0)
    step = env.reset()
    while True:
        actions = (chance.integers(1, 1 << 15, step.masks.shape, np.int16) * step.masks).argmax(axis=1)
        began = time.process_time()
        step = env.step(actions)
        yield size, time.process_time() - began


def with_opponent(opponent, game):
    """Choosing the actions is timed too."""
    env = BatchEnv(game, BATCH, seed=0)
    env.reset()
    while True:
        began = time.process_time()
        env.step(getattr(env, opponent)())
        yield BATCH, time.process_time() - began


def open_spiel():
    """The same outputs, by calls that build no long Python list.

    As on our side, drawing the actions is not timed. Nor is dealing, which favours OpenSpiel.
    """
    game, chance = pyspiel.load_game("dou_dizhu"), random.Random(0)
    observer, actions = make_observation(game), game.num_distinct_actions()
    while True:
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
        draws = [chance.getrandbits(29) for _ in range(game.max_game_length())]
        steps, began = 0, time.process_time()
        while not state.is_terminal():
            observer.set_from(state, state.current_player())
            _observation, mask = observer.tensor.copy(), np.zeros(actions, np.bool_)
            mask[legal := state.legal_actions()] = True
            state.apply_action(legal[draws[steps] % len(legal)])
            steps += 1
        state.returns()
        yield steps, time.process_time() - began


def our_round(name, seats, chance):
    game, steps = Game(name, seats, seed=chance.getrandbits(32)), 0
    while not game.over:
        seat = game.turn[0]
        game.push(seat, chance.choice(game.view(seat)["moves"]))
        steps += 1
    return steps


def rlcard_round(env, chance):
    (state, _), steps = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(chance.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def whole_rounds(play):
    """Dealing is timed, and so is showing the seat in turn what it sees."""
    chance = random.Random(0)
    while True:
        began = time.process_time()
        yield play(chance), time.process_time() - began


def per_second(timings):
    next(timings)  # compiling is not timed
    steps, seconds, end = 0, 0.0, time.process_time() + SECONDS
    while time.process_time() < end:
        made, took = next(timings)
        steps, seconds = steps + made, seconds + took
    return steps / seconds


def compared(ours, peer, theirs, at_least, timings):
    rate = per_second(theirs)
    yield Figure(f"{peer}, Dou Dizhu", rate, "steps/s")
    for name, table in TABLES.items():
        our_rate = per_second(timings(*table))
        yield Figure(f"{ours}, {name}", our_rate, "steps/s")
        yield Figure(f"{ours}, {name}, against {peer}", our_rate / rate, "×", at_least=at_least)


def measure():
    for size in BATCH, SMALL_BATCH:
        yield from compared(f"BatchEnv of {size:,}", "OpenSpiel", open_spiel(), 10, partial(our_batch, size))
    for game, opponent in product(("tienlen", "vandtia"), ("greedy", "normal", "network")):
        yield Figure(
            f"BatchEnv with {opponent}(), {game}", per_second(with_opponent(opponent, game)), "steps/s"
        )
    theirs = whole_rounds(partial(rlcard_round, rlcard.make("doudizhu", {"seed": 0})))
    yield from compared("Game", "RLCard", theirs, 2, lambda *table: whole_rounds(partial(our_round, *table)))
