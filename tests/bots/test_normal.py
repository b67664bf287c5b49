import pytest

from tests.bots.tables import move, set_up, tienlen, vandtia

LONG_HAND = "3C 5C 7C 8C 10C QC KC"


def test_it_keeps_a_straight_together():
    game = tienlen(f"4H {LONG_HAND}", "5S 6S 7S 8S JH").then("4H")
    assert game.choice("normal") == move("JH")


def test_it_saves_a_two_while_the_round_is_young():
    game = tienlen(f"KH {LONG_HAND}", "3S 5S 7S 9S JS 2H").then("KH")
    assert game.choice("normal") == move("pass")


def test_it_spends_a_two_on_a_seat_that_is_about_to_go_out():
    game = tienlen("KH 4C", "3S 5S 7S 9S JS 2H").then("KH")
    assert game.choice("normal") == move("2H")


def test_it_saves_a_bomb_for_a_two():
    hand = "4S 4C 4D 4H 6S 9S JS KS"
    assert tienlen(hand, LONG_HAND).choice("normal") == move("6S")
    assert tienlen(f"2H {LONG_HAND}", hand).then("2H").choice("normal") == move("4S 4C 4D 4H")


def test_it_leads_no_single_to_a_seat_with_one_card():
    assert tienlen("4S 9S 9H KS", "QH").choice("normal") == move("9S 9H")


def test_it_swaps_its_best_cards_onto_the_table():
    game = vandtia("10S AS 4S", "5H", face_up=["3C KC 6C", "9H"])
    while (choice := game.choice("normal"))["type"] == "swap":
        game = game.make(choice)
    assert sorted(game.view["seats"][0]["face_up"]) == [["10S"], ["AS"], ["KC"]]


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("4S 6S", {"type": "stack", "card": "4S", "seat": 1, "position": 0}), ("10S 6S", {"type": "ready"})],
)
def test_it_stacks_a_poor_card_on_a_rival_but_never_a_good_one(hand, expected):
    game = vandtia(hand, "5H", face_up=["KC", "4H 10H"]).then("ready", "ready")
    assert game.choice("normal") == expected


def test_it_keeps_special_cards_while_an_ordinary_one_fits():
    assert set_up(vandtia("3S KS", "2S 10S AS")).then("3S").choice("normal") == move("AS")
