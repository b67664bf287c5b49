"""Vändtia from the opening to the end."""

import pytest

from cardshed.domain.cards import names
from tests.domain.dsl import Game, vandtia

RIVAL = "QH QD 3H"


def test_a_play_is_equal_to_or_higher_than_the_top_of_the_pile_whatever_its_suit():
    game = vandtia(["8H 9S AS", RIVAL], pile="4S 9H")
    assert (game.moves, game.refusal("8H")) == (["9S", "AS"], "too_low")


def test_anything_goes_on_an_empty_pile():
    assert vandtia(["2S 3S 10S AS", RIVAL]).moves == ["2S", "3S", "10S", "AS"]


def test_one_or_more_cards_of_a_rank_may_be_played_in_any_suits():
    game = vandtia(["9S 9C 9H", RIVAL])
    assert game.moves == ["9S", "9S 9C", "9S 9C 9H"]
    assert game.play("9H 9C").hand(0) == "9S"


def test_mixed_ranks_are_no_play():
    assert vandtia(["9S JS", RIVAL]).refusal("9S JS") == "mixed_ranks"


def test_an_empty_play_is_refused():
    assert vandtia(["9S JS", RIVAL]).refusal("") == "no_cards"


def test_a_card_named_twice_is_not_duplicated():
    assert vandtia(["9S 9C", RIVAL]).refusal("9S 9S") == "duplicate_card"


def test_with_two_decks_a_card_held_twice_can_be_played_once_or_twice():
    hands = ["9S 9S 4S", "5S", "5C", "5D", "5H", "6S"]
    assert vandtia(hands).play("9S").hand(0) == "4S 9S"
    assert vandtia(hands).play("9S 9S").hand(0) == "4S"


def test_turns_go_by_rising_seat_number_and_round_the_table():
    game = vandtia(["6S KS", "4S KC", "5S KD"], turn=1)
    assert [game.play(card).turn for card in ("4S", "5S", "6S")] == [[2], [0], [1]]


def test_a_two_goes_on_anything_anything_goes_on_it_and_the_turn_passes():
    game = vandtia(["2S 5S", RIVAL], pile="AS").play("2S")
    assert (game.turn, game.pile) == ([1], "AS 2S")
    assert game.accepts("3H")


def test_a_ten_goes_on_anything_and_burns_the_pile_with_itself():
    game = vandtia(["10S 5S", RIVAL], pile="KS AS").play("10S")
    assert (game.pile, game.view()["table"]["burned"]) == ("", 3)


def test_after_a_burn_and_the_refill_the_same_player_plays_and_no_ten_is_left_to_beat():
    game = vandtia(["10S 5S 6S", RIVAL], pile="AS", stock="3S").play("10S")
    assert (game.turn, game.moves) == ([0], ["3S", "5S", "6S"])


@pytest.mark.parametrize(
    ("pile", "play"), [("4S", "9S 9C 9D 9H"), ("4S 9S 9C", "9D 9H"), ("2S 2C 2D", "2H"), ("7S 7C 7D", "7H")]
)
def test_four_of_a_rank_in_a_row_burn_whoever_laid_them(pile, play):
    game = vandtia([f"{play} 5S", RIVAL], pile=pile).play(play)
    assert (game.pile, game.turn) == ("", [0])


def test_more_than_four_in_a_row_burn_too():
    assert vandtia(["9S 9C 4S", "5S", "5C", "5D", "5H", "6S"], pile="9S 9D 9H").play("9S 9C").pile == ""


def test_four_of_a_rank_with_a_card_between_them_do_not_burn():
    assert vandtia(["9D 9H 5S", RIVAL], pile="9S 9C 2S").play("9D 9H").turn == [1]


def test_you_draw_from_the_front_of_the_stock_until_you_hold_three():
    assert vandtia(["4S 4C 9S", RIVAL], stock="JS KS AS").play("4S 4C").hand(0) == "9S JS KS"


def test_you_draw_what_is_left_of_a_short_stock():
    assert vandtia(["4S 4C 4D", RIVAL], stock="JS").play("4S 4C 4D").hand(0) == "JS"


def test_you_draw_nothing_while_holding_three():
    assert vandtia(["4S 5S 6S 7S", RIVAL], stock="JS").play("4S").hand(0) == "5S 6S 7S"


def test_with_deal_size_four_you_refill_to_four():
    assert vandtia(["4S 5S 6S 7S", RIVAL], stock="JS KS", deal_size=4).play("4S").hand(0) == "5S 6S 7S JS"


def test_a_player_who_cannot_play_chooses_between_a_chance_and_the_pile():
    assert vandtia(["4S", RIVAL], pile="KS", stock="5S").moves == ["chance", "pick_up"]


def test_there_is_no_chance_without_a_stock():
    assert vandtia(["4S", RIVAL], pile="KS").refusal("chance") == "stock_empty"


def test_a_player_who_can_play_must():
    game = vandtia(["4S 2S", RIVAL], pile="KS", stock="5S")
    assert game.refusal("chance") == game.refusal("pick_up") == "must_play"


def test_after_a_pick_up_the_next_player_leads():
    game = vandtia(["4S", RIVAL], pile="9S KS").play("pick_up")
    assert (game.hand(0), game.pile, game.turn) == ("4S 9S KS", "", [1])


def test_a_chance_that_fits_is_played_for_all_to_see_and_the_turn_passes():
    game = vandtia(["4S 5S 6S", RIVAL], pile="KS", stock="AS 3S").play("chance")
    assert (game.hand(0), game.pile, game.turn) == ("4S 5S 6S", "KS AS", [1])
    assert game.last_events()[0].items() >= {"type": "chanced", "card": "AS", "fits": True}.items()


def test_a_chance_that_fails_is_taken_with_the_pile():
    game = vandtia(["4S 5S 6S", RIVAL], pile="KS", stock="3S AS").play("chance")
    assert (game.hand(0), game.pile, game.turn) == ("3S 4S 5S 6S KS", "", [1])


@pytest.mark.parametrize("card", ["10S", "KH"])
def test_a_chance_that_burns_keeps_the_turn(card):
    game = vandtia(["4S 5S 6S", RIVAL], pile="KS KC KD", stock=card).play("chance")
    assert (game.pile, game.turn) == ("", [0])


def test_one_play_never_mixes_hand_and_table_cards():
    game = vandtia(["9S", RIVAL], face_up=["9C", ""])
    assert game.refusal("9S 9C") == game.refusal("9C") == "hand_first"


def test_face_up_cards_of_one_rank_are_played_from_any_of_your_piles():
    game = vandtia(["", RIVAL], face_up=["9S KS 9C", ""]).play("9S 9C")
    assert (game.pile, game.seat(0)["face_up"]) == ("9S 9C", [[], ["KS"], []])


def test_if_no_face_up_card_fits_you_pick_up_and_they_stay():
    game = vandtia(["", RIVAL], face_up=["4S 5S", ""], pile="KS")
    assert game.moves == ["pick_up"]
    assert (game.play("pick_up").hand(0), game.seat(0)["face_up"]) == ("KS", [["4S"], ["5S"], []])


def test_whoever_has_picked_up_plays_out_the_hand_before_the_table():
    game = vandtia(["", RIVAL], face_up=["4S", ""], pile="KS").play("pick_up", "3H")
    assert (game.moves, game.refusal("4S")) == (["KS"], "hand_first")


def test_no_card_is_flipped_while_any_lies_face_up():
    assert vandtia(["", RIVAL], face_up=["4S", ""], face_down=["5S 6S", ""]).refusal("flip 1") == (
        "cannot_flip_yet"
    )


def test_with_only_face_down_cards_there_is_no_move_but_a_flip():
    game = vandtia(["", RIVAL], face_down=["5S 6S", ""], pile="KS", voluntary_pick_up=True)
    assert game.moves == ["flip 0", "flip 1"]
    assert game.refusal("pick_up") == game.refusal("5S") == "must_flip"


def test_a_flip_that_fits_is_played_for_all_to_see():
    game = vandtia(["", RIVAL], face_down=["5S AS", ""], pile="KS").play("flip 1")
    assert (game.pile, game.turn, game.seat(0)["face_down"]) == ("KS AS", [1], [True, False, False])
    assert game.last_events()[0]["card"] == "AS"


def test_a_failed_flip_is_taken_with_the_pile_and_cannot_be_retried():
    game = vandtia(["", RIVAL], face_down=["5S AS", ""], pile="KS").play("flip 0")
    assert (game.hand(0), game.refusal("flip 1", seat=0)) == ("5S KS", "not_your_turn")


def test_a_position_is_flipped_only_once():
    game = vandtia(["", RIVAL], face_down=["10S AS", ""]).play("flip 0")
    assert game.refusal("flip 0") == game.refusal("flip 3") == "no_such_pile"


def test_the_turn_advances_once_when_a_player_goes_out_and_skips_them_from_then_on():
    game = vandtia(["4S", "5S KS", "6S KC"]).play("4S")
    assert (game.turn, game.column("place")) == ([1], [1, None, None])
    assert game.play("5S", "6S").turn == [1]


def test_after_going_out_with_a_burn_the_next_player_leads():
    game = vandtia(["10S", "5S", "6S"], pile="AS").play("10S")
    assert (game.turn, game.moves) == ([1], ["5S"])


def test_an_empty_hand_is_not_out_while_table_cards_remain():
    assert vandtia(["4S", RIVAL], face_down=["5S", ""]).play("4S").column("place") == [None, None]


def test_play_goes_on_until_one_is_left_and_points_are_the_players_minus_the_place():
    game = vandtia(["6S", "3S 3C", "4S", "5S"], turn=2).play("4S", "5S", "6S")
    assert (game.column("place"), game.column("score")) == ([3, 4, 1, 2], [1, 0, 3, 2])


def test_no_move_is_accepted_after_the_end():
    assert vandtia(["4S", "5S"]).play("4S").refusal("5S", seat=1) == "game_not_playing"


@pytest.mark.parametrize("card", ["2S", "10S", "AS"])
def test_with_no_special_finish_your_last_card_is_no_two_ten_or_ace(card):
    assert vandtia([card, RIVAL]).accepts(card)
    game = vandtia([card, RIVAL], no_special_finish=True)
    assert (game.refusal(card), game.moves) == ("special_finish", ["pick_up"])


def test_with_no_special_finish_one_of_two_last_aces_is_fine():
    game = vandtia(["AS AH", RIVAL], no_special_finish=True)
    assert (game.moves, game.refusal("AS AH")) == (["AS"], "special_finish")


@pytest.mark.parametrize("more", [{"stock": "4S"}, {"face_up": ["4S", ""]}, {"face_down": ["4S", ""]}])
def test_with_no_special_finish_only_the_very_last_cards_count(more):
    assert vandtia(["AS", RIVAL], no_special_finish=True, **more).accepts("AS")


def test_with_no_special_finish_such_a_last_flip_fails():
    game = vandtia(["", RIVAL], face_down=["10S", ""], pile="4S", no_special_finish=True).play("flip 0")
    assert (game.hand(0), game.turn) == ("4S 10S", [1])


def test_anything_goes_on_invisible_sevens_alone():
    assert vandtia(["3S 4S", RIVAL], pile="7S 7C", invisible_seven=True).accepts("3S")


@pytest.mark.parametrize(
    ("pile", "play"),
    [("KS KC 7S", "KD KH"), ("KS 7S 7C 7D", "7H"), ("KS 7S 7C 7D KC 7S 7C 7D KD 7H 7H", "KH")],
)
def test_four_of_a_rank_burn_through_invisible_sevens_and_so_do_four_sevens_in_a_row(pile, play):
    assert vandtia([f"{play} 4S", RIVAL], pile=pile, invisible_seven=True).play(play).pile == ""


def test_four_invisible_sevens_with_a_card_between_them_do_not_burn():
    assert vandtia(["7D 7H 4S", RIVAL], pile="7S 7C KS", invisible_seven=True).play("7D 7H").turn == [1]


@pytest.mark.parametrize("move", ["chance", "pick_up"])
def test_a_voluntary_chance_or_pick_up_is_allowed_on_any_pile_but_an_empty_one(move):
    position = {"hands": ["KS", RIVAL], "stock": "5S", f"voluntary_{move}": True}
    assert vandtia(pile="4S", **position).moves == ["KS", move]
    assert vandtia(**position).refusal(move) == "must_play"


def test_neither_the_stock_nor_your_own_face_down_cards_reach_you():
    game = Game("vandtia", 2)
    secret = game.seat(0)["face_down_cards"] + game.seat(1)["face_down_cards"] + game.seat(1)["hand"]
    secret += names(game.table.round.stock)
    seen = repr([game.view("north"), game.last_events("north")])
    assert [card for card in secret if f"'{card}'" in seen] == []


def test_naming_your_own_face_down_card_is_refused_like_naming_a_strangers():
    mine = vandtia(["4S", RIVAL], face_down=["9S", "8S"])
    theirs = vandtia(["4S", RIVAL], face_down=["8S", "9S"])
    assert vars(mine.refused(mine.act("9S"))) == vars(theirs.refused(theirs.act("9S")))
