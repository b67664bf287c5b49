"""Which releases of Redis and Valkey will do, and which of them wrote a data folder."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from click import ClickException

REDIS, VALKEY = "Redis", "Valkey"
_OLDEST = "6.2"
"""The first with COPY, XTRIM MINID and exclusive ranges of a stream. RQ asks for it too."""


class Release(NamedTuple):
    name: str
    version: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    def is_before(self, version: str) -> bool:
        return _numbers(self.version) < _numbers(version)


def require_recent(release: Release, remedy: str) -> None:
    if release.is_before(_OLDEST):
        raise ClickException(
            f"{release} is too old, as Cardshed needs Redis {_OLDEST} or later, or Valkey: {remedy}."
        )


def installed(folder: Path) -> tuple[str, Release]:
    """The program to run on a folder. Of two, one that is recent enough comes first, then the folder's writer."""
    found = [
        (program, _release_of(program, name))
        for name in (REDIS, VALKEY)
        if (program := shutil.which(f"{name.lower()}-server"))
    ]
    if not found:
        raise ClickException(
            "No redis-server or valkey-server is on PATH: install one (apt install redis-server, "
            "brew install redis), or pass --redis-url."
        )
    writer = _writer(folder)
    program, release = min(
        found, key=lambda one: (one[1].is_before(_OLDEST), writer is not None and one[1].name != writer.name)
    )
    require_recent(release, "install a newer one, or pass --redis-url")
    # Redis 6 would not look there, and would start with no games.
    if release.is_before("7") and (folder / "appendonlydir").exists():
        raise too_new(folder, release)
    return program, release


def is_too_new(folder: Path, release: Release, log: str) -> bool:
    """Whether a start failed because of the data's format. `log` is what Redis said."""
    # Since version 9, Valkey's files begin with its own name, which earlier servers take for damage.
    knows_valkeys_own = release.name == VALKEY and not release.is_before("9")
    return "Can't handle RDB format version" in log or (
        _header(folder).startswith(b"VALKEY") and not knows_valkeys_own
    )


def too_new(folder: Path, release: Release) -> ClickException:
    return ClickException(
        f"The games in {folder} were stored by {_writer(folder) or 'a newer Redis or Valkey'}, in a format that "
        f"{release} cannot read: install that release or a later one, and they will open."
    )


def _release_of(program: str, name: str) -> Release:
    """`redis-server` may be a link to Valkey."""
    said = ""
    with suppress(OSError):
        said = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    if not (version := re.search(r" v=([\d.]+)", said)):
        raise ClickException(f"{program} does not run: install it again, or pass --redis-url.")
    return Release(
        VALKEY if said.startswith(VALKEY) else REDIS if said.startswith(REDIS) else name, version[1]
    )


def _writer(folder: Path) -> Release | None:
    found = re.search(rb"(redis|valkey)-ver[\x05-\x0f](\d+\.\d+\.\d+)", _header(folder))
    return Release(found[1].decode().title(), found[2].decode()) if found else None


def _header(folder: Path) -> bytes:
    """The start of the snapshot that the append-only file builds on."""
    for file in folder.glob("appendonlydir/*.base.rdb"):
        with suppress(OSError), file.open("rb") as stream:
            return stream.read(64)
    return b""


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
