"""`cardshed serve`: starting, stopping, crashing and being told no."""

import json
import os
import signal
import socket
import stat
import subprocess
import tempfile
from pathlib import Path

import pytest

from cardshed.service.redis import durability
from cardshed.service.redis.connection import connect
from cardshed.service.settings import Settings
from tests.support.api import Caller, first_move, hands, http_to, ok
from tests.support.deals import whole_deal
from tests.support.processes import CARDSHED, RedisServer, Server, eventually, is_alive, store_flags

SECRET = "whsec_" + "hunter2" * 5 + "="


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
        line = complaint("worker", *store_flags(f"redis://:hunter2@127.0.0.1:{deaf.getsockname()[1]}"))
    assert "check --redis-url" in line
    assert "hunter2" not in line
    assert "not understood" in complaint("worker", *store_flags("hunter2"))


def test_secrets_leave_the_command_line_and_data_loss_can_be_accepted(tmp_path):
    with RedisServer(tmp_path, "--appendfsync", "everysec", "--requirepass", "hunter2") as redis:
        url = redis.url.replace("//", "//:hunter2@")
        secrets = ["--sign-up-key=hunter2", "--webhook", f"{redis.url.replace('redis', 'http')}/hunter2"]
        secrets += ["--webhook-secret", SECRET, *store_flags(url)]
        with Server(tmp_path / "api", *secrets, "--accept-data-loss", role="api") as api:
            assert api.family("hunter2") == []
            settings = json.loads(
                api.family("cardshed.service.api")[0].environ()["CARDSHED_PROCESS_SETTINGS"]
            )
            assert (settings["sign_up_key"], settings["webhook_secret"]) == ("hunter2", SECRET)
            assert "hunter2" not in api.log + repr(Settings(**settings))


def test_the_private_redis_is_durable_and_closed_to_others(server):
    redis = connect(server.redis_url, timeout=60)
    assert list(durability.inspect(redis, server.redis_url)) == [("this Redis", {}, [])]
    assert redis.config_get("port") == {"port": "0"}
    assert stat.S_IMODE((server.data_dir / "redis").stat().st_mode) == 0o700


def test_admin_commands_reach_a_running_server(server, north):
    game, flags = north.create(["me", "open"]), ["--data-dir", server.data_dir]
    flags += [] if server.database_url.startswith("sqlite") else ["--database-url", server.database_url]
    subprocess.run([CARDSHED, "admin", "close", game["id"], *flags], check=True)
    assert north.view(game)["status"] == "finished"
    assert "no such game" in complaint("admin", "close", "0" * 24, *flags)


@pytest.fixture
def own():
    """Its folder's name is one that a person might choose, and short enough to hold Redis's socket."""
    with (
        tempfile.TemporaryDirectory() as parent,
        Server(Path(parent) / "my games=1 å", "--keep-days", 30) as server,
    ):
        yield server


def test_children_that_die_are_restarted_and_ctrl_c_leaves_none_behind(own):
    north = Caller(http_to(own.url), "North")
    eventually(lambda: f"Cardshed is ready at {own.url}" in own.log)
    assert "30 days after they end" in own.log
    assert "games%3D1" in own.redis_url
    for name in ("-server", "cardshed.service.api", "-m cardshed.launch.workers"):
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


def test_after_a_power_cut_each_acknowledged_move_is_there_and_bots_play_on(own, tmp_path):
    north = Caller(http_to(own.url), "North")
    game = north.create(["me", "bot:normal"], "vandtia", deal=whole_deal("vandtia", 2))
    bots = north.create(["bot:random"] * 4, rounds=None, bot_seconds=0.02)
    for _ in range(5):
        acknowledged = ok(north.move(game, first_move(north.view(game, wait=60))))
    own.kill()
    with next(own.data_dir.glob("redis/**/*.incr.aof")).open("ab") as file:
        file.write(b"*3\r\n$3\r\nSE" + bytes(4_000))  # as a power cut leaves it
    own.start()
    assert north.view(game, at=acknowledged["version"]) == acknowledged
    version = north.view(bots)["version"]
    eventually(lambda: north.view(bots)["version"] > version)
    assert north.view(game, wait=60)["turn"] == [0]

    # With only the launcher killed, the rest follows, and the store can be moved by the command line.
    view, family = north.view(game), own.family()
    own.process.kill()
    eventually(lambda: not any(is_alive(member) for member in family))
    backup, fresh = tmp_path / "backup.jsonl", Server(tmp_path / ("a folder with a long name " * 4))
    for command, data_dir in [(["export", backup], own), (["import", backup], fresh), (["check"], fresh)]:
        subprocess.run([CARDSHED, "admin", *command, "--data-dir", data_dir.data_dir], check=True)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    with fresh:
        north = north.through(http_to(fresh.url))
        assert north.view(game) == view
        eventually(lambda: "30 days after they end" in fresh.log)
        assert ok(north.move(game, first_move(view), wait=60))["version"] > view["version"]
