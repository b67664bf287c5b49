"""`BatchEnv` plays by the table's rules, and shows a seat what the API would."""

import numpy as np
import pytest

from cardshed import IllegalMove, bots
from cardshed.domain.vandtia.holding import size_of
from cardshed.env import BatchEnv, action_of, as_bot, decision, encoding
from tests.learning.rounds import any_settings, twin_of

GAMES = ["tienlen", "vandtia"]


def at_random(masks, chance):
    return (chance.random(masks.shape) * masks).argmax(axis=1)


def differences(encoded, first, second):
    return [name for name, part in encoded.layout.items() if (first[part] != second[part]).any()]


def play_beside_a_game(name, seed, most_events):
    env, chance = BatchEnv(name, 1, **any_settings(name, seed)), np.random.default_rng(seed)
    step = env.reset(seed)
    game = twin_of(env)
    while not game.over:
        seat = game.turn[0]
        view = game.view(seat)
        if view["version"] > most_events:  # each decision reads them all
            return
        observation, mask, moves = decision(view, game.events(seat))
        assert step.turn[0] == seat
        assert differences(env.encoding, observation, step.observations[0]) == []
        assert (mask == step.masks[0]).all()
        if view["table"].get("phase") != "swap":
            assert {action_of(view, move) for move in view["moves"]} == set(moves)
        assert env.greedy()[0] == action_of(view, bots.level("greedy")(view, []))
        # The environment lacks the swaps that take one back, which `normal` wants only after another's swap.
        if (
            mask[normals := action_of(view, bots.level("normal")(view, []))]
            or view["table"].get("phase") != "swap"
        ):
            assert env.normal()[0] == normals
        actions = at_random(step.masks, chance) if chance.random() < 0.3 or len(moves) > 5 else env.greedy()
        game.push(seat, moves[actions[0]])
        step = env.step(actions)
        assert step.done[0] == game.over
    assert (step.points[0].tolist(), step.places[0].tolist()) == (game.points, game.places)


@pytest.mark.parametrize(("name", "rounds"), [("tienlen", 12), ("vandtia", 4)])
def test_a_table_and_a_game_agree_on_every_observation_mask_and_result(name, rounds):
    for seed in range(rounds):
        play_beside_a_game(name, seed, 400)


@pytest.mark.long
@pytest.mark.timeout(900)
@pytest.mark.parametrize("name", GAMES)
def test_they_agree_over_many_sizes_and_options(name):
    for seed in range(100, 170):
        play_beside_a_game(name, seed, 1_500)


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_decides_every_round_and_each_table_has_its_own(name):
    def history(seed):
        env = BatchEnv(name, 8, seats=2, seed=seed)
        return np.stack(
            [env.reset().observations, *(env.step(env.greedy()).observations for _ in range(300))]
        )

    first = history(1)
    assert (first == history(1)).all()
    assert (first[0] != history(2)[0]).any()
    assert len(np.unique(first[0], axis=0)) == 8


def test_points_and_places_come_only_with_the_step_that_ends_a_round():
    env = BatchEnv("tienlen", 64, seed=0)
    env.reset()
    steps = [env.step(env.greedy()) for _ in range(100)]
    done, points, places = (
        np.concatenate([getattr(s, part) for s in steps]) for part in ("done", "points", "places")
    )
    assert done.sum() >= 64
    assert (np.sort(places[done]) == [1, 2, 3, 4]).all()
    assert (points[done] == 4 - places[done]).all()
    assert not points[~done].any()
    assert not places[~done].any()


def test_deals_are_even_and_the_lone_card_set_aside_is_never_the_three_of_spades():
    env = BatchEnv("tienlen", 20_000, seats=3, seed=0)
    env.reset()
    held = env.tables.states["hands"][:, :3, None] >> np.arange(52) & 1
    assert held[:, :, 0].sum(axis=1).all()
    assert np.abs(held.mean(axis=0) - 17 / 52).max() < 0.02


def test_vandtia_deals_every_rank_evenly_to_every_place():
    env = BatchEnv("vandtia", 20_000, seats=2, seed=0)
    env.reset()
    shares = (env.tables.states["deck"][:, :52, None] == np.arange(2, 15)).mean(axis=0)
    assert np.abs(shares - 1 / 13).max() < 0.01


def test_a_deal_that_wins_at_once_is_dealt_again():
    env = BatchEnv("tienlen", 400, style="southern", seed=0)
    env.reset()
    assert not any(twin_of(env, table).over for table in range(env.size))


def test_only_with_more_instant_wins_are_four_threes_dealt_again():
    def dealt_four_threes(more_instant_wins):
        env = BatchEnv(
            "tienlen", 1_000, style="southern", rules={"more_instant_wins": more_instant_wins}, seed=0
        )
        env.reset()
        return (env.tables.states["hands"] & 15 == 15).any()

    assert dealt_four_threes(False)
    assert not dealt_four_threes(True)


@pytest.mark.parametrize("wrong", [0, -1, 516, 2**40])
def test_an_action_outside_the_mask_names_its_table_and_changes_nothing(wrong):
    env = BatchEnv("tienlen", 3, seed=0)
    env.reset()
    before, actions = env.tables.states.tobytes(), env.greedy()
    actions[2] = wrong
    with pytest.raises(IllegalMove, match=f"action {wrong} is not in the mask of table 2"):
        env.step(actions)
    assert env.tables.states.tobytes() == before


def test_what_cannot_be_is_named():
    env = BatchEnv("Tiến Lên", 2)
    with pytest.raises(RuntimeError, match="reset"):
        env.step([1, 1])
    env.reset()
    for actions in ([1], [1.0, 1.0], None):
        with pytest.raises(ValueError, match="a whole number for each of the 2 tables"):
            env.step(actions)
    for settings, cause in [
        ({"game": "poker"}, "choose one of"),
        ({"seats": 5}, "2 to 4"),
        ({"size": 0}, "at least one"),
        ({"rules": {"jokers": True}}, "rules.jokers"),
    ]:
        with pytest.raises(ValueError, match=cause):
            BatchEnv(**{"game": "tienlen"} | settings)


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_becomes_a_bot_and_is_held_to_its_mask(name):
    env = BatchEnv(name, 1, seats=2, seed=0)
    env.reset()
    game = twin_of(env)
    view, events = game.view(game.turn[0]), game.events(game.turn[0])
    move = as_bot(lambda observation, mask: mask.argmax())(view, events)
    assert move in view["moves"]
    assert encoding(name).actions[action_of(view, move)]["type"] == move["type"]
    with pytest.raises(ValueError, match="its mask allows only"):
        as_bot(lambda observation, mask: mask.argmin())(view, events)


def trade_hidden_cards(state, seat):
    """Change all that a seat cannot see at a table of three, but not how many cards are where."""
    others = [other for other in range(3) if other != seat]
    if "hands" in state.dtype.names:
        first, second = (int(hand) for hand in state["hands"][others])
        state["hands"][others] ^= (first & -first | second & -second) if first and second else 0
        return
    state["deck"][:] = state["deck"][::-1] % 13 + 2
    for other in others:
        state["hand"][other] = state["known"][other] + (
            size_of(int(state["hand"][other] - state["known"][other])) << 8
        )


@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_no_seats_observation_whether_in_turn_or_not(name):
    env, chance = BatchEnv(name, 12, seats=3, seed=0), np.random.default_rng(0)
    step, tables, seats = env.reset(), env.tables, np.arange(12) % 3
    for _ in range(120):
        true, seen = tables.states.copy(), tables.observe(seats)
        for state, seat in zip(tables.states, seats, strict=True):
            trade_hidden_cards(state, seat)
        assert (tables.states != true).any()
        assert (tables.observe(seats) == seen).all()
        in_turn = step.turn == seats
        assert (tables.list_moves()[in_turn] == step.masks[in_turn]).all()
        tables.states[:] = true
        step = env.step(at_random(tables.list_moves(), chance))


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_the_network_beats_greedy_and_no_opponent_looks_at_hidden_cards(name):
    env, points = BatchEnv(name, 100, seats=3, seed=0), []
    step, tables = env.reset(), env.tables
    for number in range(1_000):
        actions = env.network()
        if number % 50 == 5:
            true, normals = tables.states.copy(), env.normal()
            for state in tables.states:
                trade_hidden_cards(state, int(state["turn"]))
            assert (env.network() == actions).all()
            assert (env.normal() == normals).all()
            tables.states[:] = true
        step = env.step(np.where(step.turn == 0, actions, env.greedy()))
        points.extend(step.points[step.done, 0])
    assert np.mean(points) > 1 + 4 * np.std(points) / len(points) ** 0.5


def test_a_seat_that_does_not_open_cannot_tell_the_opening_card():
    env = BatchEnv("tienlen", 50, seats=2, rules={"hand_size": 13}, seed=0)
    waiting = 1 - env.reset().turn
    assert (env.tables.observe(waiting)[:, env.encoding.layout["unseen"]].sum(axis=1) == 39).all()
