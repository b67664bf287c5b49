"""The options of Tiến Lên that need another: four pairs after a pass, and more instant wins."""

import pytest

from cardshed.domain.refusals import Invalid
from cardshed.domain.tienlen import TIENLEN
from tests.domain.dsl import Game, cards, tienlen
from tests.domain.test_tienlen_house_rules import FOUR_PAIRS, QUAD, THREE_PAIRS, event, paid

NEEDS = [("four_pairs_after_pass", "pass_locks_out"), ("more_instant_wins", "instant_wins")]
NO_PAIRS = "7S 8S 9S 10S JS QS KS AS"
HIGHER_PAIRS = "8D 8H 9D 9H 10D 10H JD JH"


@pytest.mark.parametrize(("option", "needed"), NEEDS)
class TestAnOptionThatNeedsAnother:
    def test_is_off_by_default_and_in_games_stored_without_it(self, option, needed):
        assert TIENLEN.new_rules({needed: True})[option] is False
        assert TIENLEN.played_under({needed: True})[option] is False

    @pytest.mark.parametrize("style", TIENLEN.styles)
    def test_is_in_each_style_and_goes_off_with_what_it_needs(self, option, needed, style):
        whole = TIENLEN.new_rules({}, style)
        assert whole[option] is True
        assert TIENLEN.new_rules({needed: False}, style) == whole | {needed: False, option: False}
        assert TIENLEN.new_rules({option: False}, style) == whole | {option: False}

    def test_is_refused_when_asked_for_without_it(self, option, needed):
        for chosen, style in (({option: True}, None), ({option: True, needed: False}, "southern")):
            with pytest.raises(Invalid) as refused:
                TIENLEN.new_rules(chosen, style)
            assert refused.value.errors["rules"][0].params == {"option": option, "needed": needed}


# Four pairs after a pass


def table(*hands, **rules):
    return tienlen(hands, 0, **{"pass_locks_out": True, "four_pairs_after_pass": True} | rules)


def after_a_two(hand, **rules):
    """Seat 1 holds `hand`, and has passed. Seat 2 has then played a 2, and seat 0 has passed on it."""
    return table("3H 4H", hand, "2S 5H", **rules).play("3H", "pass", "2S", "pass")


@pytest.mark.parametrize(
    ("lead", "answer", "is_asked"),
    [
        pytest.param("3H", "2S", True, id="a single 2"),
        pytest.param("3D 3H", "2S 2H", True, id="a pair of 2s"),
        pytest.param(THREE_PAIRS, QUAD, True, id="a quad"),
        pytest.param(THREE_PAIRS, "4D 4H 5D 5H 6D 6H", True, id="a run of pairs"),
        pytest.param("3H", "AH", False, id="but not an ace"),
        pytest.param("3C 3D 3H", "2S 2C 2H", False, id="nor three 2s"),
        pytest.param("3H 4H 5H", "QH KH AH", False, id="nor a straight"),
    ],
)
def test_a_seat_locked_out_by_an_earlier_play_is_asked_about(lead, answer, is_asked):
    game = table(f"{lead} JD", NO_PAIRS, f"{answer} JH").play(lead, "pass", answer, "pass")
    assert game.turn == ([1] if is_asked else [2])


def test_without_the_option_a_locked_out_seat_is_not_asked():
    assert after_a_two(FOUR_PAIRS, four_pairs_after_pass=False).turn == [2]


def test_it_is_asked_only_if_it_holds_at_least_eight_cards():
    assert (after_a_two(NO_PAIRS).turn, after_a_two(NO_PAIRS[3:]).turn) == ([1], [2])


def test_which_cards_they_are_makes_no_difference_to_what_anyone_else_is_shown():
    def shown(hand):
        game = after_a_two(hand)
        asked = [(game.view(who), game.last_events(who)) for who in (None, "north", "south")]
        return asked, game.play("pass").last_events()

    assert shown(FOUR_PAIRS) == shown(NO_PAIRS)


def test_it_is_asked_in_its_usual_place():
    game = table("3H 2S 4H", NO_PAIRS, "5H 6H", "5D 6D").play("3H", "pass", "5H", "6D", "2S")
    assert [game.turn, game.play("pass").turn, game.play("pass").turn] == [[1], [2], [3]]


def test_it_is_asked_once_for_each_such_play():
    game = table("3H 2H 4H", NO_PAIRS, "2S 5H").play("3H", "pass", "2S", "2H")
    assert [game.turn, game.play("pass").turn] == [[1], [2]]
    assert game.play("pass").happened == ["passed", "trick_won", "turn_began"]


def test_it_is_asked_again_about_the_next_such_play():
    game = table("3H 2S 4H", NO_PAIRS, "5H 2H 6H").play("3H", "pass", "5H", "2S", "pass", "2H", "pass")
    assert game.turn == [1]


def test_a_seat_that_passed_on_the_play_itself_is_not_asked_again():
    assert "trick_won" in table("2S 4H", FOUR_PAIRS, "5H").play("2S", "pass", "pass").happened


def test_it_is_asked_about_a_play_that_took_its_player_out():
    game = table("3H 4H", FOUR_PAIRS, "2S").play("3H", "pass", "2S", "pass")
    assert (game.turn, game.play("pass").turn) == ([1], [0])


def test_a_frozen_seat_is_not_asked():
    game = table("3H 4H", FOUR_PAIRS, "5D 2S", "6H 7H", penalties=True)
    assert "trick_won" in game.play("3H", "pass", "5D", "6H", "pass", "2S", "pass").happened


def test_it_may_pass_or_play_a_run_of_four_or_more_pairs():
    game = after_a_two(f"{QUAD} {FOUR_PAIRS} 2H")
    assert game.moves == ["6S 6C 7S 7C 8S 8C 9S 9C", FOUR_PAIRS, f"6S 6C {FOUR_PAIRS}", "pass"]
    assert all(map(game.accepts, [*game.moves, "6D 6H 7S 7C 8S 8C 9S 9C"]))
    assert "2H" not in game.view("east")["playable"]


def test_without_such_a_run_it_can_only_pass():
    game = after_a_two(f"{QUAD} 7S 7C 8S 8C 2H")
    assert (game.moves, game.view("east")["playable"]) == (["pass"], [])


@pytest.mark.parametrize("play", ["2H", QUAD, "7S 7C 8S 8C 9S 9C", "7S 8S 9S 10S", "7S", "7S 9C"])
def test_anything_else_is_refused_with_locked_out(play):
    assert after_a_two(f"{QUAD} {FOUR_PAIRS} 2H").refusal(play) == "locked_out"


def test_the_run_must_beat_the_play():
    game = table(f"{THREE_PAIRS} 3H", FOUR_PAIRS, f"{HIGHER_PAIRS} 4H")
    game.play(THREE_PAIRS, "pass", HIGHER_PAIRS, "pass")
    assert (game.moves, game.refusal(FOUR_PAIRS)) == (["pass"], "locked_out")


def test_it_stays_in_passed_until_it_chops_and_is_then_back_in_the_trick():
    five_pairs = "3S 3C 4S 4C 5S 5C 6S 6C 7D 7H"
    game = table("3H 4H", f"{FOUR_PAIRS} {five_pairs} AS", f"2S {HIGHER_PAIRS} 5H")
    assert game.play("3H", "pass", "2S", "pass").view()["table"]["passed"] == [0, 1]
    assert event(game.play(FOUR_PAIRS), "played")["passed"] == game.view()["table"]["passed"] == [0]
    assert game.play(HIGHER_PAIRS).refusal("AS") == "wrong_kind"
    assert game.accepts(five_pairs)


def test_once_back_in_the_trick_it_is_asked_however_few_cards_it_holds():
    game = table("3H 4H", f"{FOUR_PAIRS} AS", f"2S {HIGHER_PAIRS} 5H")
    assert game.play("3H", "pass", "2S", "pass", FOUR_PAIRS, HIGHER_PAIRS).turn == [1]


def test_payments_are_as_for_any_chop_and_the_chopper_leads():
    game = after_a_two(f"{FOUR_PAIRS} AS", penalties=True).play(FOUR_PAIRS, "pass")
    assert (paid(game), game.turn) == ([(2, 1, 1, "chop")], [1])


# More instant wins

RED = "3D 4D 5D 7D 8D 9D JD QD KD 2D 4H 8H QH"
BLACK = "3S 4S 5S 7S 8S 9S JS QS KS 2S 4C 8C QC"
FOUR_THREES = "3S 3C 3D 3H 5C 6C 7C 9C 10C JC KC AC 2H"
SIX_PAIRS = "4S 4C 5S 5C 7S 7C 8S 8C 10S 10H JS JH QS"


def dealt(*hands, turn=None, **rules):
    return tienlen(hands, turn, **{"instant_wins": True, "more_instant_wins": True} | rules)


@pytest.mark.parametrize(
    ("hand", "kind"), [(RED, "one_colour"), (BLACK, "one_colour"), (FOUR_THREES, "four_threes")]
)
def test_only_with_more_instant_wins_does_this_hand_win_at_once(hand, kind):
    assert event(dealt("AH", hand), "won_at_once")["kind"] == kind
    assert dealt("AH", hand, more_instant_wins=False).status == "playing"


@pytest.mark.parametrize(
    "hand",
    [
        pytest.param(RED.replace("QH", "QS"), id="twelve red cards and a black"),
        pytest.param(BLACK.replace("QC", "QD"), id="twelve black cards and a red"),
        pytest.param(RED[3:], id="twelve red cards alone"),
        pytest.param(FOUR_THREES.replace("3H", "4H"), id="three 3s"),
        pytest.param(f"{FOUR_THREES} 4H", id="four 3s among 14 cards"),
    ],
)
def test_these_do_not_win_at_once(hand):
    assert dealt("AH", hand).status == "playing"


def test_four_threes_win_only_in_a_round_that_the_lowest_card_would_open():
    assert dealt("AH", FOUR_THREES, turn=1).status == "playing"
    assert dealt("AH", RED, turn=1).status == "finished"


def test_after_four_threes_the_lowest_card_opens_the_next_round():
    rules, deal = TIENLEN.styles["southern"], {"hands": (cards("AH"), cards(FOUR_THREES))}
    game = Game("tienlen", 2, rules=rules, deal=deal, rounds=2).all_ready()
    assert event(game, "round_began")["opener"] is None


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        pytest.param(SIX_PAIRS, RED, id="six pairs beat one colour"),
        pytest.param(RED.replace("3D", "6D"), FOUR_THREES, id="one colour beats four 3s"),
        pytest.param(RED, BLACK, id="within one colour the highest card wins"),
    ],
)
def test_between_instant_wins(higher, lower):
    assert dealt(higher, lower).column("place") == [1, 2]
    assert dealt(lower, higher).column("place") == [2, 1]
