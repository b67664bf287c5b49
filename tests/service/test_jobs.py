"""Jobs as RQ sees them, on a real Redis."""

import subprocess
import sys
from math import inf
from pathlib import Path

import pytest
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from cardshed.service.redis import keys
from cardshed.service.schedule.fair_queue import JOB_WORKER
from cardshed.service.schedule.jobs import Kind, rq_queue
from cardshed.workers.bots import analysis
from cardshed.workers.runtime import dispatch
from tests.support.api import at, hands, ok
from tests.support.processes import RedisServer


@pytest.fixture
def real(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture
def shed(make_shed, real, monkeypatch):
    shed = make_shed(real.client, webhook="http://receiver.invalid")
    monkeypatch.setattr(dispatch, "process_services", lambda: shed.worker)
    monkeypatch.setattr(analysis, "rank_moves", lambda *_, seed: [])
    return shed


@pytest.fixture
def game(north):
    return north.create(["me", "bot:greedy"], deal=hands("3S", "4S 9C"), hints=True)


def run_job(shed, kind):
    dispatch.batch(JOB_WORKER)
    queue = rq_queue(shed.redis, kind)
    SimpleWorker([queue], connection=shed.redis, serializer=JSONSerializer).work(burst=True)
    return queue


def test_rq_info_shows_each_kind_of_job(shed, north, game, real):
    ok(north.post(at(game, "hints")))
    ok(north.move(game, "3S"))
    ok(north.post(at(game, "reviews")))
    shed.worker.feed.pass_on()
    shed.worker.deletion.delete(north.id)
    shed.wait(121)
    shed.sweeper.look_around()
    shed.chores.see_to_all()
    for _ in range(4):
        dispatch.batch(JOB_WORKER)
    info = [Path(sys.executable).with_name("rq"), "info", "--url", real.url, "--raw", "--only-queues"]
    shown = subprocess.check_output(info, text=True)
    for kind in ("hints", "reviews", "archiving", "deletions", "webhooks"):
        assert f"queue cardshed-{kind} 1," in shown


def test_a_job_that_rq_loses_is_queued_again_and_then_no_more(shed, north, game):
    location = north.post(at(game, "hints")).headers["location"]
    dispatch.batch(JOB_WORKER)
    rq_queue(shed.redis, Kind.HINTS).empty()
    shed.wait(11)
    shed.sweeper.look_around()
    assert run_job(shed, Kind.HINTS).finished_job_registry.count == 1
    assert ok(north.get(location))["status"] == "done"
    assert shed.worker.schedule.claim(Kind.HINTS, 2 * shed.now) == []


def test_rq_sees_a_failure_but_not_its_text(shed, north, game, monkeypatch):
    monkeypatch.setattr(analysis, "rank_moves", lambda view, *_, seed: {}[view["id"][::-1]])
    location = north.post(at(game, "hints")).headers["location"]
    queue = run_job(shed, Kind.HINTS)
    (id,) = queue.failed_job_registry.get_job_ids()
    text = queue.fetch_job(id).latest_result().exc_string
    assert ("KeyError" in text, game["id"][::-1] in text) == (True, False)
    assert ok(north.get(location))["status"] == "failed"


def test_a_game_that_cannot_be_archived_holds_up_no_other_and_is_not_tried_again(shed, north):
    bad, *good = games = [north.create(["me", "open"]) for _ in range(3)]
    for game in games:
        ok(north.post(at(game, "close")))
    shed.redis.xadd(keys.game(bad["id"]), {"1": b"\xc1"}, id="99-0")
    shed.archive()
    assert list(shed.services.whole_games.ids()) == [bad["id"]]
    assert list(shed.services.schedule.due_before(Kind.ARCHIVING, inf)) == []
    assert [north.view(game)["status"] for game in good] == ["finished"] * 2
