"""What `cardshed admin` and `/metrics` make of tournaments."""

import pytest
from sqlalchemy import delete, update

from cardshed.service.admin import backup, restoring
from cardshed.service.redis import keys
from cardshed.service.tournaments.archive import PACKS
from tests.service.test_overview import admin, gauges, told  # noqa: F401
from tests.support.api import ok
from tests.tournaments.helpers import Event, settle

# ruff: noqa: F811


@pytest.fixture
def events(shed, north):
    """One that is archived, one that is being played and one that waits."""
    over, playing = Event(shed, organiser=north), Event(shed, people=2, organiser=north, stages=2)
    ok(north.post(over.at("close"), {}))
    playing.start()
    shed.wait(1)
    return over, playing, Event(shed, organiser=north, name="[red]Cup[/red]")


def test_those_in_play_are_counted_and_listed_with_nothing_secret(shed, admin, north, events):
    over, playing, waiting = (event.id for event in events)
    status, listed = told(admin, "status"), told(admin, "tournaments")
    assert (status["tournaments_in_play"], status["tournaments_waiting"]) == (2, 1)
    assert gauges(shed)["tournaments_in_play"] == 2
    assert [(one["id"], one["status"], one["stage"], one["entrants"]) for one in listed] == [
        (waiting, "waiting", 0, 0),
        (playing, "playing", 1, 2),
    ]
    assert events[1].view()["invite"] not in str(listed)
    assert admin("tournaments", "--limit", "1").stdout.splitlines()[-1].endswith("  [red]Cup[/red]")
    assert {one["id"] for one in told(admin, "tournaments", "--player", north.id)} == {over, playing, waiting}


def test_a_stage_that_waits_for_a_worker_shows_in_its_queue(shed, admin):
    event = Event(shed, bots=["greedy"] * 2)
    ok(event.organiser.post(event.at("start"), {}, wait=0))
    shed.wait(3)
    assert gauges(shed)['queue_lag_seconds{queue="tournaments"}'] == 3
    assert told(admin, "status")["queued_jobs"] == 1


def test_close_ends_a_tournament_and_its_tables(shed, admin, events):
    _, playing, _ = events
    assert admin("close", playing.id).stdout == "The tournament is closed.\n"
    settle(shed)
    assert playing.view()["finish_reason"] == "closed"
    assert [game["status"] for game in playing.games()] == ["finished"]
    assert admin("close", playing.id).stderr == "Error: This tournament is over.\n"


@pytest.mark.parametrize("spoil", [update(PACKS).values(pack=b"spoilt"), delete(PACKS)])
def test_check_names_those_that_cannot_be_read_and_the_rest_are_listed(shed, admin, events, spoil):
    over, playing, waiting = (event.id for event in events)
    assert admin("check").stdout == "1 games checked, 0 bad.\n3 tournaments checked, 0 bad.\n"
    shed.redis.xadd(keys.tournament(playing), {"1": b"\xc1"}, id="99-0")
    with shed.services.database.writing() as transaction:
        transaction.run(spoil)

    result = admin("check")
    _, in_redis, archived, total = result.stdout.splitlines()
    assert (result.exit_code, total) == (1, "3 tournaments checked, 2 bad.")
    assert in_redis == f"tournament {playing}: it cannot be read: entry 99 cannot be read"
    assert archived.startswith(f"tournament {over}: it cannot be read: ")
    assert [one["id"] for one in told(admin, "tournaments")] == [waiting]
    assert admin("close", playing).stderr.startswith("Error: It is damaged")


def test_a_backup_holds_them_all_and_those_in_play_go_on(shed, make_shed, north, events):
    playing, lines, other = events[1], list(backup.export(shed.services)), make_shed()
    before = ok(north.get("/v1/players/me/tournaments"))
    assert list(restoring.restore(other.services, lines)) == [game["id"] for game in playing.games()]

    playing.shed, playing.organiser = other, north.through(other.http)
    assert ok(playing.organiser.get("/v1/players/me/tournaments")) == before
    assert gauges(other)["tournaments_in_play"] == 2
    assert playing.start(cut_short=True)["stage"] == 2
