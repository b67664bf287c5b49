"""A round's result goes to whoever was dealt in."""

import pytest

from cardshed.domain.events import Entry, RoundEnded
from cardshed.domain.table.commands import Abandon, Close, Leave
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.view import attribution
from tests.domain.dsl import Game, short_game


def test_nobody_is_in_the_standings_before_being_dealt_in():
    assert Game("tienlen", "north open").view()["standings"] == []
    game = short_game().finish_round().leave("east").join("west")
    assert list(game.standings("score")) == ["north", "east", "south"]


def test_a_winner_who_leaves_keeps_the_points_and_the_win():
    game = short_game().finish_round().leave("north").join("bot:normal").all_ready()
    north, *_, bot = game.view()["standings"]
    assert north == {
        "player": "north",
        "bot": None,
        "name": "North",
        "seat": 0,
        "score": 2,
        "wins": 1,
        "rank": 1,
        "left": True,
    }
    assert (bot["bot"], bot["score"], bot["left"]) == ("normal", 0, False)


def test_what_a_stand_in_makes_of_the_cards_goes_to_the_person_who_was_dealt_them():
    game = short_game().leave("north")
    assert game.column("stand_in_for") == ["north", None, None]
    assert attribution(game.table, 0, timed_out=False) == {
        "player": "north",
        "bot": None,
        "name": "North",
        "stand_in": True,
    }
    assert game.finish_round().standings("score") == {"north": 2, "east": 1, "south": 0}


def test_a_move_is_a_persons_own_unless_they_timed_out():
    table = short_game("north bot:greedy").table
    assert [attribution(table, 0, late)["stand_in"] for late in (False, True)] == [False, True]
    assert attribution(table, 1, False) == {
        "player": None,
        "bot": "greedy",
        "name": "Greedy bot",
        "stand_in": False,
    }


def test_someone_who_comes_back_to_another_seat_has_one_record():
    game = short_game().finish_round().leave("north").leave("south").join("north", seat=2).join("west")
    points = game.all_ready().finish_round().column("score")[2]
    assert (game.standings("score")["north"], game.standings("seat")["north"]) == (2 + points, 2)
    assert not game.standings("left")["north"]


def test_equal_scores_share_a_rank_and_a_round_may_have_no_winner_and_negative_points():
    table = short_game().table
    standings = evolve(table, Entry(99, 0, (RoundEnded((3, 3, 3), (-2, 1, 1), True),))).standings
    assert [(member.player, rank, member.wins) for member, rank in standings] == [
        ("east", 1, 0),
        ("south", 1, 0),
        ("north", 3, 0),
    ]


def test_only_someone_who_left_holding_cards_and_stayed_away_has_forfeited():
    game = short_game("north east south west").play("3S").leave("north").leave("east").leave("south")
    assert [member.player for member in game.join("south").table.roster if member.forfeited] == ["east"]


@pytest.mark.parametrize(("command", "reason"), [(Close("north"), "closed"), (Abandon(), "idle")])
def test_the_view_says_when_and_why_a_game_ended(command, reason):
    game = short_game()
    assert game.view()["finish_reason"] is None
    view = game.wait(60).do(command).view()
    assert (view["finish_reason"], view["created_at"][11:19], view["updated_at"][11:19]) == (
        reason,
        "12:00:00",
        "12:01:00",
    )


def test_only_the_host_who_sent_the_metadata_sees_it():
    game = short_game(metadata='{"room": 7}')
    assert [game.view(who)["metadata"] for who in ("north", "east", None)] == [{"room": 7}, None, None]
    assert "room" not in repr(game.last_events("north"))
    assert [game.do(Leave("north", 0)).view("east")["metadata"], game.view("north")["metadata"]] == [None] * 2
