import pytest

from tests.support.api import at, ok
from tests.tournaments.helpers import Event, settle


def test_stages_follow_each_other_until_the_tournament_is_played_out(shed):
    event = Event(shed, people=2, bots=["greedy"] * 3, stages=2, pause_seconds=15)
    assert (event.view()["status"], event.view()["waits_for"]) == ("waiting", "organiser")

    view = event.start()
    assert (view["status"], view["stage"], view["tables"]) == ("playing", 1, 2)
    table = event.table_of(event.people[0])
    assert (table["tournament"], table["stage"], table["host"], table["invite"]) == (event.id, 1, None, None)

    assert event.play_stage()["waits_for"] == "time"
    shed.wait(15)
    settle(shed)
    view = event.play_stage()

    assert (view["status"], view["finish_reason"], view["stage"]) == ("finished", "played_out", 2)
    assert [row["played"] for row in view["standings"]] == [2] * 5
    assert sum(row["score"] for row in view["standings"]) == pytest.approx(5)
    assert not shed.redis.keys("*}:tournament*")
    assert all(ok(event.organiser.get(at(game, "check")))["valid"] for game in event.games())
    told = [item["type"] for item in ok(event.organiser.get("/v1/feed"))["items"]]
    assert told == ["stage_began", "stage_began", "tournament_ended"]


def test_a_worker_that_stalls_while_dealing_makes_no_table_again(shed, monkeypatch):
    event = Event(shed, bots=["greedy"] * 2, stages=2)
    ok(event.organiser.post(event.at("start"), {}, wait=0))
    games, first = shed.services.games, []
    create = games.create

    def stalled(*arguments, **more):
        settle(shed)  # another worker deals, and the table is played
        shed.archive()
        first.extend(event.games())
        return create(*arguments, **more)

    monkeypatch.setattr(games, "create", stalled)
    shed.services.director.attend(event.id)
    assert [game["status"] for game in first] == ["finished"]
    assert event.games() == first


def test_a_stage_is_told_of_even_if_it_is_over_before_its_dealer_reports(shed, monkeypatch):
    event, tables = Event(shed, bots=["greedy"] * 2, stages=1), shed.worker.director.tables
    deal = tables.deal

    def slowly(tournament):
        deal(tournament)
        settle(shed)

    monkeypatch.setattr(tables, "deal", slowly)
    assert event.start()["finish_reason"] == "played_out"
    told = [
        (item["type"], item.get("finish_reason")) for item in ok(event.organiser.get("/v1/feed"))["items"]
    ]
    assert told == [("stage_began", None), ("tournament_ended", "played_out")]
