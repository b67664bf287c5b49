"""A durable Redis of the server's own, in a locked folder."""

import fcntl
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

from click import ClickException

from cardshed.launch.supervisor import Child, stop
from service.store.connection import SAFE_SETTINGS, UNAVAILABLE, connect

_LONGEST_SOCKET_PATH = 100
_SETTINGS = SAFE_SETTINGS | {
    "port": "0",
    "save": "",
    "unixsocketperm": "600",
    "stream-node-max-bytes": "2048",  # a stream's last node is allocated whole, and a game is only a few kB
}


class FolderInUse(ClickException):
    def __init__(self, folder: Path, url: str) -> None:
        super().__init__(
            f"{folder} is in use by another Cardshed: stop that one, or choose another --data-dir."
        )
        self.url = url


@contextmanager
def private_redis(data_dir: Path) -> Iterator[tuple[str, Child]]:
    """Its URL and its process, once it answers."""
    folder = data_dir.resolve() / "redis"
    server = shutil.which("redis-server") or shutil.which("valkey-server")
    if server is None:
        raise ClickException(
            "No redis-server or valkey-server is on PATH: install one (apt install redis-server, "
            "brew install redis), or pass --redis-url."
        )
    with ExitStack() as cleanup:
        lock = cleanup.enter_context(_locked(folder))
        socket = folder / "redis.sock"
        if len(bytes(socket)) > _LONGEST_SOCKET_PATH:
            socket = (
                Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="cardshed-"))) / socket.name
            )
        url = f"unix://{quote(str(socket))}"
        lock.truncate(0)
        print(url, file=lock, flush=True)
        settings = _SETTINGS | {"dir": str(folder), "unixsocket": str(socket), "logfile": "redis.log"}
        flags = [part for name, value in settings.items() for part in (f"--{name}", value)]
        # Redis holds the lock too, so the folder stays locked for as long as anything writes to it.
        child = Child("redis", [server, *flags], keep_open=[lock.fileno()])
        cleanup.callback(stop, [child], 30)
        child.start()
        _await(url, child, folder)
        yield url, child


def _locked(folder: Path) -> TextIO:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock = (folder / "lock").open("a+")
    except OSError as error:
        raise ClickException(
            f"Cannot write to {folder} ({error.strerror}): choose another --data-dir."
        ) from None
    for _ in range(20):  # the processes of a server that was just killed need a moment to let go
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock
        time.sleep(0.05)
    with lock:
        lock.seek(0)
        raise FolderInUse(folder.parent, lock.read().strip())


def _await(url: str, child: Child, folder: Path) -> None:
    with connect(url) as redis:
        while child.is_running:
            with suppress(*UNAVAILABLE):
                redis.ping()
                return
            time.sleep(0.01)
    raise ClickException(f"Redis did not start: see {folder / 'redis.log'}.")
