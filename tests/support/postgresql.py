"""A PostgreSQL of the tests' own, on a loopback port."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port

PASSWORD = "hunter2"
_SETTINGS = ("max_connections=300", "shared_buffers=32MB", "dynamic_shared_memory_type=mmap")


def _program(name):
    """Debian keeps the server's programs off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    program = found[-1] if found else shutil.which(name)
    assert program, "these tests need PostgreSQL: run `scripts/need postgresql`"
    return program


class PostgresServer(Process):
    """It keeps its port and data across restarts. `url` names a database that is empty at first."""

    def __init__(self, folder, *flags):
        self.port = free_port()
        self.url = self.url_of("postgres")
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self.data_dir = Path(tempfile.mkdtemp(prefix="cardshed-postgresql-"))
        data, password = self.data_dir / "data", self.data_dir / "password"
        password.write_text(PASSWORD)
        user = {"user": "postgres", "cwd": "/"} if os.geteuid() == 0 else {}
        for path in (self.data_dir, password) if user else ():
            shutil.chown(path, "postgres")
        # With SCRAM, checking the password would take longer than most tests do.
        made = [data, "--no-sync", "--username=cardshed", "--encoding=UTF8", "--locale=C", "--auth=md5"]
        subprocess.run(
            [_program("initdb"), *made, "--pwfile", password], check=True, stdout=subprocess.DEVNULL, **user
        )
        listen = ["-h", "127.0.0.1", "-p", self.port, "-k", "", *(f"--{one}" for one in _SETTINGS)]
        super().__init__(folder, [_program("postgres"), "-D", data, *listen, *flags], **user)

    def __exit__(self, *_):
        with suppress(subprocess.TimeoutExpired):  # one that is killed leaves its shared memory behind
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait(5)
        self.kill()
        shutil.rmtree(self.data_dir, ignore_errors=True)

    def url_of(self, name):
        return f"postgresql://cardshed:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False

    def stop(self):
        """As `pg_ctl stop` does. SIGTERM would wait for every client to leave."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def create(self, name, like=None):
        """The URL of a new database. It sorts text as English does, and not by its bytes, as most do."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            english = (
                "LOCALE_PROVIDER icu ICU_LOCALE 'en'" if connection.info.server_version > 150_000 else ""
            )
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {like or 'template0'} {english}")
        return self.url_of(name)

    def empty(self, url, but):
        """Delete the rows of all tables but one. False if somebody is still connected, and might add more."""
        with psycopg.connect(url) as connection:
            tables = connection.execute(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            ).fetchall()
            connection.execute("SET lock_timeout = 1000; SET synchronous_commit = off")
            connection.execute(";".join(f"DELETE FROM {name}" for (name,) in tables if name != but))
            others = (
                "SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
            )
            return not connection.execute(others).rowcount
