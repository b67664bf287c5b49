"""Projections can be dropped and rebuilt. Results cannot, so backups hold them."""

import pytest

from cardshed.service.admin import maintenance
from cardshed.service.games.store.entries import PACK
from cardshed.service.ladder import anchors, projections
from cardshed.service.redis import keys
from tests.ladder.club import feed, pass_on, profile, quick_game, rated_game, results, won_by_forfeit
from tests.service.test_formats import SEEN, TABLES, callers, restore
from tests.support.api import ok

PROJECTIONS = "cardshed:{ladder}:shelf:*"


@pytest.fixture
def club(make_shed):
    shed = make_shed(webhook="http://receiver.invalid", webhook_secret="c2VjcmV0")
    north, south = shed.player("North"), shed.player("South")
    game = won_by_forfeit(shed, north, south)
    shed.services.expiry.delete(shed.services.streams.head(game["id"]).table)
    shed.services.recorder.record([rated_game(("normal", north.id), south.id) for _ in range(30)])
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
    before, queued = all_about(north), shed.services.feed.webhooks.backlog()
    shed.redis.delete("cardshed:{ladder}:order", *shed.redis.keys(PROJECTIONS))
    assert all_about(north) != before
    with monkeypatch.context() as later_release:
        later_release.setattr(anchors, "level_ratings", lambda game: {"normal": 1000})
        list(maintenance.reindex(shed.services))
    assert (all_about(north), shed.services.feed.webhooks.backlog()) == (before, queued)


def test_while_a_rebuild_runs_readers_see_whole_data_and_new_games_count_once(club, monkeypatch):
    shed, north, south = club
    monkeypatch.setattr("cardshed.service.ladder.store.results._PAGE", 8)
    games = 31
    for _ in shed.services.recorder.rebuild():
        shed.worker.recorder.record([rated_game(north.id, south.id)])
        games += 1
        assert profile(north)["ratings"]["tienlen"]["games"] == games
    during = all_about(north)
    list(maintenance.reindex(shed.services))
    assert all_about(north) == during
    assert len(shed.redis.keys(PROJECTIONS)) <= 2 * len(projections.NAMES)


def test_a_backup_holds_results_feeds_webhooks_and_what_was_yet_to_be_passed_on(club, make_shed):
    shed, north, south = club
    quick_game(north, south)
    lines, other = list(maintenance.export(shed.services)), make_shed(webhook="http://receiver.invalid")
    assert b"shelf" not in b"".join(lines)
    other.now = shed.now
    for _ in range(2):
        list(maintenance.restore(other.services, lines))
        pass_on(other)
    pass_on(shed)
    assert all_about(north.through(other.http)) == all_about(north)
    assert other.services.feed.webhooks.backlog() == shed.services.feed.webhooks.backlog() == 6


def test_the_first_releases_games_get_their_results_when_a_worker_starts(shed):
    restore(shed, TABLES / "store.jsonl")
    shed.redis.delete(*shed.redis.keys("cardshed:{ladder}:*"))
    list(maintenance.upgrade(shed.worker))
    views = [shed.spectator.view(game["views"]["spectator"]) for game in SEEN["games"].values()]
    over = [view for view in views if view["finish_reason"] and not view["imported"]]
    found = 0
    for caller in filter(lambda caller: caller.id, callers(shed).values()):
        mine = [(view, line) for view in over for line in view["standings"] if line["player"] == caller.id]
        assert {result["game_id"] for result in results(caller)} == {view["id"] for view, _ in mine}
        points = sum(line["score"] for view, line in mine if not view["preset"])
        assert sum(stats["points"] for stats in profile(caller)["stats"].values()) == points
        assert feed(caller)["items"] == []
        found += len(mine)
    assert found > 2
    assert all(PACK in shed.redis.xrange(keys.game(view["id"]))[0][1] for view in over if view["round"])
    assert list(maintenance.upgrade(shed.worker)) == []
