"""Checking, backing up and mending a store."""

import msgpack
import pytest

from domain.refusals import Refused
from service import admin
from service.store import keys
from tests.support.api import at, first_move, hands, ok


@pytest.fixture
def games(shed, north):
    done = [north.create(["bot:greedy"] * 2, game, public=True) for game in ("tienlen", "vandtia")]
    shed.work()
    running = north.create(["me", "bot:normal"], deal=hands("3S 7S 9D", "4S 9C KD"))
    ok(north.move(running, "3S", key="k"))
    return [*done, running, north.create(["me", "open"], "vandtia")]


def exported(shed):
    return [line.decode() for line in admin.export(shed.services)]


def test_a_store_exported_and_imported_gives_identical_views_and_goes_on(shed, make_shed, north, games):
    other = make_shed()
    assert len(list(admin.restore(other.services, exported(shed)))) == 4
    there = north.through(other.http)
    for path in ("/v1/games", "/v1/players/me/games", *(at(game, "events") for game in games)):
        assert ok(there.get(path)) == ok(north.get(path))
    assert ok(there.move(games[2], "3S", key="k")) == north.view(games[2])
    other.wait(3)
    other.work()
    ok(there.move(games[2], first_move(there.view(games[2]))))


def test_an_import_never_rolls_a_game_or_a_token_back(shed, north, games):
    lines = exported(shed)
    closed = ok(north.post(at(games[2], "close")))
    north.token = ok(north.post("/v1/players/me/token"))["token"]
    list(admin.restore(shed.services, lines))
    assert north.view(games[2]) == closed


def test_a_backup_that_is_cut_short_is_named_and_leaves_no_half_game(shed, make_shed, games):
    lines, other = exported(shed), make_shed()
    cut = next(number for number, line in enumerate(lines) if '"entries":[]' in line)
    for damaged, complaint in [
        (lines[:cut], "cut short"),
        ([*lines[:cut], "{"], "damaged"),
        (lines[1:], "not a file"),
    ]:
        with pytest.raises(Refused, match=complaint):
            list(admin.restore(other.services, damaged))
    assert list(other.services.backup.game_ids()) == []


def test_check_names_a_game_whose_events_were_tampered_with(shed, make_shed, games):
    assert dict(admin.check(shed.services)) == dict.fromkeys(game["id"] for game in games)
    key = keys.game(games[0]["id"])
    entries = shed.redis.xrange(key)
    at_time, played, *rest = msgpack.unpackb(entries[1][1][b"1"])
    entries[1][1][b"1"] = msgpack.packb([at_time, [played[0], played[1], [51], played[3]], *rest])
    shed.redis.delete(key)
    for id, fields in entries:
        shed.redis.xadd(key, fields, id=id)
    shed.redis.xadd(keys.game(games[1]["id"]), {"1": b"\xc1"}, id="99999-0")
    problems = dict(admin.check(make_shed(shed.redis).services))
    assert problems[games[0]["id"]].startswith(f"event {games[0]['version'] + 1}: ")
    assert problems[games[1]["id"]] == "it cannot be read: entry 99999 cannot be read"


def test_reindex_rebuilds_the_lists_and_the_schedule(shed, games):
    def derived():
        return {
            key: shed.redis.zrange(key, 0, -1, withscores=True)
            for key in shed.redis.keys("cardshed:{?}:[di]*")
        }

    before = derived()
    shed.redis.delete(*before)
    shed.redis.zadd(keys.index("0"), {f"public../{'0' * 35}": 0})
    shed.redis.zadd(keys.index(games[2]["id"][0]), {f"public../{'0' * 11}{games[2]['id']}": 0})
    list(admin.reindex(shed.services))
    assert derived() == before
