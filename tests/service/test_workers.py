"""Bot turns, clocks and expiry."""

import json

import pytest

from cardshed.service import logs
from cardshed.service.games import work
from cardshed.service.games.store import outbox
from cardshed.service.redis import keys
from cardshed.service.replays import stored
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.workers import bots
from cardshed.workers.runtime import dispatch
from tests.support.api import at, hands, ok, refusal
from tests.support.processes import RedisServer

DEAL = hands("3S 7S 7H 9D", "4S 9C 9H KD")


def kinds(caller, game, *wanted):
    return [(event["type"], event.get("seat")) for event in caller.events(game) if event["type"] in wanted]


@pytest.fixture
def bot_to_move(north):
    game = north.create(["me", "bot:greedy"], deal=DEAL)
    assert ok(north.move(game, "3S"))["turn"] == [1]  # the request never plays a bot's turn
    return game


def test_a_doubled_task_plays_the_turn_once(shed, north, bot_to_move):
    dispatch.attend(shed.worker, Job(Kind.TURNS, bot_to_move["id"]))
    shed.work()
    assert kinds(north, bot_to_move, "played") == [("played", 0), ("played", 1)]


def test_a_lost_task_is_made_up_for_within_five_seconds(shed, north, bot_to_move):
    shed.services.schedule.queue.take("turn-worker", 1)
    shed.work()
    assert north.view(bot_to_move)["turn"] == [1]
    shed.wait(4)
    shed.work()
    assert north.view(bot_to_move)["turn"] == [0]


def test_the_sweeper_does_not_double_a_task_that_is_still_queued(shed, bot_to_move):
    shed.wait(60)
    shed.sweeper.sweep()
    assert shed.services.schedule.queue.length("turns") == 1


def test_a_bot_that_was_overtaken_while_it_thought_does_not_move_out_of_turn(
    shed, north, bot_to_move, monkeypatch
):
    choose = bots.choose

    def slow(*args, **options):
        monkeypatch.setattr(bots, "choose", choose)
        dispatch.attend(shed.services, Job(Kind.TURNS, bot_to_move["id"]))
        shed.work()
        ok(north.move(bot_to_move, "7S"))
        ok(north.post(at(bot_to_move, "close")))
        return {"type": "pass"}

    monkeypatch.setattr(bots, "choose", slow)
    shed.work()
    assert kinds(north, bot_to_move, "played", "passed") == [("played", 0), ("played", 1), ("played", 0)]


@pytest.mark.parametrize("bad", [lambda: {}["KD"], lambda: {"type": "play", "cards": ["7S"]}, lambda: None])
def test_a_failing_bot_is_replaced_by_a_safe_move_and_logged_without_cards(
    shed, north, bot_to_move, monkeypatch, caplog, bad
):
    monkeypatch.setattr(bots, "choose", lambda *args, **options: bad())
    shed.work()
    assert kinds(north, bot_to_move, "passed") == [("passed", 1)]
    (line,) = (logs.JsonLines().format(record) for record in caplog.records if record.name == "cardshed")
    assert json.loads(line)["message"] == "a bot failed"
    assert "KD" not in line
    assert "7S" not in line


def test_a_bot_is_given_only_what_its_seat_may_know(shed, north, monkeypatch):
    given = []
    monkeypatch.setattr(bots, "choose", lambda *args, **options: given.append(args) or {"type": "pass"})
    game = north.create(["me", "bot:hard"], deal=DEAL)
    ok(north.move(game, "3S"))
    shed.work()
    text = json.dumps(given)
    assert '"KD"' in text
    assert '"dealt"' in text
    assert not any(secret in text for secret in ('"7S"', '"7H"', '"9D"', game["invite"]))


def test_a_table_of_bots_yields_its_worker(shed, north, monkeypatch):
    monkeypatch.setattr(work, "SLICE", 0)
    game = north.create(["bot:random"] * 4, rounds=None)
    shed.do_job()
    assert len(kinds(north, game, "played", "passed")) == 1
    assert (
        shed.services.schedule.queue.length("turns"),
        shed.services.schedule.queue.length("background"),
    ) == (0, 1)


def test_when_time_runs_out_a_bot_makes_that_one_move(shed, north, south):
    game = north.create(["me", "open"], deal=DEAL, turn_seconds=10)
    south.join(game)
    shed.wait(9.9)
    shed.work()
    assert north.view(game)["turn"] == [0]
    shed.wait(0.1)
    shed.work()
    assert kinds(north, game, "timed_out", "played") == [("timed_out", 0), ("played", 0)]
    assert refusal(north.move(game, "3S")) == (409, "not_your_turn")
    assert north.view(game)["seats"][0]["bot"] is None


def test_a_late_move_that_beats_the_timeout_lands_alone(shed, north, south):
    game = north.create(["me", "open"], deal=DEAL, turn_seconds=10)
    south.join(game)
    shed.wait(11)
    shed.sweeper.sweep()
    ok(north.move(game, "3S"))
    shed.work()
    assert kinds(north, game, "timed_out", "played") == [("played", 0)]


def test_a_phase_in_which_all_act_has_one_deadline(shed, north, south):
    game = north.create(["me", "open"], "vandtia", turn_seconds=10)
    view = south.join(game)
    shed.wait(6)
    assert ok(south.move(game, view["moves"][0]))["deadline"] == view["deadline"]
    shed.wait(4)
    shed.work()
    assert kinds(north, game, "timed_out") == [("timed_out", 0), ("timed_out", 1)]
    assert (north.view(game)["table"]["phase"], north.view(game)["turn"]) == ("stack", [0, 1])


def test_no_clock_runs_out_during_an_outage_and_it_starts_afresh_after_one(shed, north, south):
    game = north.create(["me", "open"], deal=DEAL, turn_seconds=10)
    before = south.join(game)["deadline"]
    shed.beat()
    shed.wait(60)
    shed.work()
    shed.beat()
    shed.wait(1)
    shed.work()
    assert kinds(north, game, "timed_out", "clock_restarted") == [("clock_restarted", None)]
    assert north.view(game)["deadline"] > before


@pytest.mark.parametrize("step", [60, 3_600, 3 * 86_400])
def test_clocks_and_readiness_go_on_after_the_system_clock_steps_back(shed, north, south, step):
    game = north.create(["me", "open"], deal=DEAL, turn_seconds=10)
    south.join(game)
    shed.beat()
    shed.sweeper.look_around()
    shed.wait(-step)
    assert refusal(north.get("/readyz")) == (503, "unavailable")
    for _ in range(6):
        shed.beat()
        shed.sweeper.look_around()
        shed.work()
        ok(north.get("/readyz"))
        shed.wait(2)
    assert kinds(north, game, "timed_out", "clock_restarted") == [("clock_restarted", None), ("timed_out", 0)]


def test_a_redis_that_is_full_frees_itself_of_games_that_are_over(make_shed, tmp_path):
    with RedisServer(tmp_path) as server:
        shed = make_shed(server.client)
        shed.services.retention.change(keep_days=1)
        north = shed.player()
        old, kept = (north.create(["me", "open"]) for _ in range(2))
        ok(north.post(at(old, "close")))
        shed.wait(86_400)
        ok(north.post(at(archived := north.create(["me", "open"]), "close")))
        server.client.config_set("maxmemory", 1)
        assert "memory" in north.post("/v1/players", {"name": "N"}).json()["detail"]
        shed.chores.see_to_all()
        assert [north.get(at(game)).status_code for game in (old, kept, archived)] == [404, 200, 200]
        assert list(shed.services.whole_games.ids()) == [kept["id"]]


def test_a_table_idle_for_a_week_is_abandoned_and_keeps_its_history(shed, north):
    game = north.create(["me", "open"])
    shed.wait(7 * 86_400 - 1)
    shed.work()
    assert north.view(game)["status"] == "waiting"
    shed.wait(1)
    shed.work()
    shed.wait(10_000 * 86_400)
    shed.work()
    assert (north.view(game)["status"], north.view(game, at=game["version"])) == ("abandoned", game)


def test_with_a_retention_a_finished_game_is_deleted_whole(make_shed):
    shed = make_shed()
    shed.services.retention.change(keep_days=2)
    north = shed.player()
    game = north.create(["me", "open"], public=True)
    ok(north.post(at(game, "close")))
    shed.wait(86_400)
    shed.work()
    assert north.view(game)["status"] == "finished"
    shed.wait(86_400)
    shed.work()
    assert shed.redis.keys("cardshed:{*") == [outbox.key(game["id"][0]).encode()]


def test_an_unreadable_game_harms_no_other_and_is_left_alone_for_a_while(shed, north, bot_to_move):
    broken = north.create(["bot:random"] * 2)
    shed.redis.xadd(keys.game(broken["id"]), {"1": b"\xc1"}, id="999-0")
    shed.work()
    assert north.view(bot_to_move)["turn"] == [0]
    assert refusal(north.get(at(broken))) == (500, "internal_error")
    assert [view["id"] for view in ok(north.get("/v1/players/me/games"))["items"]] == [bot_to_move["id"]]
    assert shed.services.schedule.claim(Kind.TURNS, shed.now + 60_000) == []


def test_a_table_of_bots_stores_many_moves_in_one_append_and_each_as_an_entry_of_its_own(
    shed, north, monkeypatch
):
    monkeypatch.setattr(work, "SLICE", 60_000)
    game, appends, run = north.create(["bot:normal"] * 4, rounds=2), [], shed.worker.appends.run
    shed.worker.appends.run = lambda *arguments: appends.append(arguments) or run(*arguments)
    shed.work()
    table = shed.services.streams.head(game["id"]).table
    moves = shed.worker.metrics.totals().counts["moves tienlen"]
    assert (table.status, len(appends)) == ("finished", 1)
    assert len(list(shed.services.streams.entries(table, after=game["version"]))) >= moves > 50
    assert [news.type for entry in shed.services.feed.outbox.unconfirmed() for news in entry.news] == [
        "game_started",
        "round_ended",
        "round_ended",
        "game_ended",
    ]
    assert stored.problem_with(shed.services.streams, table) is None
