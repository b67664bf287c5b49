"""How the levels play Vändtia's house rules."""

import pytest

from cardshed.workers.bots import search
from tests.bots.tables import move, set_up, vandtia

SEARCHING = pytest.mark.parametrize("level", ["hard", "expert"])


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    search.prepare()


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_with_no_special_finish_a_bot_keeps_a_card_that_it_may_go_out_on(level):
    game = set_up(vandtia("3S 4S 5S", "9S 10S", no_special_finish=True)).then("3S")
    assert game.choice(level) == move("10S")


@SEARCHING
def test_a_bot_skips_a_rival_who_would_go_out(level):
    game = set_up(vandtia("3S KS", "4S 8S 10S", eight_skips=True)).then("3S")
    assert game.choice(level) == move("8S")


@SEARCHING
def test_a_bot_lays_a_two_first_if_it_then_plays_again_and_goes_out(level):
    game = set_up(vandtia("3S KS", "2S 4S", two_plays_again=True)).then("3S")
    assert game.choice(level) == move("2S")


@SEARCHING
def test_a_bot_calls_for_seven_or_lower_from_a_rival_whose_last_card_is_high(level):
    game = vandtia("3S", "4S 7S", face_up=["KS", ""], seven_or_lower=True)
    assert set_up(game).then("3S").choice(level) == move("7S")


@pytest.mark.parametrize(("pile", "expected"), [("3S", "9S 9C"), ("KS", "3C")])
def test_greedy_takes_an_invisible_card_for_a_special_one(pile, expected):
    game = vandtia(f"4S {pile} AS", "5S 3H 3C 9S 9C", invisible_three=True)
    assert set_up(game).then("4S", "5S", pile).choice("greedy") == move(expected)
