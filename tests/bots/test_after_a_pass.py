"""Bots, hints and reviews when a locked-out seat is asked about a 2."""

from statistics import fmean

import pytest

import cardshed
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import TIENLEN
from cardshed.env import decision, encoding
from cardshed.workers.bots import choose, search
from cardshed.workers.bots.analysis import judge, rank_moves
from cardshed.workers.bots.search.tienlen import sensible
from tests.bots.tables import cards, move, tienlen
from tests.bots.test_search import guesses

FOUR_PAIRS = "7S 7C 8S 8C 9S 9C 10S 10C"
NO_PAIRS = "4D 5D 7S 8S 9S JS QS KS"


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


def asked(hand, style="southern", **rules):
    """Seat 1 holds `hand`, and passed on 3♥. Seat 2 has played 2♥, and seat 0 has passed on that."""
    game = tienlen("3H 4H 6C JD", hand, "2H 5H 6D", **TIENLEN.new_rules(rules, style))
    return game.then("3H", "pass", "2H", "pass")


@pytest.mark.parametrize("style", TIENLEN.styles)
@pytest.mark.parametrize("level", ["greedy", "normal", "hard", "expert"])
def test_a_level_chops_after_a_pass_when_that_wins_the_round(level, style):
    assert asked(f"{FOUR_PAIRS} AS", style).choice(level, effort=0) == move(FOUR_PAIRS)


def test_the_search_considers_only_the_chop_after_a_pass():
    game = asked(f"{FOUR_PAIRS} 4D JS QS")
    assert sensible(game.view, game.events) == [move(FOUR_PAIRS)]


def test_a_hint_offers_the_chop_and_a_review_calls_passing_it_up_a_mistake():
    game = asked(f"{FOUR_PAIRS} 2S")
    hints = rank_moves(game.view, game.events, seed=1, playouts=200)
    assert [hint["move"] for hint in hints] == [move(FOUR_PAIRS), move("pass")]
    verdict = judge(game.view, game.events, move("pass"), seed=1)
    assert (verdict["best"], verdict["mistake"]) == (move(FOUR_PAIRS), True)


def test_a_review_does_not_blame_a_locked_out_seat_for_keeping_a_quad():
    game = asked("7S 7C 7D 7H 9S JS QS KS")
    assert judge(game.view, game.events, move("pass"), seed=1) is None


def test_a_pass_that_was_the_only_choice_changes_no_guess_at_the_hand():
    """With the same seed the guesses are the very same, unless one holds four pairs."""

    def twos_guessed(four_pairs_after_pass):
        rules = TIENLEN.new_rules({"four_pairs_after_pass": four_pairs_after_pass}, "southern")
        game = tienlen("3H 4H 6C JD", NO_PAIRS, "2S 5H 6D", **rules)
        game = game.then("3H", "pass", "2S", "pass", *["pass"] * four_pairs_after_pass)
        higher_twos = mask_of(cards("2C 2D 2H"))
        return fmean((int(state["hands"][1]) & higher_twos).bit_count() for state in guesses(game, 40))

    assert twos_guessed(True) == twos_guessed(False) > 0


def test_a_bot_plays_from_the_view_of_a_server_that_is_older_than_the_options():
    game = tienlen("3H 4H 6C", "5H 6D", pass_locks_out=True)
    old = game.view | {
        "rules": {option.name: game.view["rules"][option.name] for option in TIENLEN.options[:5]}
    }
    for level in ("normal", "hard"):
        assert choose(level, old, game.events, seed=1) == game.choice(level)


def test_a_sample_repeats_a_pass_and_a_chop_by_a_locked_out_seat():
    for answer in ("pass", FOUR_PAIRS):
        game = asked(f"{FOUR_PAIRS} AS").then(answer)
        sample = cardshed.Game.sample(game.view, game.events, seed=0)
        assert sample.view(game.seat)["table"] == game.view["table"]


def test_a_learner_sees_that_it_is_locked_out_and_may_only_pass_or_chop():
    game, layout = asked(f"{FOUR_PAIRS} 2S"), encoding("tienlen").layout
    observation, mask, moves = decision(game.view, game.events)
    assert observation[layout["turn"]][0] == observation[layout["passed"]][0] == 1
    assert [moves[action] for action in mask.nonzero()[0]] == [move("pass"), move(FOUR_PAIRS)]
