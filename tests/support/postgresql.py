"""A PostgreSQL of the tests' own, on a loopback port."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port

PASSWORD = "hunter2"


def _program(name):
    """Debian keeps the server's programs off the PATH."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    return found[-1] if found else shutil.which(name)


class PostgresServer(Process):
    """It keeps its port and data across restarts. `url` names a database that is empty at first."""

    def __init__(self, folder, *flags):
        self.port = free_port()
        self.url = self.url_of("postgres")
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        self.data_dir = Path(tempfile.mkdtemp(prefix="cardshed-postgresql-"))
        user = {"user": "postgres", "cwd": "/"} if os.geteuid() == 0 else {}
        if user:
            shutil.chown(self.data_dir, "postgres")
        (password := self.data_dir / "password").write_text(PASSWORD)
        data = self.data_dir / "data"
        made = [
            _program("initdb"),
            data,
            "--no-sync",
            "-U",
            "cardshed",
            "-E",
            "UTF8",
            "--locale=C",
            "-A",
            "password",
        ]
        subprocess.run([*made, "--pwfile", password], check=True, capture_output=True, **user)
        listen = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__(folder, [_program("postgres"), "-D", data, *listen, *flags], **user)

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.data_dir, ignore_errors=True)

    def url_of(self, name):
        return f"postgresql://cardshed:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False
