"""Coming back as the same player: a token is kept for each server and name, where only its owner can read it."""

import os
import unicodedata
from hashlib import sha256
from pathlib import Path

import platformdirs

from cardshed.client import ApiError, Client
from cardshed.types import Player


def resume(client: Client, name: str) -> Player | None:
    """Become the player whose token is kept under this name, if the server still knows it."""
    path = _path(client.url, name)
    if not path.exists():
        return None
    client.token = path.read_text("utf-8-sig", "replace").strip()
    try:
        return client.me()
    except ApiError as error:
        if (
            error.code != "unauthorized"
        ):  # as after the server's data was wiped, or this device was signed out
            raise
    client.token = None
    return None


def is_kept(client: Client, name: str) -> bool:
    return _path(client.url, name).exists()


def keep(client: Client, name: str) -> None:
    _write(_path(client.url, name), client.token or "")


def replace(old: str, new: str | None) -> None:
    """Wherever a token is kept, since a renamed player answers to both names."""
    for path in _folder().iterdir():
        if path.read_bytes().strip() == old.encode():
            _write(path, new) if new else path.unlink()


def _write(path: Path, token: str) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(path, "w", opener=lambda file, flags: os.open(file, flags, 0o600)) as file:
        file.write(token)


def _folder() -> Path:
    return platformdirs.user_config_path("cardshed") / "tokens"


def _path(url: str, name: str) -> Path:
    """A name is the same however its accents were typed. One that was kept just as typed is still found."""
    as_typed, composed = (
        _folder() / sha256(os.fsencode(f"{url} {each}")).hexdigest()[:32]
        for each in (name, " ".join(unicodedata.normalize("NFC", name).split()))
    )
    return as_typed if as_typed.exists() else composed
