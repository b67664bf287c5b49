"""Train a bot for four-player Tiến Lên with NumPy alone, and play it. In any folder, run:

    cardshed example learner
    python learner.py
    cardshed arena --game tienlen --bots learner:play,greedy,greedy,greedy
    cardshed bot learner:play --game tienlen --against greedy,greedy,greedy

The learner holds one seat at each table, against `greedy`. A small network turns what it sees into a worth for
each trait that a move can have. Training makes the moves of its better rounds likelier (REINFORCE).
"""

import argparse
import os
from functools import cache

# On arrays this small more threads gain nothing, and on a busy machine they spin while they wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from cardshed.env import BatchEnv, as_bot, encoding

WEIGHTS = "learner.npz"
TABLES, HIDDEN, LEARNING_RATE = 512, 64, 0.01
RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
TIENLEN = encoding("tienlen")


def traits_of(action):
    """Which ranks a move takes one, two, three or four cards of, and whether it is a pass, a set or a run."""
    taken = np.zeros((4, len(RANKS)))
    if action["type"] == "pass":
        return [*taken.flat, 1, 0, 0]
    top = RANKS.index(action["top"][:-1])
    taken[: action["width"], top - action["span"] + 1 : top + 1] = 1
    return [*taken.flat, 0, action["span"] == 1, action["span"] > 1]


TRAITS = np.array([traits_of(action) for action in TIENLEN.actions], np.float32)


def inputs_of(observations):
    """Cards by rank: suits matter little, and fewer inputs are quicker to learn."""
    part = {name: observations[:, where] for name, where in TIENLEN.layout.items()}
    hand, unseen, top = (
        part[name].reshape(-1, 13, 4).sum(axis=2) for name in ("hand", "unseen", "to_beat_top")
    )
    counts = [hand > 0, hand > 1, hand > 2, unseen / 4, top, part["cards"] / 13, part["cards"] == 1]
    return np.hstack([*counts, part["owner"], part["playing"], part["seats"] > 0], dtype=np.float32)


def forward(weights, inputs, masks):
    """The hidden layer, each action's probability, and the reward that the seat expects."""
    hidden = np.maximum(inputs @ weights["hidden"], 0)
    scores = np.where(masks, (hidden @ weights["traits"] + inputs @ weights["direct"]) @ TRAITS.T, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return hidden, odds / odds.sum(axis=1, keepdims=True), hidden @ weights["value"]


def play_rounds(env, weights, chance):
    """One round at each table. Returns the learner's decisions, each with its round's points."""
    step, seat = env.reset(), chance.integers(env.seats, size=env.size)
    playing, points, decisions = np.ones(env.size, bool), np.zeros(env.size, np.float32), []
    while playing.any():
        actions = env.greedy()
        tables = np.flatnonzero(playing & (step.turn == seat))
        tables = tables[step.masks[tables].sum(axis=1) > 1]
        inputs = inputs_of(step.observations[tables])
        hidden, chances, value = forward(weights, inputs, step.masks[tables])
        totals = chances.cumsum(axis=1)
        actions[tables] = (totals > chance.random((len(tables), 1)) * totals[:, -1:]).argmax(axis=1)
        decisions.append((tables, inputs, hidden, TRAITS[actions[tables]] - chances @ TRAITS, value))
        step = env.step(actions)
        points += playing * step.points[np.arange(env.size), seat]
        playing &= ~step.done
    tables, *rest = map(np.concatenate, zip(*decisions, strict=True))
    return *rest, points[tables], points.mean()


def gradients(weights, inputs, hidden, unusual, value, points):
    """`unusual` is the chosen move's traits less their mean: the gradient of its log-probability."""
    surprise = (points + (points == 3) - 2) / 2 - value  # a first place counts extra
    pull = unusual * surprise[:, None]
    back = (pull @ weights["traits"].T + np.outer(surprise, weights["value"])) * (hidden > 0)
    return {
        "hidden": inputs.T @ back,
        "traits": hidden.T @ pull,
        "direct": inputs.T @ pull,
        "value": surprise @ hidden,
    }


def train(updates, seed=0):
    env, chance = BatchEnv("tienlen", TABLES, seed=seed), np.random.default_rng(seed)
    size, traits = inputs_of(env.reset().observations).shape[1], TRAITS.shape[1]
    shapes = {"hidden": (size, HIDDEN), "traits": (HIDDEN, traits), "direct": (size, traits), "value": HIDDEN}
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    weights["hidden"] += chance.normal(0, size**-0.5, shapes["hidden"])
    mean, square = dict.fromkeys(weights, 0), dict.fromkeys(weights, 0)
    for update in range(1, updates + 1):
        *decisions, points = play_rounds(env, weights, chance)
        for name, gradient in gradients(weights, *decisions).items():  # Adam
            mean[name] += (gradient - mean[name]) / min(update, 5)
            square[name] += (gradient**2 - square[name]) / min(update, 100)
            weights[name] += LEARNING_RATE * mean[name] / (np.sqrt(square[name]) + 1e-6)
        if update % 50 == 0:
            print(f"{update * TABLES:,} rounds: {points:.2f} points a round, where 1.50 is even", flush=True)
    return weights


@cache
def trained():
    return dict(np.load(WEIGHTS))


@as_bot
def play(observation, mask):
    return forward(trained(), inputs_of(observation[None]), mask[None])[1].argmax()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=f"Train the bot, and save it as {WEIGHTS} in the current folder."
    )
    parser.add_argument("--updates", type=int, default=600, help=f"each learns from {TABLES} rounds")
    np.savez(WEIGHTS, **train(parser.parse_args().updates))
