"""The private Redis's memory limit."""

import os
import subprocess

import pytest
from redis import RedisError

from cardshed.launch import memory
from cardshed.launch.checks import cause_in_words, prepare_store
from cardshed.launch.machine import usable_memory
from cardshed.launch.memory import MB
from cardshed.launch.private_redis import private_redis
from cardshed.service.admin import backup
from cardshed.service.redis import keys
from cardshed.service.redis.connection import connect
from cardshed.service.settings import Settings
from tests.operations.store import new_game, process
from tests.support.api import Caller, at, hands, http_to
from tests.support.processes import CARDSHED, Server, eventually

MACHINE = 8_192 * MB


@pytest.mark.parametrize(
    ("group", "files", "usable"),
    [
        ("0::/", {"memory.max": "max"}, MACHINE),
        ("0::/a/b", {"a/memory.max": 512 * MB, "a/b/memory.max": 1_024 * MB}, 512 * MB),
        ("0::/a", {"a/memory.max": "max", "a/memory.high": 600 * MB}, 600 * MB),
        ("4:memory:/docker/a", {"memory/memory.limit_in_bytes": 700 * MB}, 700 * MB),
        ("4:memory:/", {"memory/memory.limit_in_bytes": 2**63 - 4_096}, MACHINE),
    ],
)
def test_the_machines_memory_follows_its_control_groups(tmp_path, monkeypatch, group, files, usable):
    monkeypatch.setattr(os, "sysconf", {"SC_PAGE_SIZE": 4_096, "SC_PHYS_PAGES": MACHINE // 4_096}.get)
    for name, text in {"../../../proc/self/cgroup": group, **files}.items():
        file = (tmp_path / "sys/fs/cgroup" / name).resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"{text}\n")
    assert usable_memory(tmp_path) == usable


@pytest.mark.parametrize(
    ("machine", "processes", "limit"), [(256, 3, 64), (1_024, 3, 312), (4_096, 4, 1_823)]
)
def test_the_limit_leaves_room_for_the_other_processes_and_a_rewrite(monkeypatch, machine, processes, limit):
    monkeypatch.setattr(memory, "usable_memory", lambda: machine * MB)
    assert memory.fitting_limit(processes) == limit * MB


def test_a_store_starts_with_room_whatever_it_holds_and_names_the_remedy_once_it_is_full(tmp_path, caplog):
    with private_redis(tmp_path) as (url, _):
        services = process(url)

        def start_with(limit):
            prepare_store(
                Settings(url, services.settings.database_url, data_dir=str(tmp_path)),
                False,
                (None, None),
                limit,
            )
            return int(services.redis.config_get("maxmemory")["maxmemory"])

        assert (start_with(64 * MB), caplog.records) == (64 * MB, [])
        services.redis.setrange("ballast", 40 * MB, "x")
        assert 40 * MB < start_with(32 * MB) < 80 * MB
        assert "outgrown" in caplog.text
        id = new_game(services, closed=True)

        services.redis.setrange("more ballast", 20 * MB, "x")
        with pytest.raises(RedisError) as refused:
            new_game(services)
        assert "raise --redis-memory" in cause_in_words(refused.value, str(tmp_path))
        assert "--redis-memory" not in cause_in_words(refused.value)
        assert id.encode() in b"".join(backup.export(services))
        services.whole_games.delete(services.streams.head(id).table)
        assert list(services.whole_games.ids()) == []


@pytest.mark.long
def test_a_full_server_says_what_to_do_and_doing_it_deletes_old_games(tmp_path):
    def run_admin(*arguments):
        subprocess.run([CARDSHED, "admin", *arguments, "--data-dir", server.data_dir], check=True)

    def limit():
        return int(connect(server.redis_url).config_get("maxmemory")["maxmemory"])

    with Server(tmp_path, "--redis-memory", "32MB") as server:
        north = Caller(http_to(server.url), "North")
        game = north.create(["me", "bot:normal"], deal=hands("3S 9D", "4S 5C"))
        north.play_out(game)
        server.family("-server")[0].kill()
        eventually(lambda: "restarting a process" in server.log and server.is_ready())
        assert limit() == 32 * MB

        connect(server.redis_url).setrange("ballast", 40 * MB, "x")
        for reply in (
            north.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]}),
            north.get("/readyz"),
        ):
            assert reply.status_code == 503
            assert "raise --redis-memory" in reply.json()["detail"]
        run_admin("export", tmp_path / "backup.jsonl")
        assert game["id"] in (tmp_path / "backup.jsonl").read_text()

        server.stop()
        run_admin("reindex", "--keep-days", "0.000001")
        server.start()
        assert limit() > 40 * MB
        eventually(lambda: north.get(at(game)).status_code == 404)
        assert not connect(server.redis_url).exists(keys.game(game["id"]))
