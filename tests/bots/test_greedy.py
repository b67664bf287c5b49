"""`greedy` is the yardstick, so each sentence of its definition is held in place."""

from tests.bots.tables import move, set_up, tienlen, vandtia


def test_it_leads_the_longest_play_that_holds_its_lowest_card():
    game = tienlen("3S 3H 4D 5C 9S 10S JS QS KS", "AS")
    assert game.choice("greedy") == move("3S 4D 5C")


def test_it_leads_the_lower_top_card_among_plays_of_one_length():
    assert tienlen("3S 3C 3H 4D 5C", "AS").choice("greedy") == move("3S 3C 3H")


def test_it_fills_a_play_with_its_lowest_suits():
    assert tienlen("3H 4C 4H 5D 5H", "AS").choice("greedy") == move("3H 4C 5D")


def test_it_follows_with_the_weakest_play_even_if_that_breaks_a_combination():
    game = tienlen("7C KS", "7S 7D 7H 9S").then("7C")
    assert game.choice("greedy") == move("7D")


def test_it_follows_a_two_with_a_higher_two_before_a_bomb():
    game = tienlen("2S KS", "4S 4C 4D 4H 2H").then("2S")
    assert game.choice("greedy") == move("2H")


def test_it_bombs_with_the_bomb_that_has_the_lowest_top_card():
    game = tienlen("2H KS", "4S 4C 4D 4H 7S 7C 8S 8C 9S 9C").then("2H")
    assert game.choice("greedy") == move("4S 4C 4D 4H")


def test_it_passes_only_when_it_must():
    assert tienlen("AH KS", "3S 2H").then("AH").choice("greedy") == move("2H")
    assert tienlen("AH KS", "3S AD").then("AH").choice("greedy") == move("pass")


def test_it_swaps_and_stacks_nothing():
    game = vandtia("10S 2S 3C", "4S", face_up=["3S 4C 5C", "6S"])
    assert game.choice("greedy") == move("ready")
    assert game.then("ready", "ready").choice("greedy") == move("ready")


def test_it_plays_all_of_its_lowest_ordinary_rank_that_fits():
    game = set_up(vandtia("3S 8S KH", "3H 4S 9S 9H JS 2S")).then("3S", "3H", "8S")
    assert game.choice("greedy") == move("9S 9H")


def test_it_plays_one_card_of_its_lowest_special_rank_when_nothing_ordinary_fits():
    game = set_up(vandtia("3S KS KH", "3H 4S 10S 2S 2H")).then("3S", "3H", "KS")
    assert game.choice("greedy") == move("2S")


def test_it_saves_an_invisible_seven_as_a_special_card():
    game = set_up(vandtia("3S KS", "7S QS", invisible_seven=True)).then("3S")
    assert game.choice("greedy") == move("QS")


def test_it_plays_as_many_last_aces_as_it_legally_can():
    game = set_up(vandtia("3S KS", "AS AC AH", no_special_finish=True)).then("3S")
    assert game.choice("greedy") == move("AS AC")


def test_it_takes_a_chance_before_it_picks_up():
    game = set_up(vandtia("3S KS KH", "3H 4S 5S", stock="4C 4D 4H 5C")).then("3S", "3H", "KS")
    assert game.choice("greedy") == move("chance")


def test_it_plays_although_it_may_take_a_chance_or_pick_up():
    game = vandtia("3S KS KH", "AS 2S 10S", stock="4C 4D", voluntary_chance=True, voluntary_pick_up=True)
    assert set_up(game).then("3S").choice("greedy") == move("AS")


def test_it_flips_the_lowest_position():
    game = set_up(vandtia("3S", "4S 5S", face_down=["6S 7S 8S", ""])).then("3S", "4S")
    assert game.choice("greedy") == {"type": "flip", "position": 0}
