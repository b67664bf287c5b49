import numpy as np
import pytest

from cardshed.workers.bots import search
from cardshed.workers.bots.analysis import judge, rank_moves
from cardshed.workers.bots.search import appraisal
from cardshed.workers.bots.search.position import WORK_PER_SECOND, Position
from tests.bots.tables import TABLE_SEEDS, any_table, move, new_game, positions, set_up, tienlen, vandtia


def verdict(game, played, seed=1):
    return judge(game.view, game.events, played, seed=seed)


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
@pytest.mark.parametrize("seed", TABLE_SEEDS)
def test_a_hint_ranks_every_listed_move_within_the_points_on_offer(name, seed):
    for game in list(positions(any_table(name, seed), seed))[:200:17]:
        hint = rank_moves(game.view, game.events, seed=seed, playouts=40)
        points = [row["expected_points"] for row in hint]
        assert sorted(str(row["move"]) for row in hint) == sorted(map(str, game.view["moves"]))
        assert points == sorted(points, reverse=True)
        if not Position(game.view, game.events, seed).states[0]["has_payments"]:
            assert 0 <= points[-1] <= points[0] < len(game.table.seats)


def test_a_hint_spends_about_its_budget_however_many_moves_its_guesses_must_explain(monkeypatch):
    made = []
    monkeypatch.setattr(appraisal, "Position", lambda *call: made.append(Position(*call)) or made[-1])
    for game in list(positions(new_game("tienlen", 4, {}), 0))[:45:9]:
        appraisal.Appraisal(game.view, game.events, game.view["moves"], seed=1).explore(0.05)
    assert all(0.7 < position.work / (0.05 * WORK_PER_SECOND) < 1.4 for position in made)


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_a_seed_repeats_a_hint_and_another_seed_does_not(name):
    game = new_game(name, 4, {})
    first, again, other = (rank_moves(game.view, game.events, seed=seed, playouts=200) for seed in (1, 1, 2))
    assert first == again != other


def test_a_hint_values_a_sure_win_at_the_points_of_first_place():
    game = tienlen("9S 9H", "3S", "4S")
    best, *others = rank_moves(game.view, game.events, seed=1, playouts=400)
    assert best == {"move": move("9S 9H"), "expected_points": 2}
    assert all(row["expected_points"] < 1.8 for row in others)


def test_a_hint_counts_the_payments():
    game = tienlen("9S 9H", "3S 5S", "4S", scoring="cards_left")
    assert rank_moves(game.view, game.events, seed=1, playouts=400)[0]["expected_points"] == 3


def test_a_lost_round_is_valued_below_zero_and_keeping_a_red_two_in_it_is_a_mistake():
    game = tienlen("3S 4S AH", "5S 7C 9D 2H", penalties=True, scoring="cards_left").then("3S", "5S", "AH")
    result = verdict(game, move("pass"))
    assert (result["best"], result["mistake"]) == (move("2H"), True)
    assert result["played_points"] < -4.5


def test_throwing_away_a_sure_win_is_a_mistake():
    game = tienlen("3H 2H", "4S", "5S")
    result = verdict(game, move("3H"))
    assert (result["best"], result["best_points"], result["mistake"]) == (move("2H"), 2, True)
    assert result["loss"] == pytest.approx(2 - result["played_points"])
    assert verdict(game, move("3H")) == result


def test_the_best_move_loses_nothing():
    result = verdict(tienlen("3H 2H", "4S", "5S"), move("2H"))
    assert (result["best"], result["loss"], result["mistake"]) == (move("2H"), 0, False)


def test_a_choice_of_suits_that_is_not_listed_is_judged_as_played():
    game = tienlen("4S 5S 5H 6S 9C JD", "3S 3C 7D 8D KD")
    played = move("4S 5H 6S")
    assert played not in game.view["moves"]
    assert verdict(game, played)["played"] == played


def test_noise_between_moves_of_equal_worth_is_not_called_a_mistake(monkeypatch):
    chance = np.random.default_rng(0)

    def any_points(position, candidates, samples, manner):
        position.work += 5_000 * samples * len(candidates)
        return chance.integers(0, 4, (samples, len(candidates)))

    game = new_game("vandtia", 4, {})
    search.prepare()
    monkeypatch.setattr(Position, "play_out", any_points)
    results = [verdict(game, move("ready")) for _ in range(40)]
    assert sum(result["loss"] > 0.1 for result in results) >= 5
    assert not any(result["mistake"] for result in results)


def test_a_forced_move_a_flip_and_a_swap_are_not_judged():
    assert verdict(tienlen("AS 4S", "3S").then("AS"), move("pass")) is None
    flipping = set_up(vandtia("3S", "4S 5S", face_down=["6S 7S 8S", ""])).then("3S", "4S")
    assert verdict(flipping, {"type": "flip", "position": 1}) is None
    swapping = new_game("vandtia", 2, {})
    assert verdict(swapping, swapping.view["moves"][0]) is None


def test_leaving_the_worst_cards_on_the_table_is_judged_at_ready():
    game = vandtia(
        "10S 10H AS",
        "5H 6H 7H",
        "5D 6D 7D",
        face_up=["3C 4C 5C", "QH KH 9H", "QD KD 9D"],
        face_down=["8S 8C 8D", "JS JC JD", "6S 7S 9S"],
        stock="3S 3D 3H 4S 4D 4H 2S 2C 2D 2H QS QC KS KC AC AD AH 10C 10D",
    )
    result = verdict(game, move("ready"))
    assert result["best"]["type"] == "swap"
    assert result["loss"] > 0
