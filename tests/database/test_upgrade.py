"""A store of an earlier format moves to the database by itself, can be killed meanwhile, and answers truly."""

import json
from itertools import islice

import fakeredis
import pytest

from cardshed.service.admin import backup, overview, restoring, upgrades
from cardshed.service.database import pairing
from cardshed.service.database.facts import GAMES_MOVED, LADDER_MOVED, UPGRADES
from cardshed.service.redis import keys
from cardshed.service.wiring import Services
from tests.formats import raw_keys
from tests.ladder.club import feed, pass_on, profile, quick_game, results, webhook_backlog
from tests.service import test_formats as format_1
from tests.service.test_format_2 import (
    ABOUT,
    COMPUTED,
    FOLDER,
    UNFINISHED,
    assert_shows_what_it_showed,
    callers,
)
from tests.support.api import ok, refusal
from tests.support.databases import postgresql_is_long


@pytest.fixture
def old(make_shed):
    redis = fakeredis.FakeRedis(protocol=2)
    raw_keys.load(redis, FOLDER / "redis.jsonl")
    shed = make_shed(redis, webhook="http://receiver.invalid/")
    shed.now = ABOUT["now"]
    return shed


def restarted(shed):
    return Services(shed.services.settings, shed.redis, shed.services.database)


def upgrade_until(shed, done):
    for _ in upgrades.upgrade(restarted(shed)):
        if shed.services.upgrades.is_done(done):
            return


@pytest.mark.parametrize("stride", [40, pytest.param(1, marks=pytest.mark.long)])
def test_it_shows_the_same_however_often_it_is_killed_and_leaves_only_games_in_play(old, stride):
    steps = 0
    while not old.services.upgrades.is_done(GAMES_MOVED):
        list(islice(upgrades.upgrade(restarted(old)), steps))
        assert_shows_what_it_showed(old, COMPUTED - {"lists"})
        steps += stride
    assert set(old.services.whole_games.ids()) == UNFINISHED.keys()
    assert old.redis.keys(keys.of_format_2("*")) == []
    assert webhook_backlog(old) == 3


def test_it_deletes_no_game_that_ended_before_keep_days_was_set(old):
    old.services.retention.change(keep_days=0.001)
    list(upgrades.upgrade(restarted(old)))
    old.wait(600)
    old.worker.expiry.delete_some()
    assert old.services.transfers.stored(ids := list(ABOUT["games"].values())) == set(ids)


def test_the_operator_is_shown_what_has_yet_to_move_and_no_count_that_is_too_low(old):
    def counts():
        facts = overview.redis_status(old.services) | overview.database_status(old.services)
        return [facts[name] for name in ("games_to_archive", "archived_games", "results", "webhook_backlog")]

    over, results = len(ABOUT["games"]) - len(UNFINISHED), old.redis.keys(keys.of_format_2("result:*"))
    assert counts() == [over, 0, None, None]
    list(upgrades.upgrade(restarted(old)))
    assert counts() == [0, over, len(results), 3]


@pytest.mark.parametrize("was_paired", [True, False])
def test_it_is_upgraded_into_a_database_that_first_met_an_empty_redis_and_only_once(old, was_paired):
    def is_due_after_pairing(redis):
        pairing.pair_anew(old.services.database, redis)
        return not any(map(restarted(old).upgrades.is_done, UPGRADES))

    if not was_paired:
        old.redis.delete(keys.PAIR, keys.of_format_2("complete"))
    assert [is_due_after_pairing(redis) for redis in (fakeredis.FakeRedis(), old.redis)] == [False, True]
    if was_paired:
        list(upgrades.upgrade(restarted(old)))
        assert not is_due_after_pairing(old.redis)


def test_a_game_that_ends_meanwhile_is_told_of_afterwards_and_a_cursor_goes_on(old):
    north, south = (callers(old)[name] for name in ("north", "south"))
    cursor, count = feed(north)["next"], len(results(north, limit=100))
    game = quick_game(north, south)
    pass_on(old)
    assert feed(north, cursor=cursor)["items"] == []
    upgrade_until(old, LADDER_MOVED)
    pass_on(old)
    assert [item["game_id"] for item in feed(north, cursor=cursor)["items"]] == [game["id"]] * 3
    assert len(results(north, limit=100)) == count + 1


@pytest.mark.long
@pytest.mark.parametrize("steps", [0, 3, 9, 60, 80])
def test_a_backup_that_is_made_meanwhile_is_whole(old, make_shed, steps):
    lines = backup.export(old.services)
    first = list(islice(lines, steps))
    list(upgrades.upgrade(old.worker))
    first += lines
    other = make_shed()
    other.now = ABOUT["now"]
    assert set(restoring.restore(other.services, first)) == set(ABOUT["games"].values())
    assert_shows_what_it_showed(other, COMPUTED | {"views", "chat"})


@postgresql_is_long
def test_the_games_of_format_1_get_their_results_and_nobody_is_shown_too_few(make_shed):
    redis = fakeredis.FakeRedis(protocol=2)
    for record in map(json.loads, (format_1.TABLES / "store.jsonl").read_bytes().splitlines()):
        raw_keys.add_record_of_format_1(redis, record)
    shed = make_shed(redis)
    people = [caller for caller in format_1.callers(shed).values() if caller.id]
    views = [shed.spectator.view(game["views"]["spectator"]) for game in format_1.SEEN["games"].values()]
    assert refusal(people[0].get("/v1/players/me/results")) == (503, "unavailable")
    list(upgrades.upgrade(shed.worker))
    over, found = [view for view in views if view["finish_reason"] and not view["imported"]], 0
    for caller in people:
        mine = [(view, line) for view in over for line in view["standings"] if line["player"] == caller.id]
        assert {result["game_id"] for result in results(caller)} == {view["id"] for view, _ in mine}
        points = sum(line["score"] for view, line in mine if not view["preset"])
        assert sum(stats["points"] for stats in profile(caller)["stats"].values()) == points
        assert feed(caller)["items"] == []
        found += len(mine)
    assert found > 2
    assert [ok(shed.spectator.get(f"/v1/games/{view['id']}")) for view in views] == views
    assert set(shed.services.whole_games.ids()).isdisjoint(view["id"] for view in over)
    assert list(upgrades.upgrade(shed.worker)) == []
