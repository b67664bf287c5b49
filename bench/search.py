"""The speed of playouts and search, beside OpenSpiel's C++ in the same run on one core.

The games differ: OpenSpiel has neither of ours, so its climbing game Dou Dizhu and its four-player
Hearts stand in. All figures are per second of CPU time, from fresh deals.
"""

import random
import time
from collections.abc import Callable
from itertools import cycle

import numba
import numpy as np
import pyspiel

from bench.figures import Figure
from cardshed.workers.bots import search
from cardshed.workers.bots.search import beliefs, games
from cardshed.workers.bots.search.basics import Array, below
from cardshed.workers.bots.search.dealing import first_position
from cardshed.workers.bots.search.position import BY_TABLES, Position
from cardshed.workers.bots.search.tools import Tools

DEALS, SECONDS = 50, 3
SIMULATIONS = 2_000
"""In one decision."""
TABLES = {
    "Tiến Lên, 4 players": ("tienlen", 4),
    "Vändtia, 2 players": ("vandtia", 2),
    "Vändtia, 4 players": ("vandtia", 4),
}

Job = Callable[[], int]
"""Does some work, and says how much."""


@numba.njit
def play_randomly(states: Array, evidence: Array, tools: Tools, rounds: int) -> int:
    made, moves = 0, tools.moves
    for _ in range(rounds):
        beliefs.deal_hidden(states[0], evidence, tools, BY_TABLES)
        states[1] = states[0]
        state = states[1]
        while state.remaining:
            games.make(state, moves[below(state, games.legal_moves(state, moves))])
            made += 1
        states[0].chance = state.chance
    return made


def our_playouts(position: Position) -> Job:
    return lambda: play_randomly(position.states, position.evidence, position.tools, 200)


def our_search(position: Position) -> Job:
    """A simulation is one move played to the end by the learned tables. A guess at the cards serves a few."""
    moves = np.array(list(position.distinct(position.view["moves"])))
    candidates = moves[np.argsort(position.rate(moves))[:4]]
    return lambda: position.play_out(candidates, SIMULATIONS // len(candidates)).size


def their_playouts(seed: int) -> Job:
    """Whole games between C++ random bots. The cards dealt count as moves, which favours OpenSpiel."""
    game, seeds = pyspiel.load_game("dou_dizhu"), random.Random(seed)
    bots = [pyspiel.make_uniform_random_bot(player, seed + player) for player in range(game.num_players())]

    def job() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seeds.getrandbits(30))
        return int(state.move_number())

    return job


def their_search(seed: int) -> Job:
    """ISMCTS with one random rollout a simulation, at the first choice of a card to play."""
    state = pyspiel.load_game("hearts", {"pass_cards": False}).new_initial_state()
    chance = random.Random(seed)
    while state.is_chance_node() or len(state.legal_actions()) == 1:
        state.apply_action(chance.choice(state.legal_actions()))
    bot = pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, SIMULATIONS)

    def job() -> int:
        bot.step(state)
        return SIMULATIONS

    return job


def per_second(jobs: list[Job]) -> float:
    jobs[0]()  # compiling is not timed
    done, turns, start = 0, cycle(jobs), time.process_time()
    while time.process_time() - start < SECONDS:
        done += sum(next(turns)() for _ in range(5))
    return done / (time.process_time() - start)


def measure():
    search.prepare()
    for unit, rival, theirs, ours in (
        ("moves/s", "Random playouts, OpenSpiel's dou_dizhu", their_playouts, our_playouts),
        ("simulations/s", "Search, OpenSpiel's ISMCTS on hearts", their_search, our_search),
    ):
        peer = per_second([theirs(seed) for seed in range(DEALS)])
        yield Figure(rival, peer, unit)
        for name, (game, players) in TABLES.items():
            rate = per_second([ours(first_position(game, players, {}, seed)) for seed in range(DEALS)])
            yield Figure(name, rate, unit)
            yield Figure(f"{name}, against OpenSpiel", rate / peer, "×", at_least=2)
