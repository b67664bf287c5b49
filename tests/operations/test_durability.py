"""A Redis that can lose what it acknowledges is refused, and one that fails is given its cause."""

import shutil
from types import SimpleNamespace

import pytest
from click import ClickException
from redis import RedisError

from cardshed.launch.checks import cause_in_words, check_redis
from cardshed.launch.private_redis import private_redis
from cardshed.service.redis.connection import connect
from tests.operations.store import new_game, process
from tests.operations.topologies import start_replicated
from tests.support.processes import RedisServer

NO_CONFIG = ["--rename-command", "CONFIG", ""]


@pytest.mark.parametrize(
    ("flags", "remedy"),
    [
        (["--appendfsync", "everysec"], "set appendfsync always, or pass --accept-data-loss"),
        ([*NO_CONFIG, "--maxmemory-policy", "allkeys-lru"], "set maxmemory-policy noeviction, or"),
        ([*NO_CONFIG, "--appendonly", "no"], "set appendonly yes, or"),
        (["--rename-command", "INFO", "", "--appendonly", "no"], "set appendonly yes, or"),
    ],
)
def test_unsafe_settings_are_found_by_config_or_by_info(run, tmp_path, flags, remedy):
    url = run(RedisServer(tmp_path, *flags)).url
    with pytest.raises(ClickException, match=remedy):
        check_redis(url, None, accept_data_loss=False)
    check_redis(url, None, accept_data_loss=True)


def test_settings_that_cannot_be_read_are_named_in_the_log(run, tmp_path, caplog):
    check_redis(run(RedisServer(tmp_path, *NO_CONFIG)).url, None, accept_data_loss=False)
    assert caplog.records[-1].fields["settings"] == ["appendfsync", "no-appendfsync-on-rewrite"]


def test_a_replica_that_can_lose_games_is_refused(run, tmp_path):
    primary, replica = start_replicated(run, tmp_path, 1, "--appendonly", "no")
    with pytest.raises(ClickException, match=f"replica at 127.0.0.1:{replica.port} can lose games"):
        check_redis(primary.url.replace("//", "//:secret@"), None, accept_data_loss=False)


def test_a_user_without_channels_is_refused_at_the_start_and_later_gets_stored_writes_acknowledged(real):
    real.client.execute_command("ACL SETUSER shed on >word ~* +@all resetchannels")
    url = real.url.replace("//", "//shed:word@")
    with pytest.raises(ClickException, match=r"add &cardshed:\* and &rq:\*"):
        check_redis(url, None, accept_data_loss=False)
    services = process(url)
    assert [new_game(services)] == list(services.whole_games.ids())
    real.client.execute_command("ACL SETUSER shed &cardshed:* &rq:*")
    check_redis(url, None, accept_data_loss=False)


def cause(services, data_dir=None):
    with pytest.raises(RedisError) as failed:
        new_game(services)
    return cause_in_words(failed.value, data_dir)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("CONFIG SET maxmemory 1", "memory limit"),
        ("CONFIG SET min-replicas-to-write 1", "waiting for its replicas"),
        ("ACL SETUSER default -xadd", "permissions"),
        ("ACL SETUSER default -evalsha", "permissions"),
    ],
)
def test_a_refusal_by_redis_is_given_its_cause(real, command, words):
    real.client.execute_command(command)
    assert words in cause(process(real.url))


def test_a_redis_that_is_gone_is_blamed_on_its_disk_only_if_that_is_full(real, monkeypatch):
    services = process(real.url)
    real.kill()
    assert cause(services, real.folder) == "Redis cannot be reached"
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    assert cause(services, real.folder) == "the disk that holds the games is full"


def test_damage_inside_the_append_only_file_is_never_cut_away(tmp_path):
    with private_redis(tmp_path) as (url, _):
        connect(url, timeout=60).mset({"first": 1, "second": 2})
    file = next(tmp_path.glob("redis/**/*.incr.aof"))
    damaged = bytes(8) + file.read_bytes()
    file.write_bytes(damaged)
    with pytest.raises(ClickException, match="did not start"), private_redis(tmp_path):
        pass
    assert file.read_bytes() == damaged
