"""Hints and reviews, from the request to the result."""

import pytest
from redis.exceptions import OutOfMemoryError

from cardshed.service.analyses.store import Analysis
from cardshed.service.limits import Caller
from cardshed.service.redis import keys
from cardshed.service.schedule.jobs import Kind
from cardshed.workers.bots import analysis
from cardshed.workers.jobs import analyses
from tests.support.api import at, hands, ok, play_round, refusal

DEAL = hands("3S 3C 7H 9D", "4S 9C 9H KD")


@pytest.fixture
def finished(north, south):
    game = north.create(["me", "open"], deal=DEAL, rounds=2)
    south.join(game)
    play_round(game, north, south)
    for player in (north, south):
        ok(player.move(game, "ready"))
    return game


def test_a_worker_ranks_the_callers_moves(shed, north):
    game = north.create(["me", "bot:normal"], deal=DEAL, hints=True)
    asked = north.post(at(game, "hints"))
    assert (asked.status_code, asked.json()["status"]) == (202, "running")
    shed.work()
    hint = ok(north.get(asked.headers["location"]))
    points = [ranked["expected_points"] for ranked in hint["moves"]]
    assert (hint["status"], points) == ("done", sorted(points, reverse=True))
    assert all(move in [ranked["move"] for ranked in hint["moves"]] for move in game["moves"])


def test_hints_must_be_switched_on(north):
    assert refusal(north.post(at(north.create(["me", "bot:normal"], deal=DEAL), "hints"))) == (
        403,
        "forbidden",
    )


def test_a_review_reports_progress_and_is_computed_once(shed, north, south, finished, monkeypatch):
    monkeypatch.setattr(analyses, "REVIEW_SLICE", 0)
    location = north.post(at(finished, "reviews")).headers["location"]
    shed.do_job()
    assert ok(south.get(location))["progress"]["done"] == 1
    shed.work()
    review = ok(shed.spectator.get(location))
    moves = [event for event in north.events(finished) if event["type"] in ("played", "passed")]
    assert (review["status"], review["progress"]) == ("done", {"done": len(moves), "total": len(moves)})
    assert review["decisions"][0]["played"] == {"type": "play", "cards": ["3S"]}
    assert all(north.view(finished, at=d["version"])["turn"] == [d["seat"]] for d in review["decisions"])
    assert ok(south.post(at(finished, "reviews"), {"round": 1})) == review
    assert shed.services.schedule.queue.length("background") == 0
    assert refusal(north.post(at(finished, "reviews"), {"round": 2})) == (403, "forbidden")


def test_a_move_is_judged_on_what_its_seat_knew_then(shed, north, finished, monkeypatch):
    judged = []
    monkeypatch.setattr(analysis, "judge", lambda view, events, played, seed: judged.append((view, events)))
    ok(north.post(at(finished, "reviews")))
    shed.work()
    assert len(judged) > 3
    for view, events in judged:
        dealt = next(event for event in events if event["type"] == "dealt")
        assert events[-1]["version"] == view["version"]
        assert dealt["hands"][1 - view["you"]] is view["seats"][1 - view["you"]]["hand"] is None


def test_a_review_whose_job_was_lost_or_failed_goes_on(shed, north, finished, monkeypatch):
    location = north.post(at(finished, "reviews")).headers["location"]
    shed.services.schedule.queue.take("job-worker", 1)
    shed.wait(11)
    shed.sweeper.look_around()
    monkeypatch.setattr(analysis, "judge", lambda *args, seed: 1 / 0)
    shed.work()
    assert ok(north.get(location))["status"] == "failed"
    monkeypatch.setattr(analysis, "judge", lambda *args, seed: None)
    north.post(at(finished, "reviews"))
    shed.work()
    assert ok(north.get(location))["status"] == "done"


def test_a_review_that_is_in_no_schedule_goes_on_when_someone_looks_and_counts_against_its_asker(
    shed, north, finished
):
    location = north.post(at(finished, "reviews")).headers["location"]
    shed.redis.delete(keys.pending("reviews"), *shed.redis.keys("cardshed:queue:*"))
    assert ok(shed.spectator.get(location))["status"] == "running"
    shed.sweeper.queue_due(Kind.REVIEWS)
    assert shed.redis.zrange("cardshed:queue:job-worker:addresses", 0, -1) == [
        Caller(None, "127.0.0.1").digest.encode()
    ]
    shed.work()
    assert ok(north.get(location))["status"] == "done"


def test_a_review_whose_write_is_refused_waits_before_it_is_tried_again(shed, north, finished, monkeypatch):
    def refuse(*_):
        raise OutOfMemoryError

    monkeypatch.setattr(Analysis, "add", refuse)
    north.post(at(finished, "reviews"))
    assert [shed.do_job(), shed.do_job()] == [True, False]
    shed.wait(11)
    shed.sweeper.queue_due(Kind.REVIEWS)
    assert shed.do_job()
