"""Games with hours or days for a move: what the feed says of them, and how their clocks pass an outage."""

import pytest

from cardshed.domain.table.view import timestamp
from cardshed.service.admin import backup, restoring
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.settings import DAY
from tests.ladder.club import feed, pass_on, quick_game
from tests.ladder.receiver import SECRET
from tests.ladder.test_webhooks import send_all, sender_to
from tests.support.api import at, hands, ok, refusal

HOUR = 3_600
DEAL = hands("3S 5S 7S 9S", "4S 6C 8C TC")


def slow_game(north, south, seconds=3 * DAY, **settings):
    game = north.create(["me", "open"], turn_seconds=seconds, **{"deal": DEAL, **settings})
    south.join(game)
    return north.view(game)


def after(shed, seconds):
    shed.wait(seconds)
    shed.work()
    pass_on(shed)


def reminders(caller, **query):
    return [item for item in feed(caller, **query)["items"] if item["type"] == "turn_began"]


def awaited(caller):
    return [item["names"] for item in reminders(caller)]


def timeouts(caller, game):
    return sum(event["type"] == "timed_out" for event in ok(caller.get(at(game, "events")))["items"])


def serve(shed, seconds):
    """Time passes with the server up: beats that are too few would count as an outage."""
    shed.wait(seconds)
    shed.redis.hset("cardshed:pulse", mapping={"api": shed.now, "workers": shed.now})
    after(shed, 0)


def outage(shed, seconds):
    shed.beat()
    shed.wait(seconds)
    shed.beat()
    shed.sweeper.look_around()
    after(shed, 0)


def test_a_turn_lasts_up_to_fourteen_days_and_its_table_is_not_idle_meanwhile(shed, north, south):
    too_long = {"game": "tienlen", "seats": ["me", "open"], "turn_seconds": 14 * DAY + 1}
    assert refusal(north.post("/v1/games", too_long))[1] == "invalid_request"
    shed.services.retention.change(idle_days=1)
    game = slow_game(north, south, 14 * DAY)
    after(shed, 14 * DAY - 1)
    assert north.view(game) == game
    after(shed, 1)
    assert (north.view(game)["status"], timeouts(north, game)) == ("playing", 1)


def test_the_feed_names_whoever_has_been_awaited_for_a_minute_and_the_game_is_unchanged(shed, north, south):
    game, began = slow_game(north, south, HOUR), shed.now
    after(shed, 59)
    assert reminders(south) == []
    after(shed, 1)
    started, item = feed(south)["items"]
    assert (started["type"], item["type"], item["version"]) == (
        "game_started",
        "turn_began",
        started["version"],
    )
    assert (item["players"], item["names"]) == ([north.id], ["North"])
    assert (item["at"], item["deadline"], item["path"]) == (
        timestamp(began),
        game["deadline"],
        f"/g/{game['id']}",
    )
    assert north.view(game) == game


def test_a_wait_that_ends_within_a_minute_is_not_told(shed, north, south):
    game = slow_game(north, south)
    after(shed, 59)
    ok(north.move(game, "3S"))
    after(shed, 59)
    assert awaited(north) == []
    after(shed, 1)
    assert awaited(north) == [["South"]]


@pytest.mark.parametrize("seconds", [None, HOUR - 1])
def test_a_game_that_is_not_slow_has_no_reminders(shed, north, south, seconds):
    slow_game(north, south, seconds)
    after(shed, 600)
    assert awaited(north) == []


def test_a_wait_is_told_once_whoever_comes_and_goes_even_after_its_item_is_gone(shed, north, south):
    game = slow_game(north, south, 14 * DAY)
    after(shed, 60)
    cursor = feed(north)["next"]
    for _ in range(2):
        after(shed, 4 * DAY)
        quick_game(south, shed.player("East"))  # adding to the feeds drops what is old
        after(shed, 0)
        ok(south.send("DELETE", at(game, "seats/1")))
        south.join(game)
        after(shed, 120)
    assert feed(north, cursor=cursor)["items"] == []


def test_a_wait_is_told_once_however_often_its_job_runs_and_also_if_the_first_is_lost(shed, north, south):
    game, queue = slow_game(north, south), shed.worker.schedule.queue
    shed.wait(60)
    assert shed.worker.schedule.claim(Kind.TURNS, shed.now) == [game["id"]]
    shed.wait(3)
    shed.work()
    assert shed.services.feed.outbox.backlog() == 2
    for _ in range(2):  # the first is passed on together with the original
        queue.offer(Job(Kind.TURNS, game["id"]))
        after(shed, 1)
    assert awaited(north) == [["North"]]


def test_a_table_that_waits_for_an_outage_to_end_does_not_fill_the_outbox(shed, north, south):
    slow_game(north, south, HOUR)
    pass_on(shed)
    shed.beat()
    for seconds in (HOUR, 1, 1):
        shed.wait(seconds)
        shed.work()
    assert shed.services.feed.outbox.backlog() == 0
    shed.beat()
    after(shed, 1)
    assert awaited(north) == [["North"]]


@pytest.mark.parametrize(("seconds", "named"), [(30, ["North"]), (90, ["North", "South"])])
def test_a_phase_in_which_all_act_is_one_wait(shed, north, south, seconds, named):
    game = north.create(["me", "open"], "vandtia", turn_seconds=DAY)
    south.join(game)
    after(shed, seconds)
    ok(south.move(game, {"type": "ready"}))
    after(shed, 120)
    assert awaited(north) == [named]


def test_the_wait_between_rounds_is_told_with_a_newcomer_by_name(shed, north, south):
    game = quick_game(north, south, rounds=2, turn_seconds=DAY, public=True)
    ok(south.send("DELETE", at(game, "seats/1")))
    shed.wait(10)
    shed.player("East").join(game)
    after(shed, 50)
    assert awaited(north) == [["North", "East"]]


def test_a_webhook_gets_a_reminder_between_the_start_and_the_end(make_shed):
    shed = make_shed(webhook="http://receiver.invalid/cardshed", webhook_secret=SECRET)
    north = shed.player("North")
    game = slow_game(north, shed.player("South"), deal=hands("3S", "4S 9C"), metadata={"room": 1})
    after(shed, 60)
    ok(north.move(game, "3S"))
    sender, tried = sender_to(shed, lambda item: 204)
    send_all(sender)
    assert [item["type"] for item in tried] == ["game_started", "turn_began", "round_ended", "game_ended"]
    assert tried[1] == reminders(north)[0] | {"metadata": {"room": 1}}


def test_a_slow_clock_runs_on_through_nightly_restarts(shed, north, south):
    game = slow_game(north, south)
    for _ in range(3):
        serve(shed, HOUR)
        outage(shed, 10)
        serve(shed, DAY - HOUR - 11)
        assert north.view(game) == game
    serve(shed, 3)
    assert (timeouts(north, game), awaited(north)) == (1, [["North"]])


@pytest.mark.parametrize(("seconds", "grace"), [(HOUR, HOUR / 2), (3 * DAY, 12 * HOUR)])
@pytest.mark.parametrize("overrun", [-60, DAY])
def test_an_outage_that_takes_the_end_of_a_slow_turn_leaves_time_to_move(
    shed, north, south, seconds, grace, overrun
):
    game = slow_game(north, south, seconds)
    outage(shed, seconds + overrun)
    serve(shed, 120)
    assert list(shed.worker.schedule.due_before(Kind.TURNS, shed.now + 1_000 * (grace - 121))) == []
    serve(shed, grace - 121)
    assert (north.view(game), awaited(north)) == (game, [["North"]])
    serve(shed, 1)
    assert timeouts(north, game) == 1


@pytest.mark.parametrize(("outages", "grace"), [([20], 20), ([600, 20], 590), ([20, 600], 600)])
def test_the_grace_is_as_long_as_the_outage_and_a_restart_does_not_cut_it_short(
    shed, north, south, outages, grace
):
    game = slow_game(north, south)
    serve(shed, 3 * DAY - 15)
    for seconds in outages:
        serve(shed, 10)
        outage(shed, seconds)
    serve(shed, grace - 1)
    assert north.view(game) == game
    serve(shed, 1)
    assert timeouts(north, game) == 1


@pytest.mark.parametrize("is_running", [True, False])
def test_a_restore_counts_as_an_outage(shed, make_shed, north, south, is_running):
    slow, quick = slow_game(north, south), slow_game(north, south, 30)
    lines, other = list(backup.export(shed.services)), make_shed()
    north, other.now = north.through(other.http), shed.now + 4_000 * DAY
    if is_running:
        other.beat()
    list(restoring.restore(other.services, lines))
    if not is_running:
        after(other, DAY)  # the workers alone time nobody out
        other.beat()
    after(other, 1)
    assert north.view(quick)["deadline"] == timestamp(other.now + 30_000)
    serve(other, 12 * HOUR - 2)
    assert timeouts(north, slow) == 0
    serve(other, 1)
    assert timeouts(north, slow) == 1


def test_a_slow_table_that_is_not_dealt_is_idle_only_after_a_whole_turn(shed, north):
    game = north.create(["me", "open"], turn_seconds=14 * DAY)
    after(shed, 14 * DAY - 1)
    assert north.view(game)["status"] == "waiting"
    after(shed, 1)
    assert north.view(game)["status"] == "abandoned"


@pytest.mark.parametrize(("seconds", "patience"), [(3_599, 120), (3_600, 3_600), (3 * DAY, 3 * DAY)])
def test_a_host_is_not_hurried_out_in_minutes_where_a_move_may_take_hours(
    shed, north, south, seconds, patience
):
    game = north.create(["me", "open", "open"], turn_seconds=seconds)
    south.join(game)
    assert ok(south.post(at(game, "hurry")))["deadline"] == timestamp(shed.now + 1_000 * patience)
    outage(shed, 10)
    serve(shed, patience - 11)
    assert north.view(game)["you"] == 0
    serve(shed, 11)
    assert north.view(game)["you"] is None


def test_a_slow_clock_starts_afresh_if_the_time_is_set_back(shed, north, south):
    game = slow_game(north, south)
    shed.sweeper.look_around()
    outage(shed, -30 * DAY)
    assert north.view(game)["deadline"] == timestamp(shed.now + 3_000 * DAY)


def test_a_clubs_feed_says_whom_its_tables_await(shed, north, south):
    club = ok(north.post("/v1/clubs", {"name": "Attic"}))
    slow_game(north, south, club=club["id"])
    after(shed, 60)
    assert [item["names"] for item in reminders(north, club=club["id"])] == [["North"]]
