"""Rounds of Vändtia that go in circles."""

import pytest

from cardshed.domain.events import TurnBegan
from cardshed.domain.seating import NO_SEAT
from cardshed.domain.vandtia import VANDTIA
from cardshed.domain.vandtia.round import Position, evolve
from tests.domain.dsl import vandtia, vandtia_deal

RIVAL = "QH QD 3H"
FEWEST_CARDS = {"stalemate": "fewest_cards"}


def opened(hands, **more):
    return vandtia_deal(hands, stacking=False, voluntary_pick_up=True, **more).all_ready()


def circling(**rules):
    """Three seats that each hold a low card. With `go_round`, a position comes back every six turns."""
    return opened(["3S KS KD KH", "3C QS", "3D JS JC"], **rules)


def go_round(game, turns):
    for _ in range(turns):
        game.play("pick_up" if game.pile else game.moves[0])
    return game


def test_it_is_stalemate_when_a_position_comes_up_for_the_third_time_and_the_start_of_play_is_a_first():
    game = go_round(circling(), 11)
    assert game.status == "playing"
    assert go_round(game, 1).happened[:3] == ["picked_up", "position_repeated", "round_ended"]
    assert game.last_events()[2]["stalemate"]


def test_the_remaining_players_share_last_place_so_that_stalling_earns_no_points():
    game = go_round(circling(), 12)
    assert (game.column("place"), game.column("score")) == ([3, 3, 3], [0, 0, 0])


def test_those_who_went_out_before_a_stalemate_keep_their_places():
    game = opened(["3H", "3S KS", "3C QS", "3D JS"]).play("3H", "pick_up")
    while game.status == "playing":
        go_round(game, 1)
    assert (game.column("place"), game.column("score")) == ([1, 4, 4, 4], [3, 0, 0, 0])


def test_progress_starts_the_count_anew_and_the_position_just_after_it_is_a_first():
    game = go_round(opened(["3S 10S KS", "3C QS", "3D JS"]), 6).play("10S")
    assert go_round(game, 11).status == "playing"
    assert go_round(game, 1).status == "finished"


def test_a_position_knows_no_suits_and_no_order_within_a_hand():
    game = opened(["3S KS", "3C 3D QS"]).play("3S", "3C", "pick_up", "3D", "3S", "pick_up")
    assert game.hand(0) == "3C KS"
    assert game.play("3C", "3S", "pick_up", "3D", "3S", "pick_up").status == "finished"


@pytest.mark.parametrize(
    "other", [{"turn": 1}, {"pile": "4S 2S"}, {"hands": ["6S", "5S"]}], ids=lambda other: str(*other)
)
def test_a_position_is_the_seat_to_move_the_ranks_in_each_hand_and_the_ranks_of_the_pile_in_order(other):
    def position(**changes):
        round = vandtia(**{"hands": ["5S", "6S"], "pile": "2S 4S"} | changes).table.round
        return Position(round.turn, round.players, round.pile)

    assert position().repeats(position(hands=["5H", "6H"], pile="2H 4H"))
    assert not position().repeats(position(**other))


def test_it_is_stalemate_when_every_remaining_player_in_a_row_has_picked_up_an_empty_pile():
    game = vandtia(["AS", "2S", "10S"], turn=1, no_special_finish=True).play("pick_up", "pick_up")
    assert game.status == "playing"
    assert game.play("pick_up").column("place") == [3, 3, 3]


def idle_for(game, turns):
    """As if so many turns had passed in positions that do not come back."""
    round = evolve(game.table.round, TurnBegan(game.turn[0]))
    elsewhere = round.positions[0]._replace(turn=NO_SEAT)
    game.table = game.table._replace(round=round._replace(positions=(elsewhere,) * turns + round.positions))
    return game


def test_it_is_stalemate_after_two_hundred_turns_in_a_row_without_progress():
    game = idle_for(vandtia(["3S 4S", RIVAL]), 198).play("3S")
    assert (game.status, game.view()["table"]["idle_turns"]) == ("playing", 199)
    assert game.play("3H").happened[:2] == ["played", "round_ended"]
    assert game.column("place") == [2, 2]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        pytest.param({"hands": ["4S 5S", RIVAL], "stock": "6S"}, "4S", id="a draw"),
        pytest.param({"hands": ["4S", RIVAL], "stock": "6S", "pile": "KS"}, "chance", id="a chance"),
        pytest.param({"hands": ["", RIVAL], "face_up": ["4S 5S", ""]}, "4S", id="a face-up card"),
        pytest.param({"hands": ["", RIVAL], "face_down": ["4S", ""], "pile": "KS"}, "flip 0", id="a flip"),
        pytest.param({"hands": ["10S 5S", RIVAL]}, "10S", id="a burn"),
        pytest.param({"hands": ["4S", "5S", RIVAL]}, "4S", id="going out"),
    ],
)
def test_progress_is_a_card_from_the_stock_or_the_table_a_burn_or_a_player_going_out(position, move):
    game = idle_for(vandtia(**position), 199).play(move)
    assert (game.status, game.view()["table"]["idle_turns"]) == ("playing", 0)


def test_with_fewest_cards_repetition_ends_nothing_and_the_remaining_are_placed_by_their_cards():
    game = go_round(circling(**FEWEST_CARDS), 199)
    assert game.status == "playing"
    assert go_round(game, 1).happened[:2] == ["picked_up", "round_ended"]
    assert (game.column("cards"), game.column("place")) == ([3, 3, 3], [1, 2, 3])


def test_with_fewest_cards_the_table_cards_count_too_and_equals_are_placed_by_seat():
    game = vandtia(["3S 4S", "5S", "6S"], face_down=["", "7S 8S", ""], **FEWEST_CARDS)
    assert idle_for(game, 199).play("3S").column("place") == [1, 3, 2]


def test_games_stored_without_the_option_were_played_to_fewest_cards():
    assert VANDTIA.defaults["stalemate"] == "shared"
    assert VANDTIA.played_under({})["stalemate"] == "fewest_cards"
