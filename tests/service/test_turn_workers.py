"""People wait for a turn worker, so it never waits for the database."""

import pytest

from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.settings import DAY
from cardshed.workers.runtime import dispatch
from tests.ladder.club import ask, quick_game
from tests.support.api import at, ok


@pytest.fixture
def take_turn(shed, monkeypatch):
    def attend(game):
        with monkeypatch.context() as patch:
            patch.setattr(shed.worker.database, "patiently", lambda _: pytest.fail("it asked the database"))
            dispatch.attend(shed.worker, Job(Kind.TURNS, game["id"]))

    return attend


def test_it_fills_a_match_with_bots(shed, north, take_turn):
    shed.beat()
    game = ok(ask(north, bots_after_seconds=1))
    for _ in range(3):
        shed.wait(1)
        shed.beat()
    take_turn(game)
    assert north.view(game)["status"] != "waiting"


def test_it_leaves_a_game_whose_time_is_up_to_a_job_worker(shed, north, south, take_turn):
    shed.services.retention.change(keep_days=1)
    game = quick_game(north, south)
    shed.wait(DAY)
    take_turn(game)
    assert shed.do_job()
    assert north.get(at(game)).status_code == 404
