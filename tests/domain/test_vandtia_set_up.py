"""Vändtia from the deal to the opening."""

import pytest

from cardshed.domain.sight import ALL
from cardshed.domain.table.view import public_view
from tests.domain.dsl import Game, vandtia_deal


def opened(hands, **deal):
    return vandtia_deal(hands, **deal).all_ready().all_ready()


def stacking():
    return vandtia_deal(["4S KS 9S", "5S 6S 7S"], ["KD 8C", "4D JC"], stock="4H QH").all_ready()


@pytest.mark.parametrize("deal_size", [3, 4])
@pytest.mark.parametrize("seats", range(2, 9))
def test_each_player_gets_three_layers_and_a_second_deck_is_used_only_when_needed(seats, deal_size):
    view = public_view(Game("vandtia", seats, rules={"deal_size": deal_size}).table, ALL)
    for seat in view["seats"]:
        assert seat["cards"] == deal_size
        assert [len(pile) for pile in seat["face_up"]] == [1] * deal_size
        assert seat["face_down"] == [True] * deal_size
    decks = 2 if seats >= {3: 6, 4: 5}[deal_size] else 1
    assert view["table"]["stock"] == 52 * decks - 3 * deal_size * seats


def test_everyone_acts_at_once_and_a_phase_ends_when_all_are_ready():
    game = Game("vandtia", 3)
    assert game.turn == [0, 1, 2]
    game.play("ready", seat=2).play("ready", seat=0)
    assert (game.view()["table"]["phase"], game.turn) == ("swap", [1])
    assert (game.play("ready").view()["table"]["phase"], game.turn) == ("stack", [0, 1, 2])
    assert game.all_ready().view()["table"]["phase"] == "play"


def test_ready_is_final_for_its_phase():
    game = vandtia_deal(["4S", "5S"], ["KD", "QD"]).play("ready", seat=0)
    assert game.refusal("swap 4S 0", seat=0) == game.refusal("ready", seat=0) == "not_your_turn"


def test_a_player_with_nothing_to_stack_is_still_waited_for():
    game = stacking().play("ready", seat=0)
    assert (game.turn, game.moves) == ([1], ["ready"])


def test_a_swap_exchanges_a_hand_card_with_your_own_face_up_card_for_all_to_see():
    game = vandtia_deal(["4S AS", "5S"], ["KD 3C", "QD"]).play("swap AS 1")
    assert (game.hand(0), game.seat(0)["face_up"]) == ("3C 4S", [["KD"], ["AS"], []])
    assert game.last_events()[0].items() >= {"card": "AS", "taken": "3C"}.items()


def test_a_swap_needs_a_hand_card_and_a_face_up_card():
    game = vandtia_deal(["4S", "5S"], ["KD", "QD"])
    assert game.refusal("swap KD 0") == "card_not_held"
    assert game.refusal("swap 4S 1") == game.refusal("swap 4S 3") == "no_such_pile"


def test_each_seat_has_thirty_swaps():
    game = vandtia_deal(["4S", "5S"], ["KD", "QD"]).play(*["swap 4S 0", "swap KD 0"] * 15)
    assert (game.refusal("swap 4S 0"), game.moves) == ("too_many_swaps", ["ready"])
    assert game.accepts(game.act("swap 5S 0", seat=1))


def test_a_card_is_stacked_on_anyones_pile_of_its_rank_as_often_as_you_like():
    game = stacking().play("stack KS 0 0", "stack 4S 1 0", "stack 4H 1 0")
    assert [piles[0] for piles in game.column("face_up")] == [["KD", "KS"], ["4D", "4S", "4H"]]


def test_a_stacked_card_must_match_the_rank_of_a_pile_that_exists():
    assert stacking().refusal("stack 9S 1 1") == "rank_mismatch"
    assert stacking().refusal("stack 4S 2 0") == "no_such_pile"


def test_the_hand_is_refilled_after_each_stacked_card():
    assert stacking().play("stack KS 0 0").hand(0) == "4S 4H 9S"


def test_you_can_stack_on_a_player_who_is_ready():
    assert stacking().play("ready", seat=1).accepts("stack 4S 1 0")


def test_without_stacking_play_follows_the_swaps():
    assert vandtia_deal(["4S", "5S"], stacking=False).all_ready().view()["table"]["phase"] == "play"


def test_each_move_belongs_to_its_phase():
    assert vandtia_deal(["4S", "5S"], ["4D", "QD"]).refusal("stack 4S 0 0") == "wrong_phase"
    assert stacking().refusal("swap 4S 0") == stacking().refusal("4S") == "wrong_phase"
    assert stacking().all_ready().refusal("ready") == "wrong_phase"


def test_the_holder_of_the_lowest_hand_card_opens_with_it():
    game = opened(["5S KS", "4S 9S 2S"], face_up=["3S", "QS"])
    assert game.turn == [1]
    assert game.refusal("9S") == game.refusal("2S") == "must_open_with_lowest"


def test_others_of_its_rank_may_go_with_the_opening_card():
    assert opened(["3S 3D 9S", "KS"]).moves == ["3S", "3S 3D"]


def test_the_opening_rule_is_over_after_the_first_play():
    assert opened(["3S 5S 9S", "KS QS 3D"]).play("3S").accepts("KS")


def test_the_opening_follows_the_hands_as_swapped():
    game = vandtia_deal(["4S", "9S"], ["KD", "3D"]).play("swap 9S 0", seat=1)
    assert game.all_ready().all_ready().turn == [1]


def test_special_cards_open_only_if_no_hand_holds_another_kind_and_then_by_rank():
    assert opened(["2S 10S", "AS"]).moves == ["AS"]
    assert opened(["10S", "2S 10C"]).moves == ["2S"]


@pytest.mark.parametrize(("first_seat", "opener"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_a_tie_for_the_opening_goes_round_from_the_first_seat(first_seat, opener):
    assert opened(["3S", "9S", "3H", "9H"], first_seat=first_seat).turn == [opener]


def test_the_first_seat_opens_freely_if_no_one_has_a_hand_card():
    game = vandtia_deal(["4S", "9S"], ["4D 3D", "9D KD"], first_seat=1).all_ready()
    game.play("stack 4S 0 0", seat=0).play("stack 9S 1 0", seat=1).all_ready()
    assert game.turn == [1]
    assert game.accepts("KD")


def test_a_player_who_stacks_away_every_card_is_out():
    game = vandtia_deal(["4S", "9S"], ["", "4D"]).all_ready().play("stack 4S 1 0").all_ready()
    assert (game.status, game.column("place")) == ("finished", [1, 2])
