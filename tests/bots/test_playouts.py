"""The compiled round and the real one, side by side."""

import random
from itertools import chain

import numba
import numpy as np
import pytest

from cardshed.domain.cards import DECK, NAMES
from cardshed.domain.events import RoundEnded
from cardshed.domain.seating import members_of
from cardshed.domain.table.show import show_round
from cardshed.domain.tienlen.rules import MAX_PLAYS
from cardshed.domain.vandtia.round import holding
from cardshed.workers.bots import choose, search
from cardshed.workers.bots.search import games, playouts
from cardshed.workers.bots.search.basics import KEYS
from cardshed.workers.bots.search.compiler import compiled
from cardshed.workers.bots.search.network import END
from cardshed.workers.bots.search.position import Position
from cardshed.workers.bots.search.settings import BY_NETWORK, Manner
from cardshed.workers.bots.vandtia import RANK
from tests.bots.tables import any_table, new_game, positions


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


@compiled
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
    if game.table.is_over:
        return game
    chance, moves = random.Random(seed), np.zeros(MAX_PLAYS, np.int64)
    position = Position(game.view, game.events, seed)
    reveal(position, game.table.round)
    state, made = position.states[0], -1
    playing = members_of(int(state["remaining"]))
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
    (ended,) = (event for event in game.entries[-1].events if isinstance(event, RoundEnded))
    for seat in playing:
        assert state["points"][seat] == ended.points[seat]
    return game


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
@pytest.mark.parametrize(
    "seed", [*range(21), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(21, 35))]
)
def test_compiled_play_agrees_with_decide_from_any_position(name, seed):
    start = any_table(name, seed)
    follow(start, seed, whim=0.4)
    follow(random.Random(seed).choice([start, *positions(start, seed)]), seed, whim=0.4)


def test_compiled_play_agrees_with_decide_on_every_kind_of_payment():
    seen = set()
    for seed in range(120):
        chance = random.Random(seed)
        rules = {
            "penalties": True,
            "scoring": chance.choice(["places", "cards_left"]),
            "pass_locks_out": seed % 3 == 0,
        }
        # Neighbouring pairs are dealt together, so that hands are full of bombs.
        pairs = [DECK[card : card + 2] for card in range(0, 48, 2)]
        pairs.sort(key=lambda pair: (pair[0] // 4 + 3 * (pair[0] & 2) * chance.random()) % 12)
        seats, twos = chance.randint(2, 4), chance.sample(DECK[48:], 4)
        hands = [(twos[seat], *chain(*pairs[6 * seat :][: chance.randint(1, 6)])) for seat in range(seats)]
        game = follow(new_game("tienlen", seats, rules, deal={"hands": hands}, opener=0), seed, whim=0.5)
        seen |= {payment[3] for payment in game.table.round.payments}
    assert seen == {"cards", "chop", "leftovers", "frozen"}


def test_compiled_play_agrees_with_decide_on_four_pairs_after_a_pass():
    answers = set()
    for seed in range(30):
        chance = random.Random(seed)
        rules = {"pass_locks_out": True, "four_pairs_after_pass": True, "penalties": seed % 3 > 0}
        # Each hand is a 2 and three to five pairs in a row. Seat 1 is locked out before the first 2 is played.
        runs = [
            [card for card in DECK[24 * (seat // 2) :][:24] if card // 2 % 2 == seat % 2] for seat in range(4)
        ]
        hands = [(DECK[48 + seat], *run[: chance.randint(6, 11)]) for seat, run in enumerate(runs)]
        game = new_game("tienlen", 4 - seed % 2, rules, deal={"hands": hands[: 4 - seed % 2]}, opener=0)
        game = follow(game.then("3S", "pass", "2D"), seed, whim=0.5)
        passed = set()
        for event in show_round(game.table.ruleset, game.entries, 0):
            if event["type"] in ("played", "passed") and event["seat"] in passed:
                answers.add(event["type"])
            if event["type"] == "passed":
                passed.add(event["seat"])
            elif event["type"] in ("played", "trick_won"):
                passed = set(event.get("passed", ()))
    assert answers == {"played", "passed"}


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
@pytest.mark.long
def test_every_key_and_fact_lies_inside_the_weights(name):
    """Compiled code checks no index."""
    keys = np.zeros((MAX_PLAYS, games.GAMES[name].FEATURES), np.int64)
    for seed in range(14):
        for game in list(positions(any_table(name, seed), seed, whim=0.6))[:300:11]:
            position = Position(game.view, game.events, seed)
            moves = np.array(list(position.distinct(game.view["moves"])))
            describe(position.states, moves, keys)
            assert position.weights.shape == (keys.shape[1], KEYS)
            assert 0 <= keys.min() < keys.max() < KEYS
            facts = position.tools.decision.facts
            facts[:] = END
            position.play_out(moves[:1], 1, BY_NETWORK._replace(horizon=0))
            assert END <= facts.min() <= facts.max() < position.tools.networks.rows.shape[-1]
            assert (facts[:, -1] == END).all()


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_the_policy_rates_moves_alike_whatever_is_guessed_of_the_hidden_cards(name):
    """Or the seats in a playout would play as if they saw each other's hands."""
    for game in list(positions(new_game(name, 3, {}), 0))[:100:7]:
        position = Position(game.view, game.events, 0)
        moves = np.array(list(position.distinct(game.view["moves"])))
        first = position.rate(moves)
        position.play_out(moves[:1], 3)
        assert position.rate(moves).tolist() == first.tolist()


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_the_critic_foresees_what_whole_playouts_come_to(name):
    foreseen, played = [], []
    for seed in range(6):
        for game in list(positions(new_game(name, 2 + 2 * (seed % 2), {}, seed), seed))[:60:9]:
            position = Position(game.view, game.events, seed)
            first = np.array([position.encode(game.view["moves"][0])])
            for means, horizon in ((foreseen, 0), (played, 10_000)):
                points = position.play_out(first, 60, Manner(True, horizon, with_bonus=False))
                means.append(points.mean() / (len(game.table.seats) - 1))
    assert np.std(np.subtract(foreseen, played)) < 0.7 * np.std(played)


@numba.njit
def describe(states, moves, keys):
    for index in range(len(moves)):
        for row, key in enumerate(games.features(states[0], games.situation(states[0]), moves[index])):
            keys[index, row] = key
