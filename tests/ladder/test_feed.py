"""Each player's feed, and how entries get there."""

import json
import re
from contextlib import contextmanager

import pytest
from sqlalchemy import select

from cardshed.service.feed.player_feeds import ITEMS, NEWS
from cardshed.service.outages import DatabaseDown
from cardshed.service.settings import DAY
from tests.ladder.club import ask, feed, pass_on, play_out, profile, quick_game, results
from tests.support.api import at, hands, ok, refusal

WHOLE_GAME = ["game_started", "round_ended", "game_ended"]


def types(page):
    return [item["type"] for item in page["items"]]


def test_a_game_is_told_of_in_order_to_those_at_it_and_to_nobody_else(shed, north, south):
    view = quick_game(north, south, metadata={"room": "attic"})
    pass_on(shed)
    page = feed(south)
    assert (types(page), page) == (WHOLE_GAME, feed(north))
    assert page["items"][1]["places"] == [1, 2]
    assert page["items"][2]["standings"] == view["standings"]
    assert not re.search(f"attic|4S|9C|{north.token}", json.dumps(page))
    assert feed(shed.player("East"))["items"] == []


def test_an_ordinary_move_adds_nothing_to_the_feed(shed, north, south):
    game = north.create(["me", "open"], deal=hands("3S 5S", "4S 9C"))
    south.join(game)
    ok(north.move(game, "3S"))
    assert shed.services.feed.outbox.backlog() == 1


def test_a_host_without_a_seat_hears_of_every_round(shed, north):
    north.create(["bot:greedy"] * 2, rounds=2)
    shed.work()
    pass_on(shed)
    assert types(feed(north)) == ["game_started", "round_ended", "round_ended", "game_ended"]


def test_a_cursor_goes_on_from_an_empty_page_too(shed, north, south):
    cursor = feed(north)["next"]
    quick_game(north, south)
    pass_on(shed)
    first = feed(north, cursor=cursor, limit=2)
    rest = feed(north, cursor=first["next"])
    assert types(first) + types(rest) == WHOLE_GAME
    assert feed(north, cursor=rest["next"], wait=0.01) == {"items": [], "next": rest["next"]}


def test_a_cursor_is_told_when_it_has_missed_something_and_only_then(shed, north, south):
    quick_game(north, south)
    pass_on(shed)
    behind, up_to_date = feed(north, limit=2)["next"], feed(north)["next"]
    shed.wait(7 * DAY - 1)
    assert types(feed(north, cursor=behind)) == ["game_ended"]
    shed.wait(2)
    assert feed(north) == {"items": [], "next": up_to_date}
    later = quick_game(north, south)
    pass_on(shed)
    for cursor, why in ((behind, "no longer kept"), ("999", "never reached")):
        assert refusal(reply := north.get("/v1/feed", cursor=cursor)) == (410, "cursor_expired")
        assert why in reply.json()["detail"]
    assert feed(north, cursor=up_to_date) == feed(north)
    assert {item["game_id"] for item in feed(north)["items"]} == {later["id"]}
    assert [len(shed.services.database.read(select(table))) for table in (NEWS, ITEMS)] == [2, 6]


@pytest.mark.parametrize("steps_done", range(1, 9))
def test_a_worker_that_dies_after_any_write_leaves_everything_to_count_once(
    shed, north, south, monkeypatch, steps_done
):
    ok(ask(north))
    play_out(shed, ok(ask(south)), north, south)
    writing, left = shed.worker.database.writing, list(range(steps_done))

    @contextmanager
    def write_and_lose_the_reply():
        with writing() as transaction:
            yield transaction
        if left and not left.pop():
            raise DatabaseDown("database-unreachable")

    monkeypatch.setattr(shed.worker.database, "writing", write_and_lose_the_reply)
    with pytest.raises(DatabaseDown):
        pass_on(shed)
    pass_on(shed)
    me = profile(north)
    assert (types(feed(north)), len(results(north))) == (WHOLE_GAME, 1)
    assert (me["stats"]["tienlen"]["rounds"], me["ratings"]["tienlen"]["games"]) == (1, 1)
    assert shed.services.feed.outbox.backlog() == 0


def test_a_worker_that_wakes_up_with_old_entries_tells_nobody_again(shed, north, south, monkeypatch):
    quick_game(north, south)
    stale = shed.services.feed.outbox.unconfirmed()
    pass_on(shed)
    monkeypatch.setattr(shed.services.feed.outbox, "unconfirmed", lambda: stale)
    shed.services.feed.pass_on()
    assert (types(feed(north)), len(results(north))) == (WHOLE_GAME, 1)


def test_a_game_that_is_closed_before_its_deal_only_ends(shed, north):
    ok(north.post(at(north.create(["me", "open"]), "close")))
    pass_on(shed)
    assert [(item["type"], item["finish_reason"]) for item in feed(north)["items"]] == [
        ("game_ended", "closed")
    ]
