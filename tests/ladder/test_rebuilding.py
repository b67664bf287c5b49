"""Projections can be dropped and rebuilt. Results cannot, so backups hold them."""

import pytest
from sqlalchemy import delete, select

from cardshed.service.admin import backup, reindexing, restoring, upgrades
from cardshed.service.ladder import anchors
from cardshed.service.ladder.projections import building, ratings
from tests.ladder.club import (
    feed,
    pass_on,
    profile,
    quick_game,
    rated_game,
    results,
    webhook_backlog,
    won_by_forfeit,
)
from tests.support.api import ok

TABLES_OF_PROJECTIONS = [table for projection in building.PROJECTIONS.values() for table in projection.TABLES]


@pytest.fixture
def club(make_shed):
    shed = make_shed(webhook="http://receiver.invalid", webhook_secret="c2VjcmV0")
    north, south = shed.player("North"), shed.player("South")
    game = won_by_forfeit(shed, north, south)
    shed.services.expiry.delete(shed.services.streams.head(game["id"]).table)
    shed.services.recorder.record([rated_game(("normal", north.id), south.id) for _ in range(30)])
    among_others = rated_game("a" * 16, "b" * 16)._replace(rated=False, club="c" * 24)
    shed.services.recorder.record([among_others])
    return shed, north, south


def all_about(caller):
    return (
        profile(caller),
        results(caller, limit=100),
        feed(caller),
        ok(caller.get("/v1/leaderboards/tienlen")),
    )


def test_reindex_rebuilds_every_projection_and_tells_nobody_again(club, monkeypatch):
    shed, north, _ = club
    before, queued = all_about(north), webhook_backlog(shed)
    with shed.services.database.writing() as transaction:
        for table in TABLES_OF_PROJECTIONS:
            transaction.run(delete(table))
    assert all_about(north) != before
    with monkeypatch.context() as later_release:
        later_release.setattr(anchors, "level_ratings", lambda game: {"normal": 1000})
        list(reindexing.reindex(shed.services))
    assert (all_about(north), webhook_backlog(shed)) == (before, queued)


def test_while_a_rebuild_runs_readers_see_whole_data_and_new_games_count_once(club, monkeypatch):
    shed, north, south = club
    monkeypatch.setattr(building, "_PAGE", 8)
    monkeypatch.setattr(building, "_PURGED_AT_ONCE", 20)
    games = 31
    for _ in shed.services.recorder.rebuild():
        shed.worker.recorder.record([rated_game(north.id, south.id)])
        games += 1
        assert profile(north)["ratings"]["tienlen"]["games"] == games
    during = all_about(north)
    list(reindexing.reindex(shed.services))
    assert all_about(north) == during
    for table in TABLES_OF_PROJECTIONS:
        assert shed.services.database.read(select(table.c.build).distinct()) == [(3,)]


def test_a_rebuild_that_was_cut_short_is_finished_by_the_next_worker_to_start(club, monkeypatch):
    shed, north, _ = club
    monkeypatch.setattr(building, "_PAGE", 8)
    before = all_about(north)
    next(shed.services.recorder.projections.rebuild("ratings"))
    assert all_about(north) == before
    list(upgrades.upgrade(shed.worker))
    assert all_about(north) == before
    assert shed.services.database.read(select(ratings.RATINGS.c.build).distinct()) == [(2,)]


def test_a_backup_holds_results_feeds_webhooks_and_what_was_yet_to_be_passed_on(club, make_shed):
    shed, north, south = club
    quick_game(north, south)
    lines, other = list(backup.export(shed.services)), make_shed(webhook="http://receiver.invalid")
    assert b"ratings" not in b"".join(lines)
    other.now = shed.now
    for _ in range(2):
        list(restoring.restore(other.services, lines))
        pass_on(other)
    pass_on(shed)
    assert all_about(north.through(other.http)) == all_about(north)
    assert webhook_backlog(other) == webhook_backlog(shed) == 6
