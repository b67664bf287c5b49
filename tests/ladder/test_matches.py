"""Asking for a game."""

import pytest

from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections.draft import Draft
from cardshed.service.ladder.projections.ratings import RATINGS
from tests.ladder.club import ask
from tests.support.api import at, ok, refusal


def rate(shed, caller, value):
    list(shed.services.recorder.catch_up())
    draft = Draft(shed.services.database, 1)
    draft.put(RATINGS, (caller.id, "tienlen"), (value, 50, 30, "person", None))
    with shed.services.database.writing() as transaction:
        draft.save(transaction)


def pass_time(shed, seconds):
    for _ in range(seconds):
        shed.beat()
        shed.wait(1)
    shed.beat()
    shed.sweeper.sweep()
    shed.do_job()


def test_the_first_to_ask_opens_a_table_and_the_second_is_dealt_in(north, south):
    first, second = ask(north), ask(south)
    view = second.json()
    assert (first.status_code, second.status_code, view["id"]) == (201, 200, first.json()["id"])
    wanted = {"status": "playing", "host": None, "rounds": 1, "turn_seconds": 30, "rated": True}
    wanted |= {"shuffle_seats": True, "hints": False, "invite": None, "bot_seconds": 1}
    assert {name: view[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    "other",
    [
        {"seats": 3},
        {"game": "vandtia"},
        {"rated": False},
        {"bots_after_seconds": None},
        {"bots_after_seconds": 5},
    ],
)
def test_a_table_fits_only_those_who_want_the_same_and_would_wait_as_long(north, south, other):
    ok(ask(north, 4))
    assert ask(south, **{"seats": 4, **other}).status_code == 201


def test_the_last_seat_fits_whatever_the_patience(north, south):
    ok(ask(north, bots_after_seconds=None))
    assert ok(ask(south))["status"] == "playing"


def test_a_player_waits_at_one_table_at_a_time(north):
    first = ok(ask(north, 4))
    assert ok(ask(north, 4)) == first
    second = ok(ask(north, 3))
    assert north.view(first)["finish_reason"] == "deserted"
    assert [game["id"] for game in ok(north.get("/v1/players/me/games", status="unfinished"))["items"]] == [
        second["id"]
    ]


def test_a_table_that_all_have_left_takes_nobody(north, south):
    game = ok(ask(north))
    ok(north.leave(game, 0))
    assert ask(south).status_code == 201


def test_nobody_can_pick_a_match_by_its_id(north, south):
    assert refusal(south.post(at(ok(ask(north)), "seats"), {})) == (403, "forbidden")


def test_a_retry_gets_the_first_answer_also_once_the_table_is_dealt(north, south):
    opened, again, joined = ask(north, key="a"), ask(north, key="b"), ask(south, key="a")
    for caller, key, first in [(north, "a", opened), (south, "a", joined)]:
        retried = ask(caller, key=key)
        assert (retried.status_code, retried.json()) == (first.status_code, first.json())
    assert ok(ask(north, key="b")) == again.json()
    assert refusal(ask(south, 3, key="a")) == (422, "idempotency_key_reused")


def test_with_a_choice_the_nearest_rating_is_taken(shed, north, south):
    strong = shed.player("East")
    for caller, value in [(north, 1300), (south, 1800), (strong, 1750)]:
        rate(shed, caller, value)
    ok(ask(north, 4, bots_after_seconds=15))
    near = ok(ask(south, 4, bots_after_seconds=10))
    assert ok(ask(strong, 4))["id"] == near["id"]


def test_after_20_seconds_bots_of_the_nearest_level_fill_the_table(shed, north):
    rate(shed, north, anchors.rating_of("tienlen", "greedy"))
    pass_time(shed, 1)
    game = ok(ask(north, 3))
    pass_time(shed, 10)
    ok(ask(north, 3))
    pass_time(shed, 9)
    assert north.view(game)["status"] == "waiting"
    pass_time(shed, 1)
    assert sorted(str(seat["bot"]) for seat in north.view(game)["seats"]) == ["None", "greedy", "greedy"]


@pytest.mark.parametrize(
    ("wish", "field"),
    [({"seats": 1}, "seats"), ({"seats": 5}, "seats"), ({"style": "x"}, "style"), ({"hints": True}, "hints")],
)
def test_a_wish_that_cannot_be_met_is_named_and_costs_no_seat(north, wish, field):
    game = ok(ask(north))
    assert list(ask(north, **wish).json()["errors"]) == [field]
    assert north.view(game) == game
