"""The admin commands on a real Redis: retention, and backups of kinds of keys that they have never heard of."""

import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.service.games.store import archive
from cardshed.service.games.store.retention import Retention
from cardshed.service.redis import keys
from cardshed.service.settings import DAY
from tests.operations.store import new_game, process
from tests.support import databases


@pytest.fixture
def admin(real):
    def run(command, *arguments):
        result = CliRunner().invoke(main, ["admin", command, *real.store_flags, *map(str, arguments)])
        assert result.exit_code == 0, result.output

    return run


def days_left(services, id):
    archived = archive.filings(services.database, [id]).get(id)
    due = archived.due if archived else services.redis.zscore(keys.due(id[0]), id)
    return due and (due - services.streams.head(id).table.at) / DAY / 1_000


def test_reindex_without_flags_keeps_the_planned_deletions(real, admin):
    services = process(real.url)
    over, idle = new_game(services, closed=True), new_game(services)
    for flags, expected in [
        ([], (None, 7)),
        (["--keep-days", 30, "--idle-days", 2], (30, 2)),
        ([], (30, 2)),
        (["--keep-days", "For ever"], (None, 2)),
    ]:
        admin("reindex", *flags)
        assert (days_left(services, over), days_left(services, idle)) == expected


def test_reindex_keeps_deletions_that_were_planned_before_stores_held_their_retention(real, admin):
    services = process(real.url)
    over = new_game(services, closed=True)
    admin("reindex", "--keep-days", 30)
    real.client.delete(keys.RETENTION)
    admin("reindex")
    assert days_left(services, over) == 30


def test_a_backup_brings_its_retention(real, admin, tmp_path):
    services = process(real.url)
    over = new_game(services, closed=True)
    admin("reindex", "--keep-days", 30)
    admin("export", tmp_path / "backup")
    real.client.flushall()
    services = process(real.url, empty := databases.new_url())
    admin("import", tmp_path / "backup", "--database-url", empty)
    assert (Retention(real.client).current().keep_days, days_left(services, over)) == (30, 30)


def test_a_backup_takes_every_new_kind_of_key_unless_it_is_declared_transient(real, admin, tmp_path):
    redis, many = real.client, [b"\xff\x00%d \xc3\xa5" % number for number in range(1_000)]
    redis.set("cardshed:new:string", many[0], ex=1_000)
    redis.hset("cardshed:new:hash", mapping=dict(zip(many, many, strict=True)))
    redis.expire("cardshed:new:hash", 1_000)
    redis.sadd("cardshed:{3}:new:set", *many)
    redis.zadd("cardshed:new:zset", {"low": "-inf", "tenth": 0.1, **dict.fromkeys(many, 2**53)})
    redis.rpush("cardshed:new:list", *many, "last")
    entries = [redis.xadd("cardshed:new:stream", {"n": value}) for value in many[:3]]
    redis.xgroup_create("cardshed:new:stream", "readers", 0)
    redis.xreadgroup("readers", "one", {"cardshed:new:stream": ">"}, count=2)
    redis.xack("cardshed:new:stream", "readers", entries[0])

    def contents():
        return [
            redis.get("cardshed:new:string"),
            redis.hgetall("cardshed:new:hash"),
            redis.smembers("cardshed:{3}:new:set"),
            redis.zrange("cardshed:new:zset", 0, -1, withscores=True),
            redis.lrange("cardshed:new:list", 0, -1),
            redis.xrange("cardshed:new:stream"),
            {
                key: redis.ttl(key) > 0
                for key in redis.scan_iter()
                if key.decode() not in (keys.PAIR, keys.HEARTBEAT)
            },
        ]

    before = contents()
    keys.leave_out_of_backups("cardshed:fleeting:*")
    redis.mset({"cardshed:fleeting:1": 1, keys.COUNTERS: 1, "another-program": 1})
    admin("export", tmp_path / "backup")
    redis.flushall()
    admin("pair", "--yes")
    for _ in range(2):
        admin("import", tmp_path / "backup")
        assert contents() == before
    ((_, unconfirmed),) = redis.xreadgroup("readers", "two", {"cardshed:new:stream": ">"})
    assert [id for id, _ in unconfirmed] == entries[1:]
