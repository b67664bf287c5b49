"""Who owns a round, and in which order a game comes out."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardshed.domain.events import RoundEnded
from cardshed.domain.table.commands import Close, Join, Start
from cardshed.domain.table.forfeits import with_quitters_last
from cardshed.service.games.summary import Summary
from tests.domain.dsl import Game, occupant, short_game


def forfeiting(seats="north east south west"):
    """Left to themselves, the seats go out in order."""
    return short_game(seats, rounds=1, quitting_forfeits=True)


def test_a_quitter_is_last_whatever_the_stand_in_makes_of_the_cards():
    game = forfeiting().leave("north").finish_round()
    assert game.standings("rank") == {"east": 1, "south": 2, "west": 3, "north": 4}
    assert (game.column("place"), game.column("score")) == ([4, 1, 2, 3], [0, 3, 2, 1])
    assert game.standings("wins") == {"east": 1, "south": 0, "west": 0, "north": 0}


def test_the_first_to_quit_is_below_the_second():
    game = forfeiting("north east").leave("north").leave("east").finish_round()
    assert game.standings("rank") == {"east": 1, "north": 2}


def test_whoever_comes_back_or_had_gone_out_has_not_quit():
    game = forfeiting().leave("east").join("east").play("3S").leave("north").finish_round()
    assert list(game.standings("rank")) == ["north", "east", "south", "west"]


def test_nobody_returns_once_the_last_person_has_left():
    game = forfeiting("north east").leave("north").leave("east")
    assert game.column("held_for") == [None, None]
    assert game.refused(Join("north", occupant("north"))).code == "game_not_playing"


def test_a_match_forfeits_and_a_game_among_friends_does_not():
    match = Game("tienlen", "north east", match=True, shuffle_seats=True, host=None)
    assert match.table.setup.quitting_forfeits
    assert short_game().leave("north").finish_round().standings("rank")["north"] == 1


@given(st.lists(st.integers(-9, 9), min_size=2, max_size=8), st.randoms())
def test_nobody_who_stays_loses_by_anothers_quitting_and_no_quitter_scores_more(points, random):
    seats = range(len(points))
    places = tuple(sum(other >= own for other in points) for own in points)
    quitters = random.sample(seats, random.randrange(len(points) + 1))
    after = with_quitters_last(RoundEnded(places, tuple(points), False), quitters)
    for seat in set(seats) - set(quitters):
        assert after.points[seat] >= points[seat]
        assert after.places[seat] <= places[seat]
        assert all(after.points[seat] >= after.points[quitter] for quitter in quitters)
        assert all(after.places[seat] < after.places[quitter] for quitter in quitters)


def test_payments_are_listed_only_while_the_points_include_them():
    ended = RoundEnded((1, 2), (4, -4), False, ((1, 0, 4, "cards"),))
    assert with_quitters_last(ended, [1]) == ended
    assert with_quitters_last(ended, [0]) == RoundEnded((2, 1), (-4, 4), False)


def test_a_game_that_ends_in_its_first_round_ranks_nobody():
    assert set(short_game().do(Close("north")).standings("rank").values()) == {None}


def test_whoever_finished_no_round_is_listed_last_without_a_rank():
    game = short_game().finish_round().leave("south").join("west").all_ready().do(Close("north"))
    assert list(game.standings("rank").items()) == [("north", 1), ("east", 2), ("south", 3), ("west", None)]


def test_two_dropped_bots_of_one_level_keep_their_own_scores_in_the_result():
    game = short_game("bot:greedy bot:greedy north east").finish_round()
    game.remove(0).remove(1).do(Start("north", None)).do(Close("north"))
    assert [line.score for line in Summary.of(game.table).standings if line.bot] == [3, 2]


def dealt_to_a_stand_in(game):
    """East's seat is held while the host deals."""
    return Game(game, "north east open", rounds=2, seed=1).leave("east").do(Start("north"))


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_taking_your_seat_back_before_its_first_card_makes_the_round_yours(name):
    game = dealt_to_a_stand_in(name)
    if name == "vandtia":
        game.play("ready", seat=1)
    assert game.join("east").last_events()[0]["takes_over"]
    assert game.column("counts_for_bot") == [None] * 3
    points = game.finish_round().column("score")[1]
    assert [row["score"] for row in game.view()["standings"] if row["seat"] == 1] == [points]
    assert game.standings("score")["east"] == points


def test_after_its_first_card_the_round_is_the_bots_and_the_view_says_so():
    game = dealt_to_a_stand_in("tienlen")
    while game.column("cards")[1] == 17:
        game.play(game.moves[0])
    assert game.join("east").column("counts_for_bot") == [None, "normal", None]
    assert "east" not in game.finish_round().standings("score")


def test_the_view_has_each_members_place_and_points_from_a_rounds_end_until_the_next_deal():
    game = short_game().leave("north")
    assert game.view()["round_results"] == []
    view = game.finish_round().view()
    results = {
        view["standings"][one["standing"]]["player"]: (one["place"], one["points"])
        for one in view["round_results"]
    }
    assert results == {"north": (1, 2), "east": (2, 1), "south": (3, 0)}
    assert game.do(Start("east")).view()["round_results"] == []


@pytest.mark.parametrize(("edition", "rank"), [(1, 1), (2, 2)])
def test_the_view_says_who_forfeited_also_where_only_the_rating_shows_it(edition, rank):
    game = short_game("north east", rounds=1)
    setup = replace(game.table.setup, rated=True, edition=edition, quitting_forfeits=edition > 1)
    game.table = game.table._replace(setup=setup)
    assert game.leave("north").finish_round().standings("rank")["north"] == rank
    assert game.view()["forfeited"] == ["north"]
    assert short_game(rounds=1).leave("north").finish_round().view()["forfeited"] == []
