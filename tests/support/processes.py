"""Real servers on loopback, for tests and benchmarks."""

import os
import random
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import httpx
import psutil
import redis

CARDSHED = str(Path(sys.executable).with_name("cardshed"))
# Below the ports that the system hands out, so nothing else takes one before its server listens or during a restart.
PORTS = range(20_000, 32_000)
_claims = []


def free_port():
    """A TCP port that is this process's alone. It holds the UDP port of that number, which tells the others so."""
    for port in random.SystemRandom().sample(PORTS, 100):
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise OSError("no port is free")


def eventually(condition, seconds=60):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "it never came true"
        time.sleep(0.02)
    return value


def store_flags(redis_url):
    """The flags that name a Redis, a Cluster or a Sentinel group, and the database that goes with it."""
    from tests.support.databases import url_for  # which may start a PostgreSQL with this module

    return "--redis-url", redis_url, "--database-url", url_for(redis_url)


class Process:
    """A command and all that it starts. As a context manager it is started, awaited and stopped."""

    def __init__(self, folder, command, **popen):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.command = [str(part) for part in command]
        self.popen = popen
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return (self.folder / "output.log").read_text()

    def is_ready(self):
        return True

    def start(self, wait=True):
        with (self.folder / "output.log").open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self.popen)
        try:
            eventually(lambda: not wait or self.process.poll() is not None or self.is_ready())
            assert self.process.poll() is None, self.log
        except BaseException:
            self.kill()
            raise
        return self

    def family(self, containing=""):
        """The process and its descendants, or those whose command line holds some text."""
        found = []
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.process.pid)
            for member in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    if containing in " ".join(member.cmdline()):
                        found.append(member)
        return found

    def stop(self):
        """SIGTERM, as an operator would."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """SIGKILL for all of them at once."""
        if self.process.poll() is None:
            family = self.family()
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            self.process.wait()
            eventually(lambda: not any(map(is_alive, family)))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class Server(Process):
    """`cardshed serve` or, with role="api", the API alone. It keeps its port and data across restarts."""

    def __init__(self, folder, *flags, role="serve", rate_limits=False, program=CARDSHED, **popen):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = Path(folder) / "data"
        self._probe = "/readyz" if role == "serve" else "/healthz"
        named = dict(pairwise(flags)).get("--database-url")
        self.database_url = named or f"sqlite:///{self.data_dir / 'cardshed.sqlite3'}"
        flags += ("--data-dir", self.data_dir) if role == "serve" else ()
        flags += () if rate_limits else ("--no-rate-limits",)
        super().__init__(folder, [program, role, "--port", self.port, *flags], **popen)

    @property
    def redis_url(self):
        return (self.data_dir / "redis" / "lock").read_text().strip()

    @property
    def store_flags(self):
        """For another process on its private Redis and its database."""
        return "--redis-url", self.redis_url, "--database-url", self.database_url

    def is_ready(self):
        with suppress(httpx.TransportError), httpx.Client(verify=False, trust_env=False) as http:
            return http.get(self.url + self._probe).status_code == 200
        return False


class Workers(Process):
    def __init__(self, folder, *flags):
        super().__init__(folder, [CARDSHED, "worker", "--workers", 1, *flags])


class RedisServer(Process):
    """A durable Redis on a loopback port."""

    def __init__(self, folder, *flags, config=None, password=None, program=None):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, protocol=2, password=password)
        flags += ("--requirepass", password, "--masterauth", password) if password else ()
        program = program or shutil.which("redis-server") or shutil.which("valkey-server")
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        first = [os.fspath(config), "--sentinel"] if config else durable
        super().__init__(
            folder, [program, *first, "--bind", "127.0.0.1", "--port", self.port, "--dir", folder, *flags]
        )

    @property
    def store_flags(self):
        return store_flags(self.url)

    def is_ready(self):
        try:
            return self.client.ping()
        except redis.AuthenticationError:
            return True
        except redis.RedisError:
            return False
