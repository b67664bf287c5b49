"""The real commands on a database that fails, at the start and while they run."""

import os
import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

import psycopg
import pytest

from cardshed.service.database.connection import TIMEOUT
from cardshed.service.redis.connection import connect
from tests.e2e.test_launcher import complaint
from tests.ladder.club import quick_game, results
from tests.operations.store import archive_now
from tests.people.helpers import heard, say
from tests.support import databases
from tests.support.api import Caller, at, first_move, hands, http_to, ok
from tests.support.postgresql import PASSWORD, PostgresServer
from tests.support.processes import CARDSHED, RedisServer, Server, Workers, eventually

pytestmark = [pytest.mark.long, pytest.mark.timeout(400)]
COMMANDS = (["serve", "--port", 0], ["api", "--port", 0], ["worker"], ["admin", "check"])
DEAL = hands("3S 5S 7D 9H JC KD", "4C 6D 8S 10C QH AH")


@pytest.fixture
def run():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def small_disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder], capture_output=True
    ).returncode:
        pytest.skip("needs leave to mount a tmpfs")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def full(folder):
    with suppress(OSError):
        (folder / "ballast").write_bytes(bytes(2**23))
    yield
    (folder / "ballast").unlink()


def admin(*arguments):
    subprocess.run([CARDSHED, "admin", *map(str, arguments)], check=True)


def every_command_says(words, redis, database_url):
    for command in COMMANDS:
        line = complaint(*command, "--redis-url", redis.url, "--database-url", database_url)
        assert (words in line, PASSWORD in line) == (True, False), line


class Site:
    """A server with a game in its database."""

    def __init__(self, run, server, redis_url=None):
        self.server = server
        self.redis = connect(redis_url or server.redis_url, timeout=60)
        http = run(http_to(server.url))
        self.north, self.south = Caller(http, "North"), Caller(http, "South")
        self.games = [quick_game(self.north, self.south)]
        self.has_caught_up()

    def has_caught_up(self):
        eventually(lambda: self.north.get("/v1/players/me/results").is_success)
        eventually(lambda: len(results(self.north)) == len(self.games))
        archive_now(self.redis)
        assert all(ok(self.north.get(at(game, "check")))["valid"] for game in self.games)

    def plays_on(self, *causes, refuses=True):
        """Call it while the database fails."""
        logged = len(self.server.log)
        with ThreadPoolExecutor(20) as pool:
            needy = [pool.submit(say, self.south, self.games[0], "hello") for _ in range(20 * refuses)]
            self.games.append(self._play_a_bot())
        for reply in (one.result() for one in needy):
            assert reply.status_code == 503
            assert reply.json()["message"]["params"]["cause"]["id"] in causes
        eventually(lambda: any(f'"cause": "{cause}"' in self.server.log[logged:] for cause in causes))
        assert self.north.get("/readyz").status_code == 200

    def _play_a_bot(self):
        def promptly(send, *arguments, **more):
            began, reply = time.monotonic(), send(*arguments, **more)
            assert time.monotonic() - began < TIMEOUT * 0.7, "it waited for the database"
            return reply

        game = promptly(self.north.create, ["me", "bot:greedy"], deal=DEAL, bot_seconds=0)
        while (view := self.north.view(game, wait=30))["status"] != "finished":
            ok(promptly(self.north.move, game, first_move(view)))
        return game

    def has_logged_no_fault(self):
        assert [
            line for line in self.server.log.splitlines() if '"trace"' in line or "Traceback" in line
        ] == []


def test_every_command_says_what_is_wrong_with_a_file(run, tmp_path):
    redis, file = run(RedisServer(tmp_path / "redis")), tmp_path / "games"
    url = f"sqlite:///{file}"
    admin("check", "--redis-url", redis.url, "--database-url", url)
    every_command_says("write sqlite:///PATH", redis, file)
    every_command_says("is empty or missing", redis, f"{url}2")
    every_command_says("belongs to another Redis", run(RedisServer(tmp_path / "another")), url)
    with closing(sqlite3.connect(file)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "is locked" in complaint("worker", "--redis-url", redis.url, "--database-url", url)
    os.truncate(file, file.stat().st_size // 2)
    every_command_says("is damaged", redis, url)


def test_a_full_disk_is_named_and_loses_nothing(small_disk, run, tmp_path):
    redis, url = run(RedisServer(tmp_path / "redis")), f"sqlite:///{small_disk}/games"
    with full(small_disk):
        every_command_says("is full: make room", redis, url)
    site = Site(run, run(Server(tmp_path, "--redis-url", redis.url, "--database-url", url)), redis.url)
    with full(small_disk):
        # The log has some room of its own.
        eventually(
            lambda: site.games.append(quick_game(site.north, site.south)) or "disk-full" in site.server.log
        )
        site.plays_on("store-disk-full", refuses=False)
    site.has_caught_up()
    site.has_logged_no_fault()
    admin("check", "--redis-url", redis.url, "--database-url", url)


def test_a_file_that_is_locked_moved_and_then_lost(run, tmp_path):
    site = Site(run, server := run(Server(tmp_path)))
    file, data = server.data_dir / "cardshed.sqlite3", ("--data-dir", server.data_dir)
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        site.plays_on("database-locked")
    site.has_caught_up()
    file.rename(tmp_path / "moved")
    site.plays_on("database-missing")
    (tmp_path / "moved").rename(file)
    site.has_caught_up()
    ok(say(site.south, site.games[0], "still here"))
    site.has_caught_up()
    admin("export", tmp_path / "backup", *data)

    file.unlink()
    site.plays_on("database-missing")
    server.stop()
    assert "cardshed admin pair" in complaint("serve", "--port", 0, *data)
    admin("pair", "--yes", *data)
    admin("import", tmp_path / "backup", *data)
    server.start()
    eventually(lambda: site.north.get("/v1/players/me/results").is_success)
    eventually(lambda: len(results(site.north)) == len(site.games))
    assert heard(site.north, site.games[0]) == ["still here"]
    admin("check", *data)
    site.has_logged_no_fault()


def test_a_redis_that_is_lost_is_made_anew_from_a_backup(run, tmp_path):
    site = Site(run, server := run(Server(tmp_path)))
    data = "--data-dir", server.data_dir
    admin("export", tmp_path / "backup", *data)
    site.games.append(quick_game(site.north, site.south))
    site.has_caught_up()
    server.stop()
    shutil.rmtree(server.data_dir / "redis")
    assert "belongs to another Redis" in complaint("serve", "--port", 0, *data)
    admin("pair", "--yes", *data)
    admin("import", tmp_path / "backup", *data)
    server.start()
    assert len(results(site.north)) == 2
    admin("check", *data)


def test_postgresql_is_stopped_paused_locked_and_restarted_under_a_game(run, tmp_path):
    redis, postgresql = run(RedisServer(tmp_path / "redis")), run(PostgresServer(tmp_path / "postgresql"))
    every_command_says(
        "refuses this server's password", redis, postgresql.url.replace(PASSWORD, PASSWORD * 2)
    )
    server = run(Server(tmp_path, "--redis-url", redis.url, "--database-url", postgresql.url))
    site, silent = Site(run, server, redis.url), ("database-unreachable", "database-slow")
    assert server.family(PASSWORD) == []

    postgresql.stop()
    site.plays_on(*silent)
    every_command_says("cannot be reached", redis, postgresql.url)
    postgresql.start()
    site.has_caught_up()

    family = postgresql.family()
    for member in family:
        member.suspend()
    site.plays_on(*silent)
    site.plays_on(*silent)
    for member in family:
        member.resume()
    site.has_caught_up()

    with psycopg.connect(postgresql.url) as other:
        other.execute("LOCK TABLE games, results")
        site.plays_on("database-locked", *silent)
    site.has_caught_up()

    site.games.append(quick_game(site.north, site.south))
    postgresql.kill()
    postgresql.start()
    site.has_caught_up()
    assert PASSWORD not in server.log
    site.has_logged_no_fault()


@pytest.mark.parametrize("backend", databases.BACKENDS)
def test_processes_that_start_at_once_on_a_new_pair_all_run(run, tmp_path, monkeypatch, backend):
    monkeypatch.setattr(databases, "backend", backend)
    flags = "--redis-url", run(RedisServer(tmp_path / "redis")).url, "--database-url", databases.blank_url()
    processes = [
        *(Server(tmp_path / f"api{n}", *flags, role="api") for n in range(3)),
        Workers(tmp_path, *flags),
    ]
    with ThreadPoolExecutor(len(processes)) as pool:
        list(pool.map(run, processes))
    north, south = (Caller(run(http_to(api.url)), "North") for api in processes[:2])
    quick_game(north, south)
    eventually(lambda: results(north))
