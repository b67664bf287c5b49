"""No one player can take the server from the rest."""

import json
import time

import gevent
import pytest
from gevent.event import Event

from cardshed.domain.table.view import timestamp
from cardshed.service.http import admission, places
from cardshed.service.limits import Caller, shares
from cardshed.service.replays import imports, stored, verifying
from tests.support.api import at, hands, ok, play_round, refusal

DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")


@pytest.fixture
def shed(make_shed):
    return make_shed(rate_limits=True)


@pytest.fixture
def finished(north, south):
    game = north.create(["me", "open"], deal=DEAL)
    south.join(game)
    return play_round(game, north, south)


@pytest.fixture
def file(north, finished):
    return north.get(at(finished, "replay")).content


def test_heavy_work_is_shared_among_players_however_many_requests_each_has(monkeypatch):
    monkeypatch.setattr(shares, "SLICE_SECONDS", 0)
    shared, done = shares.Shares(), []

    def work(player, address):
        list(shared.in_turns(Caller(player, address), (done.append(player) for _ in range(5))))

    greedy = [gevent.spawn(work, f"greedy {number % 4}", "one address") for number in range(20)]
    gevent.joinall([*greedy, gevent.spawn(work, "modest", "another")], raise_error=True)
    assert len(done) == 105
    assert done[:11].count("modest") == 5


def test_a_slow_reader_holds_up_no_one(monkeypatch):
    monkeypatch.setattr(shares, "SLICE_SECONDS", 0)
    shared, caller = shares.Shares(), Caller(None, "here")
    stalled = shared.in_turns(caller, range(5))
    next(stalled)
    assert list(shared.in_turns(caller, range(5))) == [0, 1, 2, 3, 4]


def test_a_slice_that_waits_for_a_store_holds_up_no_other_caller(monkeypatch):
    monkeypatch.setattr(shares, "_STUCK_SECONDS", 0.001)
    shared, answered = shares.Shares(), Event()

    def work(player, step):
        return list(shared.in_turns(Caller(player, "one address"), (step() for _ in range(1))))

    waiting = gevent.spawn(work, "first", lambda: answered.wait(30))
    gevent.spawn(work, "second", answered.set)
    assert waiting.get() == [True]


def test_a_caller_gathers_one_large_reply_at_a_time_and_holds_up_no_other_caller():
    shared, busy, most = shares.Shares(), [], []

    def gather(player):
        with shared.one_at_a_time(Caller(player, "one address")):
            busy.append(player)
            gevent.sleep(0)
            most.append(sorted(busy))
            busy.remove(player)

    gevent.joinall([gevent.spawn(gather, player) for player in ("a", "a", "a", "b")], raise_error=True)
    assert max(most, key=len) == ["a", "b"]


@pytest.mark.parametrize("deed", ["chat", "rematch", "delete"])
def test_an_address_asks_for_the_write_lock_once_at_a_time(shed, north, finished, file, monkeypatch, deed):
    imported, open_table = ok(north.post("/v1/replays", content=file)), north.create(["me", "open"])
    shed.archive()
    monkeypatch.setattr(admission, "_WRITER_SECONDS", 0.001)
    send = {
        "chat": lambda caller: caller.post(at(finished, "chat"), {"text": "hej"}),
        "rematch": lambda caller: caller.post(at(finished, "rematch")),
        "delete": lambda caller: caller.send("DELETE", f"/v1/replays/{imported['id']}"),
    }[deed]
    with shed.app.extensions["cardshed"].guard.admission.one_writer("127.0.0.1"):
        assert refusal(send(north)) == (503, "unavailable")
        ok(north.post(at(open_table, "chat"), {"text": "hej"}))
        ok(send(north.through(shed.http_from("127.0.0.2"))))


def test_a_table_whose_people_let_the_clock_run_out_waits_behind_everyone(shed, north):
    game = north.create(["me", "bot:normal"], deal=DEAL, turn_seconds=1)
    shed.wait(1)
    shed.sweeper.sweep()
    shed.do_job()
    shed.release(shed.now + 500)
    assert north.view(game)["turn"] == [1]
    assert [shed.services.schedule.queue.length(line) for line in ("turns", "background")] == [0, 1]


@pytest.mark.parametrize("route", ["events", "replay", "stream?after=0"])
def test_reading_the_past_is_charged_by_its_events(shed, north, finished, route):
    shed.services.limits.values["events_read_per_player"] = 2 * finished["version"] + 1
    statuses = [north.get(at(finished, route)).status_code for _ in range(3)]
    assert statuses == [200, 200, 429]
    assert len(ok(north.get(at(finished, "events"), limit=1))["items"]) == 1


def test_a_game_too_long_to_check_is_refused_before_it_is_read(shed, north, finished, monkeypatch):
    monkeypatch.setattr(stored, "MAX_EVENTS", finished["version"] - 1)
    monkeypatch.setattr(shed.services.streams, "entries", None)
    assert refusal(north.get(at(finished, "check"))) == (413, "too_large")


def test_an_import_is_charged_by_its_bytes_whether_or_not_it_states_them(shed, north, file):
    shed.services.limits.values["bytes_imported_per_player"] = len(file) + 1
    ok(north.post("/v1/replays", content=file))
    assert refusal(north.post("/v1/replays", content=file)) == (429, "rate_limited")
    assert refusal(north.post("/v1/replays", content=iter([file]))) == (429, "rate_limited")


def test_imports_have_a_quota_which_deleting_one_frees(north, south, file, monkeypatch):
    monkeypatch.setattr(imports, "QUOTA", 20_000)
    imported = ok(north.post("/v1/replays", content=file))
    assert refusal(north.post("/v1/replays", content=file)) == (413, "too_large")
    ok(south.post("/v1/replays", content=file))
    assert refusal(south.send("DELETE", f"/v1/replays/{imported['id']}")) == (403, "forbidden")
    ok(north.send("DELETE", f"/v1/replays/{imported['id']}"))
    assert refusal(north.get(at(imported))) == (404, "not_found")
    ok(north.post("/v1/replays", content=file))


def test_an_import_expires_after_thirty_days_as_its_view_says(shed, north, finished, file):
    imported = ok(north.post("/v1/replays", content=file))
    assert imported["expires_at"] == timestamp(shed.now + 30 * 86_400_000)
    shed.wait(30 * 86_400 - 1)
    shed.work()
    assert north.view(imported) == imported
    shed.wait(1)
    shed.work()
    assert refusal(north.get(at(imported))) == (404, "not_found")
    assert (north.view(finished)["expires_at"], shed.redis.keys("cardshed:imports:*")) == (None, [])


def test_a_large_file_gets_the_same_verdict_in_its_own_process(north, file, monkeypatch):
    altered = json.loads(file)
    next(event for event in altered["events"] if event["type"] == "played")["cards"] = ["KD"]

    def verdicts():
        return north.events(ok(north.post("/v1/replays", content=file))), north.post(
            "/v1/replays", altered
        ).json()

    in_slices = verdicts()
    monkeypatch.setattr(verifying, "SMALL_FILE", 0)
    assert verdicts() == in_slices
    assert in_slices[1]["code"] == "invalid_replay"


def test_a_wait_whose_client_may_have_gone_gives_its_place_to_a_new_request(shed):
    shed.services.limits.values["streams"] = 2
    taken, stream, wait = places.Places(shed.services.limits), places.Place(), places.Place()
    with taken.take("streams", "here", stream), taken.take("streams", "here", wait):
        wait.waiting_since = time.monotonic() - 2
        with taken.take("streams", "here", places.Place()):
            assert (stream.given_up, wait.given_up) == (False, True)
