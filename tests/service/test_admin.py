"""Checking, backing up and mending a store."""

import io
import json
import re

import msgpack
import pytest
from sqlalchemy import update

from cardshed.domain.refusals import Refused
from cardshed.service.admin import backup, checking, reindexing, restoring
from cardshed.service.games.store.archive import PACKS
from cardshed.service.redis import keys
from cardshed.service.words import word
from tests.people.helpers import say
from tests.support.api import at, first_move, hands, ok


@pytest.fixture
def games(shed, north):
    done = []
    for game in ("vandtia", "tienlen"):  # the first is archived, and the second is not
        shed.archive()
        done.insert(0, north.create(["bot:greedy"] * 2, game, public=True))
        shed.work()
    running = north.create(["me", "bot:normal"], deal=hands("3S 7S 9D", "4S 9C KD"))
    ok(north.move(running, "3S", key="k"))
    return [*done, running, north.create(["me", "open"], "vandtia")]


def exported(shed):
    return list(backup.export(shed.services))


def complaint(shed, lines):
    with pytest.raises(Refused) as refused:
        list(restoring.restore(shed.services, lines))
    return word(refused.value.message)


def test_a_store_exported_and_imported_gives_identical_views_and_goes_on(shed, make_shed, north, games):
    other = make_shed()
    assert len(list(restoring.restore(other.services, exported(shed)))) == 4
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
    list(restoring.restore(shed.services, lines))
    assert north.view(games[2]) == closed


def test_a_backup_that_is_cut_short_is_named_and_leaves_no_half_game(shed, make_shed, games):
    lines, other = exported(shed), make_shed()
    cut = next(number for number, line in enumerate(lines) if b'"entries":[]' in line)
    assert "cut short" in complaint(other, lines[:cut])
    assert f"line {cut + 1} is damaged" in complaint(other, [*lines[:cut], b"{"])
    assert "not a file" in complaint(other, lines[1:])
    assert list(checking.check(other.services)) == []


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (rb'"entries":\[\[\d+', b'"entries":[["x"'),
        (rb'"entries":\[\[\d+', b'"entries":[[-1'),
        (rb'"entries":\[\[\d+', b'"entries":[[9999'),
        (rb'"created"', b'"kreated"'),
        (rb'"created"', b'"cre\xffted"'),
        (rb'"game":"', b'"game":"0'),
        (rb'"after":0', b'"after":7'),
    ],
)
def test_a_damaged_game_is_named_by_its_line_and_a_sound_copy_can_follow(
    shed, make_shed, north, sound, damaged
):
    games = [north.create(["me", "open"]) for _ in range(2)]
    lines, other = exported(shed), make_shed()
    number = next(number for number, line in enumerate(lines) if games[0]["id"].encode() in line)
    spoilt = [*lines[:number], re.sub(sound, lambda _: damaged, lines[number]), *lines[number + 1 :]]
    assert f"line {number + 1} is damaged" in complaint(other, spoilt)
    assert list(other.services.whole_games.ids()) == [games[1]["id"]]
    list(restoring.restore(other.services, lines))
    assert north.through(other.http).view(games[0]) == games[0]


@pytest.mark.parametrize(
    "record",
    [
        {"player": "p", "fields": {"name": None}},
        {"player": "p", "fields": {}},
        {"retry": "r", "receipt": "a b 1", "milliseconds": "soon"},
        {"key": "cardshed:x", "type": "zset", "after": 0, "items": [["a", "many"]], "last": True},
        {"key": "rq:job:x", "type": "string", "after": 0, "items": ["a"], "last": True},
    ],
)
def test_a_damaged_value_is_blamed_on_the_file_and_not_on_redis(shed, record):
    head, *_, end = exported(shed)
    assert "line 2 is damaged" in complaint(shed, [head, json.dumps(record).encode(), end])


def test_a_backup_as_an_editor_saves_it_is_restored_or_its_encoding_is_named(shed, make_shed, north):
    game, other = north.create(["me", "open"]), make_shed()
    text = b"".join(exported(shed)).decode().replace("\n", "\r\n")
    for encoding in ("utf-16-le", "utf-16-be"):
        assert "saved as UTF-16" in complaint(other, io.BytesIO(f"\ufeff{text}".encode(encoding)))
    assert list(restoring.restore(other.services, io.BytesIO(text.encode("utf-8-sig")))) == [game["id"]]


def test_an_older_backup_brings_back_no_word_of_a_deleted_player(shed, north, south):
    game = south.join(north.create(["me", "open"]))
    ok(say(south, game, "my secret"))
    lines = exported(shed)
    shed.services.deletion.delete_now(south.id)
    shed.redis.delete(keys.game(game["id"]), keys.chat(game["id"]))
    list(restoring.restore(shed.services, lines))
    assert north.view(game)["id"] == game["id"]
    assert not re.search(b"South|my secret", b"".join(exported(shed)))


def test_a_game_that_cannot_be_read_stops_no_backup(shed, make_shed, north):
    key, other = keys.game(north.create(["me", "open"])["id"]), make_shed()
    shed.redis.xadd(key, {"1": b"\xc1"}, id="99-0")
    list(restoring.restore(other.services, exported(shed)))
    assert other.redis.xrange(key) == shed.redis.xrange(key)


def test_check_names_a_game_whose_events_were_tampered_with(shed, make_shed, games):
    assert dict(checking.check(shed.services)) == dict.fromkeys(game["id"] for game in games)
    key = keys.game(games[0]["id"])
    entries = list(shed.services.streams.stored.forwards(games[0]["id"]))
    at_time, played, *rest = msgpack.unpackb(entries[1][1][b"1"])
    entries[1][1][b"1"] = msgpack.packb([at_time, [played[0], 1 - played[1], *played[2:]], *rest])
    shed.redis.delete(key)
    for id, fields in entries:
        shed.redis.xadd(key, fields, id=id)
    shed.redis.xadd(keys.game(games[2]["id"]), {"1": b"\xc1"}, id="99999-0")
    with shed.services.database.writing() as transaction:
        transaction.run(update(PACKS).values(pack=b"spoilt"))
    problems = dict(checking.check(make_shed(shed.redis).services))
    assert problems[games[0]["id"]].startswith(f"At event {games[0]['version'] + 1}: ")
    assert problems[games[1]["id"]].startswith("it cannot be read: the pack")
    assert problems[games[2]["id"]] == "it cannot be read: entry 99999 cannot be read"


def test_reindex_rebuilds_the_lists_and_the_schedule(shed, games):
    def derived():
        return {
            key: shed.redis.zrange(key, 0, -1, withscores=True)
            for key in shed.redis.keys("cardshed:{?}:[di]*")
        }

    shed.archive()
    before = derived()
    shed.redis.delete(*before)
    shed.redis.zadd(keys.index("0"), {f"public../{'0' * 35}": 0})
    shed.redis.zadd(keys.index(games[2]["id"][0]), {f"public../{'0' * 11}{games[2]['id']}": 0})
    list(reindexing.reindex(shed.services))
    assert derived() == before
