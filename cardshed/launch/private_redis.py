"""A durable Redis of the server's own, in a locked folder."""

import fcntl
import logging
import mmap
import os
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO
from urllib.parse import quote

from click import ClickException

from cardshed.launch import releases
from cardshed.launch.supervisor import Program, stop
from cardshed.service.logs import log
from cardshed.service.settings import SAFE_SETTINGS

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
def private_redis(data_dir: Path) -> Iterator[tuple[str, Program]]:
    """Its URL and its process, once it answers."""
    folder = data_dir.resolve() / "redis"
    server, release = releases.installed(folder)
    with ExitStack() as cleanup:
        lock = cleanup.enter_context(_locked(folder))
        path = folder / "redis.sock"
        if len(bytes(path)) > _LONGEST_SOCKET_PATH:
            path = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="cardshed-"))) / path.name
        url = f"unix://{quote(str(path))}"
        _note(url, lock, folder)
        settings = _SETTINGS | {"dir": str(folder), "unixsocket": str(path), "logfile": "redis.log"}
        flags = [part for name, value in settings.items() for part in (f"--{name}", value)]
        # Redis holds the lock too, so the folder stays locked for as long as anything writes to it.
        child = Program(
            "redis",
            [server, *flags],
            keep_open=[lock.fileno()],
            explain_exit=lambda: _why_it_ended(folder),
        )
        cleanup.callback(stop, [child], 30)
        log_file = folder / "redis.log"
        logged = log_file.stat().st_size if log_file.exists() else 0
        if not _starts(child, path):
            if releases.is_too_new(folder, release, _text_after(log_file, logged)):
                raise releases.too_new(folder, release)
            if not (_trim_zero_tail(folder) and _starts(child, path)):
                cause = "its disk is full" if child.explain_exit() else f"see {log_file}"
                raise ClickException(f"Redis did not start: {cause}.")
        yield url, child


def _note(url: str, lock: TextIO, folder: Path) -> None:
    """Tell admin commands where this Redis listens."""
    try:
        lock.truncate(0)
        os.write(lock.fileno(), f"{url}\n".encode())
    except OSError as error:
        raise _cannot_write(folder, error) from None


def _cannot_write(folder: Path, error: OSError) -> ClickException:
    return ClickException(
        f"Cannot write to {folder} ({error.strerror}): mend that, or choose another --data-dir."
    )


def _locked(folder: Path) -> TextIO:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        lock = (folder / "lock").open("a+")
    except OSError as error:
        raise _cannot_write(folder, error) from None
    for _ in range(20):  # the processes of a server that was just killed need a moment to let go
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock
        time.sleep(0.05)
    with lock:
        lock.seek(0)
        raise FolderInUse(folder.parent, lock.read().strip())


def _starts(child: Program, path: Path) -> bool:
    child.start()
    while child.is_running:
        # Not by redis-py, which would stay in the launcher's memory and double it.
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.connect(str(path))
            connection.sendall(b"PING\r\n")
            if connection.recv(5) == b"+PONG":
                return True
        time.sleep(0.01)
    return False


def _text_after(file: Path, start: int) -> str:
    with suppress(OSError), file.open("rb") as stream:
        stream.seek(start)
        return stream.read().decode(errors="replace")
    return ""


def _why_it_ended(folder: Path) -> str | None:
    from cardshed.service.outages import DISK_FULL, is_disk_full

    return DISK_FULL if is_disk_full(str(folder)) else None


def _trim_zero_tail(folder: Path) -> bool:
    """A power cut can leave zeros where the last write was to go. It was never synced, so never acknowledged.

    Redis drops a last command that is cut short, but refuses these. Damage anywhere else is left for the operator.
    """
    # Redis 7 numbers its files, and appends to the highest. Redis 6 has one.
    parts = sorted(folder.glob("appendonlydir/*.incr.aof"), key=lambda part: int(part.name.split(".")[-3]))
    file = parts[-1] if parts else folder / "appendonly.aof"
    if not (file.exists() and (size := file.stat().st_size)):
        return False
    with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        end = size
        while end and data[end - 1] == 0:
            end -= 1
    if end < size:
        os.truncate(file, end)
        log(logging.WARNING, "dropped a zero-filled tail of the append-only file", bytes=size - end)
    return end < size
