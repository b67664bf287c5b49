"""Backups, reindexing, retention, failovers, and a database that is down."""

from itertools import islice

import pytest

from cardshed.service.admin import backup, reindexing, restoring
from cardshed.service.redis import keys
from cardshed.service.settings import DAY
from tests.database.test_outages import moved
from tests.people.helpers import ME, ids, keys_holding
from tests.support import databases
from tests.support.api import ok, refusal
from tests.tournaments.helpers import Event, settle


@pytest.fixture
def event(shed):
    """In the second of its three stages."""
    event = Event(shed, people=4, seats=2, stages=3, public=True)
    ok(event.organiser.post(event.at("announcements"), {"text": "Tea"}))
    event.start()
    event.start(cut_short=True)
    return event


def move_to(shed, event):
    event.shed = shed
    for who in (event.organiser, *event.people):
        who.http = shed.http


def all_about(event):
    who = event.people[0]
    return event.view(who), event.games(), ids(who, f"{ME}/tournaments"), ids(who, "/v1/tournaments")


def close(event):
    ok(event.organiser.post(event.at("close"), {}))
    settle(event.shed)


def let_pass(shed, seconds):
    shed.wait(seconds)
    settle(shed)


def do_jobs(shed):
    """Without the sweeper's chores in the database."""
    shed.sweeper.sweep()
    while shed.do_job():
        pass


def desert(event):
    for who in event.people:
        game = event.table_of(who)
        ok(who.leave(game, game["you"]))


def lose_the_news(shed):
    shed.work()
    shed.worker.feed.outbox.confirm(shed.worker.feed.outbox.unconfirmed())


def test_a_backup_from_mid_stage_goes_on_in_an_empty_store(shed, make_shed, event):
    desert(event)
    lose_the_news(shed)
    lines, before = list(backup.export(shed.services)), all_about(event)
    move_to(other := make_shed(), event)
    list(restoring.restore(other.services, lines))
    assert all_about(event) == before
    let_pass(other, 30)
    assert [row["played"] for row in event.view()["standings"]] == [2] * 4


@pytest.mark.long
def test_a_backup_that_a_stage_overtook_takes_up_the_tables_that_it_holds(shed, make_shed):
    event = Event(shed, people=4, seats=2)
    ok(event.organiser.post(event.at("start"), {}, wait=0))
    lines = backup.export(shed.services)
    first = list(islice(lines, 2))
    assert keys.tournament(event.id).encode() in first[-1]
    settle(shed)
    lines, games = [*first, *lines], event.games()
    move_to(other := make_shed(), event)
    list(restoring.restore(other.services, lines))
    assert event.view()["stage"] == 0
    settle(other)
    assert (event.view()["stage"], event.games()) == (1, games)


@pytest.mark.long
def test_an_older_backup_changes_nothing_in_one_that_has_gone_on(shed, event):
    lines = list(backup.export(shed.services))
    event.start(cut_short=True)
    before = all_about(event)
    list(restoring.restore(shed.services, lines))
    settle(shed)
    assert all_about(event) == before


def test_an_older_backup_does_not_bring_back_one_that_is_over(shed, make_shed, event):
    lines = list(backup.export(shed.services))
    close(event)
    shed.archive()
    before = all_about(event)
    shed.redis.delete(*shed.redis.keys("*:announcements:*"))  # as after a week
    list(restoring.restore(shed.services, lines))
    move_to(make_shed(shed.redis), event)
    assert all_about(event) == before
    assert [key for key in keys_holding(shed.redis, event.id) if shed.redis.ttl(key) == -1] == []


@pytest.mark.long
def test_reindexing_brings_back_its_lists_and_its_schedule(shed, event):
    desert(event)
    lose_the_news(shed)
    before, shard = all_about(event), event.id[0]
    shed.redis.delete(keys.tournaments_due(shard), keys.tournament_index(shard))
    list(reindexing.reindex(shed.services))
    assert all_about(event) == before
    let_pass(shed, 30)
    assert event.view()["stages_finished"] == 2


@pytest.mark.parametrize("backend", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def test_it_is_kept_as_long_as_games_are(make_shed, monkeypatch, backend):
    monkeypatch.setattr(databases, "backend", backend)
    shed = make_shed()
    shed.services.retention.change(keep_days=1)
    close(event := Event(shed, people=1, public=True))
    for seconds, status in ((DAY - 1, 200), (2, 404)):
        shed.wait(seconds)
        shed.chores.see_to_all()
        assert event.organiser.get(event.at()).status_code == status
    assert ids(event.organiser, "/v1/tournaments") == []
    assert [key for key in keys_holding(shed.redis, event.id) if key.startswith(b"tournament")] == []


def test_an_end_that_a_failover_lost_is_not_remembered(shed, event):
    version = ok(event.organiser.post(event.at("close"), {}))["version"]
    assert shed.worker.tournaments.get(event.id).is_over
    shed.redis.xdel(keys.tournament(event.id), f"{version}-0")
    settle(shed)
    assert (event.view()["status"], event.view()["tables_playing"]) == ("playing", 2)


@pytest.mark.long
def test_it_is_played_to_its_end_while_the_database_is_down_and_archived_afterwards(make_shed, monkeypatch):
    monkeypatch.setattr(databases, "backend", "sqlite")
    shed = make_shed()
    event, north = Event(shed, people=1, stages=2, pause_seconds=0), shed.player("North")
    with moved(shed):
        ok(north.post(event.at("entrants"), {"invite": event.view()["invite"]}))
        event.people.append(north)
        ok(event.organiser.post(event.at("start"), {}, wait=0))
        for _ in range(2):
            do_jobs(shed)
            event.play(event.table_of(north))
            shed.wait(30)
        do_jobs(shed)
        before = event.view()
        assert (before["finish_reason"], before["standings"][0]["played"]) == ("played_out", 2)
        assert refusal(north.get(f"/v1/tournaments/{'0' * 24}")) == (503, "unavailable")
    shed.chores.see_to_all()
    let_pass(shed, 6)
    assert (event.view(), shed.redis.keys("*}:tournament*")) == (before, [])
