"""The speed of playouts and search, beside OpenSpiel's C++ in the same run on one core.

    pip install -e '.[bench]'
    python bench/search.py [--seconds 3] [--json]

The games differ: OpenSpiel has neither of ours, so its climbing game Dou Dizhu and its four-player
Hearts stand in. All figures are per second of CPU time, from fresh deals.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from itertools import cycle
from typing import Any

import numba
import numpy as np

from domain.tienlen.rules import MOST_PLAYS
from workers import search
from workers.search import games
from workers.search.basics import Array, below
from workers.search.position import Position, opening

DEALS = 50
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
def play_randomly(states: Array, evidence: Array, weights: Array, moves: Array, rounds: int) -> int:
    made = 0
    for _ in range(rounds):
        games.deal_hidden(states[0], evidence, weights, moves)
        states[1] = states[0]
        state = states[1]
        while state.remaining:
            games.make(state, moves[below(state, games.legal_moves(state, moves))])
            made += 1
        states[0].chance = state.chance
    return made


def our_playouts(position: Position) -> Job:
    moves = np.empty(MOST_PLAYS, np.int64)
    return lambda: play_randomly(position.states, position.evidence, position.weights, moves, 200)


def our_search(position: Position) -> Job:
    """A simulation is one move played out by the trained policy. A guess at the hidden cards serves a few."""
    moves = np.array(list(position.distinct(position.view["moves"])))
    candidates = moves[np.argsort(-position.rate(moves))[:4]]
    return lambda: position.play_out(candidates, SIMULATIONS // len(candidates)).size


def their_playouts(spiel: Any, seed: int) -> Job:
    """Whole games between C++ random bots. The cards dealt count as moves, which favours OpenSpiel."""
    game, seeds = spiel.load_game("dou_dizhu"), random.Random(seed)
    bots = [spiel.make_uniform_random_bot(player, seed + player) for player in range(game.num_players())]

    def job() -> int:
        state = game.new_initial_state()
        spiel.evaluate_bots(state, bots, seeds.getrandbits(30))
        return int(state.move_number())

    return job


def their_search(spiel: Any, seed: int) -> Job:
    """ISMCTS with one random rollout a simulation, at the first choice of a card to play."""
    state, chance = spiel.load_game("hearts", {"pass_cards": False}).new_initial_state(), random.Random(seed)
    while state.is_chance_node() or len(state.legal_actions()) == 1:
        state.apply_action(chance.choice(state.legal_actions()))
    bot = spiel.ISMCTSBot(seed, spiel.RandomRolloutEvaluator(1, seed), 2.0, SIMULATIONS)

    def job() -> int:
        bot.step(state)
        return SIMULATIONS

    return job


def per_second(jobs: list[Job], seconds: float) -> float:
    jobs[0]()  # compiling is not timed
    done, turns, start = 0, cycle(jobs), time.process_time()
    while time.process_time() - start < seconds:
        done += sum(next(turns)() for _ in range(5))
    return done / (time.process_time() - start)


def measure(spiel: Any, seconds: float) -> list[dict[str, Any]]:
    rows = []
    for unit, rival, theirs, ours in (
        ("random moves/s", "OpenSpiel dou_dizhu", their_playouts, our_playouts),
        ("simulations/s", "OpenSpiel ISMCTS, hearts", their_search, our_search),
    ):
        rates = {rival: per_second([theirs(spiel, seed) for seed in range(DEALS)], seconds)}
        for name, (game, players) in TABLES.items():
            rates[name] = per_second(
                [ours(opening(game, players, {}, seed)) for seed in range(DEALS)], seconds
            )
        rows += [
            {"name": name, "unit": unit, "rate": round(rate), "ratio": round(rate / rates[rival], 2)}
            for name, rate in rates.items()
        ]
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description="Time playouts and search beside OpenSpiel.")
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    try:
        import pyspiel
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: pip install -e '.[bench]'")
    search.prepare()
    rows = measure(pyspiel, arguments.seconds)
    if arguments.json:
        print(json.dumps(rows, indent=2, ensure_ascii=False))
        return
    for row in rows:
        print(f"{row['name']:26}{row['rate']:12,} {row['unit']:15}{row['ratio']:6.1f}×")


if __name__ == "__main__":
    main()
