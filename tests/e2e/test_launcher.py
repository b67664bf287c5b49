"""`cardshed serve`: starting, stopping, crashing and being told no."""

import os
import signal
import socket
import stat
import subprocess

import pytest

from service.store.connection import connect, unsafe_settings
from tests.support.api import Caller, first_move, hands, http_to, ok
from tests.support.processes import CARDSHED, RedisServer, Server, eventually, free_port, is_alive


def complaint(*arguments, **options):
    run = subprocess.run(
        [CARDSHED, *map(str, arguments)], capture_output=True, text=True, timeout=60, **options
    )
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


def test_a_taken_port_is_named_with_the_remedy(server, tmp_path):
    assert "choose another --port" in complaint("serve", "--port", server.port, "--data-dir", tmp_path)


def test_a_folder_in_use_is_named_with_the_remedy(server):
    line = complaint(
        "serve", env=os.environ | {"CARDSHED_PORT": "0", "CARDSHED_DATA_DIR": str(server.data_dir)}
    )
    assert "in use" in line
    assert "--data-dir" in line


def test_a_missing_redis_server_is_named_with_the_remedy(tmp_path):
    assert "install" in complaint("serve", "--port", 0, "--data-dir", tmp_path, env={"PATH": str(tmp_path)})


def test_an_unreachable_url_is_named_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        line = complaint("worker", "--redis-url", f"redis://:hunter2@127.0.0.1:{deaf.getsockname()[1]}")
    assert "check --redis-url" in line
    assert "hunter2" not in line
    assert "not understood" in complaint("worker", "--redis-url", "hunter2")


def test_a_redis_that_can_lose_games_is_refused_unless_that_is_accepted(tmp_path):
    with RedisServer(tmp_path, "--maxmemory-policy", "allkeys-lru", "--appendfsync", "everysec") as redis:
        line = complaint("api", "--port", free_port(), "--redis-url", redis.url)
        assert "set maxmemory-policy noeviction, appendfsync always, or pass --accept-data-loss" in line
        with Server(tmp_path / "api", "--redis-url", redis.url, "--accept-data-loss", role="api") as api:
            assert Caller(http_to(api.url), "North").token


def test_the_private_redis_is_durable_and_closed_to_others(server):
    redis = connect(server.redis_url, timeout=60)
    assert (unsafe_settings(redis), redis.config_get("port")) == ({}, {"port": "0"})
    assert stat.S_IMODE((server.data_dir / "redis").stat().st_mode) == 0o700


def test_admin_commands_reach_a_running_server(server, north):
    game = north.create(["me", "open"])
    subprocess.run([CARDSHED, "admin", "close", game["id"], "--data-dir", server.data_dir], check=True)
    assert north.view(game)["status"] == "finished"
    assert "no such game" in complaint("admin", "close", "0" * 24, "--data-dir", server.data_dir)


@pytest.fixture
def own(tmp_path):
    with Server(tmp_path / ("a folder with a long name " * 3)) as server:
        yield server


def test_children_that_die_are_restarted_and_ctrl_c_leaves_none_behind(own):
    north = Caller(http_to(own.url), "North")
    eventually(lambda: f"Cardshed is ready at {own.url}" in own.log)
    for name in ("-server", "service.api", "workers player"):
        own.family(name)[0].kill()
    eventually(lambda: own.log.count("restarting a process") >= 3 and own.is_ready())
    assert (
        north.play_out(north.create(["me", "bot:normal"], deal=hands("3S 9D", "4S 5C")))["status"]
        == "finished"
    )
    family = own.family()
    own.process.send_signal(signal.SIGINT)
    assert own.process.wait(60) == 0
    eventually(lambda: not any(map(is_alive, family)), seconds=10)


def test_after_sigkill_of_every_process_each_acknowledged_move_is_there_and_bots_play_on(own, tmp_path):
    north = Caller(http_to(own.url), "North")
    game, bots = north.create(["me", "bot:normal"], "vandtia"), north.create(["bot:random"] * 4, rounds=None)
    for _ in range(5):
        acknowledged = ok(north.move(game, first_move(north.view(game, wait=60))))
    own.kill()
    own.start()
    assert north.view(game, at=acknowledged["version"]) == acknowledged
    version = north.view(bots)["version"]
    eventually(lambda: north.view(bots)["version"] > version)
    assert north.view(game, wait=60)["turn"] == [0]

    # With only the launcher killed, the rest follows, and the store can be moved by the command line.
    view, family = north.view(game), own.family()
    own.process.kill()
    eventually(lambda: not any(is_alive(member) for member in family))
    backup, fresh = tmp_path / "backup.jsonl", Server(tmp_path / "fresh")
    for command, data_dir in [(["export", backup], own), (["import", backup], fresh), (["check"], fresh)]:
        subprocess.run([CARDSHED, "admin", *command, "--data-dir", data_dir.data_dir], check=True)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    with fresh:
        north = north.through(http_to(fresh.url))
        assert north.view(game) == view
        assert ok(north.move(game, first_move(view), wait=60))["version"] > view["version"]
