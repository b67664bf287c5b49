"""Nobody can hold a table up."""

import pytest

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import (
    Close,
    DealLate,
    Hurry,
    Join,
    Leave,
    MarkAbsent,
    RestartClock,
    Start,
)
from tests.domain.dsl import NOON, Game, next_due, occupant, short_game, tienlen


def seconds_left(game):
    due = next_due(game.table)
    return due and (due - game.now) / 1000


def long_round(**setup):
    """North may pass on each of East's leads."""
    deal = tienlen(["3S 4S 5S 6S 7S", "8S 9S JS QS KS AS 2S 2H"]).table.setup.deal
    return Game("tienlen", "north east", deal=deal, opener=1, rounds=2, **setup)


def test_the_third_timeout_in_a_row_counts_as_leaving_and_the_hosts_role_passes_on():
    game = long_round(turn_seconds=30).play("8S").run_clock().play("9S").run_clock()
    assert game.column("player") == ["north", "east"]
    game.play("JS").run_clock()
    assert game.happened == ["timed_out", "left", "host_changed"]
    assert (game.last_events()[1]["reason"], game.view()["host"]) == ("absent", "east")


def test_a_move_of_ones_own_starts_the_count_again():
    game = long_round(turn_seconds=30).play("8S").run_clock().play("9S").run_clock().play("JS", "pass", "QS")
    assert game.run_clock().play("KS").run_clock().column("player") == ["north", "east"]


def test_the_count_goes_on_from_one_round_to_the_next():
    game = short_game("north east", turn_seconds=30).run_clock().play("ready", seat=1).run_clock()
    assert game.run_clock().standings("left") == {"north": True, "east": False}


def test_nobody_is_absent_before_the_deadline_or_the_third_timeout():
    game = long_round(turn_seconds=30).play("8S").run_clock().play("9S")
    assert not game.wait(30).accepts(MarkAbsent("north"))
    assert not game.run_clock().play("JS").wait(29).accepts(MarkAbsent("north"))


@pytest.mark.parametrize("name", ["tienlen", "vandtia"])
def test_a_table_whose_people_have_all_timed_out_ends_with_its_round(name):
    game = Game(name, 2, rounds=None, turn_seconds=30)
    while game.table.people:
        if game.table.awaited:
            game.run_clock()
        else:
            game.do(game.act("ready")._replace(move=game.listed()[0]))
    view = game.finish_round().view()
    assert (view["finish_reason"], view["round"], next_due(game.table)) == ("deserted", 1, None)


def test_between_rounds_the_clock_deals_with_stand_ins_and_the_leaver_can_still_come_back():
    game = short_game(turn_seconds=30).finish_round().leave("east").all_ready()
    assert (seconds_left(game), game.accepts(DealLate())) == (30, False)
    game.run_clock()
    assert (game.status, game.column("stand_in")[1], game.column("stand_in_for")[1]) == (
        "playing",
        True,
        None,
    )
    points = game.do(Join("east", occupant("east"))).finish_round().column("score")[1]
    assert game.standings("score")["east"] == 1 + points


def test_a_newcomer_gets_a_full_deadline_but_only_once():
    game = short_game(turn_seconds=30).finish_round().leave("east").wait(29).join("west")
    assert (seconds_left(game), game.wait(1).due()) == (30, None)
    assert seconds_left(game.wait(19).leave("west").join("west")) == 10


@pytest.mark.parametrize(("waited", "left"), [(0, 120), (30, 90), (500, 60)])
def test_a_hurry_gives_a_minute_and_at_least_two_from_when_the_wait_began(waited, left):
    game = short_game().wait(waited).do(Hurry("east"))
    assert (seconds_left(game), game.view()["hurried"]) == (left, ["north"])
    assert game.run_clock().happened == ["left", "host_changed"]


def test_a_move_ends_the_hurry():
    assert seconds_left(short_game().do(Hurry("south")).play("3S")) is None


def test_only_a_seated_person_hurries_and_only_someone_else_who_has_no_deadline():
    game = short_game()
    assert [game.view(who)["may_hurry"] for who in ("north", "east", "west")] == [False, True, False]
    assert [game.refused(Hurry(who)).code for who in ("north", "west")] == ["game_not_playing", "not_seated"]
    assert not game.do(Hurry("east")).accepts(Hurry("south"))
    assert not short_game(turn_seconds=30).accepts(Hurry("east"))


def test_where_all_act_at_once_only_those_who_stay_silent_are_absent():
    game = Game("vandtia", 3).do(Hurry("east")).play("ready", seat=0).run_clock()
    assert game.column("player") == ["north", "east", None]


def test_leaving_and_coming_back_does_not_shake_off_a_hurry():
    assert seconds_left(short_game().do(Hurry("east")).wait(100).leave("north").join("north")) == 20


@pytest.mark.parametrize("seats", ["north east open", "open east open"])
@pytest.mark.parametrize("turn_seconds", [None, 30])
def test_the_host_of_a_table_that_has_not_started_can_be_hurried(seats, turn_seconds):
    game = Game("tienlen", seats, turn_seconds=turn_seconds).do(Hurry("east")).run_clock()
    assert (game.view()["host"], game.do(Start("east")).status) == ("east", "playing")


def test_a_host_who_leaves_seats_open_between_rounds_can_be_hurried():
    game = short_game().finish_round().leave("south").all_ready().do(Hurry("east")).run_clock()
    assert game.view()["host"] == "east"


def test_a_hurried_host_who_gets_ready_has_answered():
    game = short_game().finish_round().leave("south").play("ready", seat=1).do(Hurry("east"))
    assert seconds_left(game.play("ready")) is None


def test_a_hurry_ends_when_whoever_asked_leaves():
    assert seconds_left(Game("tienlen", "north east open").do(Hurry("east")).leave("east")) is None


def a_match(seats="north open open", **setup):
    settings = {"match": True, "rated": True, "shuffle_seats": True, "host": None, "turn_seconds": 30}
    return Game("tienlen", seats, **settings | setup)


@pytest.mark.parametrize(
    "game",
    [short_game(turn_seconds=30), short_game().do(Hurry("east")), a_match(bots_after_seconds=20)],
    ids=["clock", "hurry", "match"],
)
def test_every_deadline_starts_afresh_after_an_outage_or_when_the_time_is_set_back(game):
    whole = seconds_left(game)
    assert game.wait(500).due(up_since=NOON + 1) == RestartClock()
    assert seconds_left(game.do(RestartClock())) == whole
    assert seconds_left(game.wait(-3600).do(game.due())) == whole


def test_bots_fill_a_match_after_its_time_if_it_has_one():
    game = a_match(bots_after_seconds=10).wait(5).join("east")
    assert (seconds_left(game), a_match().view()["bots_at"]) == (5, None)
    assert sorted(map(str, game.run_clock().column("bot"))) == ["None", "None", "normal"]


@pytest.mark.parametrize(
    "command",
    [
        Start("north"),
        Close("north"),
        Leave("north", 1),
        Join("north", occupant("bot:greedy")),
        Hurry("north"),
    ],
)
def test_nobody_is_in_charge_of_a_match(command):
    game = a_match("north east open")
    assert (game.accepts(command), game.view("north")["invite"], game.view()["invite"]) == (False, None, None)


def test_a_match_that_everyone_has_left_is_over():
    assert a_match().leave("north").view()["finish_reason"] == "deserted"


@pytest.mark.parametrize(
    "setup", [{"host": "north"}, {"hints": True}, {"shuffle_seats": False}, {"match": False}]
)
def test_only_a_game_in_which_nobody_chose_anything_is_rated(setup):
    with pytest.raises(Refused, match="match"):
        a_match(**setup)
