"""Coming back as the same player: a token is kept for each server and name, where only its owner can read it.

A token is never written over. A server that refuses it may only have been started on the wrong data, so it is
set aside in a file beside the new one, and tried again whenever that one is refused.
"""

import os
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

import platformdirs

from cardshed.client import ApiError, Client
from cardshed.types import Player


def resume(client: Client, name: str, or_set_aside: bool = True) -> Player | None:
    """Become the player whose token is kept under this name, or else one who was set aside there."""
    path = _path(client.url, name)
    if path.exists() and (player := _become(client, _read(path)) or _finish_replacing(client, _read(path))):
        return player
    return switch(client, name) if or_set_aside else None


def switch(client: Client, name: str) -> Player | None:
    """Change places with the player who has been set aside longest, of those whom the server knows."""
    if not (found := find_set_aside(client, name)):
        return None
    player, client.token = found
    keep(client, name)
    return player


def find_set_aside(client: Client, name: str) -> tuple[Player, str] | None:
    path, own = _path(client.url, name), client.token
    try:
        for aside in sorted(_folder().glob(f"{path.name}.*"), key=lambda file: file.stat().st_mtime_ns):
            try:
                if (token := _read(aside)) != own and (player := _become(client, token)):
                    return player, token
            except ApiError as error:
                if error.code != "forbidden":  # one who is banned does not keep the others out
                    raise
        return None
    finally:
        client.token = own


def is_kept(client: Client, name: str) -> bool:
    return _path(client.url, name).exists()


def keep(client: Client, name: str) -> None:
    path, token = _path(client.url, name), client.token or ""
    if path.exists() and (old := _read(path)) and old != token:
        _write(_aside(path, old), old)
    _write(path, token)
    _aside(path, token).unlink(missing_ok=True)


def sign_in(client: Client, name: str, code: str, device: str | None) -> Player:
    with _idempotency_key(client.url) as key:
        player = client.sign_in(code, device=device, idempotency_key=key)
        keep(client, name)
    return player


def replace(client: Client) -> None:
    """Take a new token, which ends every other."""
    old = client.token or ""
    with _idempotency_key(old) as key:
        client.replace_token(idempotency_key=key)
        for path in _holding(old):
            _write(path, client.token or "")


def drop(token: str) -> None:
    """For a token that its own player has ended."""
    for path in _holding(token):
        path.unlink()


def _become(client: Client, token: str) -> Player | None:
    client.token = token
    with _unless_refused(client):
        return client.me()
    return None


def _finish_replacing(client: Client, old: str) -> Player | None:
    """If the reply with its successor was lost, a refused token can still ask for that again."""
    if _key_path(old).exists():
        client.token = old
        with _unless_refused(client):
            replace(client)
            return client.me()
    return None


@contextmanager
def _unless_refused(client: Client) -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        if error.code != "unauthorized":
            raise
        client.token = None


@contextmanager
def _idempotency_key(subject: str) -> Iterator[str]:
    """It stays on disk until the new token is there, so that the next command can get a reply that was lost."""
    path = _key_path(subject)
    if not path.exists():
        _write(path, secrets.token_hex(16))
    yield _read(path)
    path.unlink(missing_ok=True)


def _holding(token: str) -> list[Path]:
    """There may be several, since a renamed player answers to both names."""
    return [path for path in _folder().iterdir() if _read(path) == token]


def _read(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace").strip()


def _write(path: Path, secret: str) -> None:
    """All or nothing, so that a full disk or a power cut leaves what was there."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as file:
        file.write(secret)
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, path)


def _digest(text: str) -> str:
    return sha256(os.fsencode(text)).hexdigest()[:32]


def _aside(path: Path, token: str) -> Path:
    return path.with_name(f"{path.name}.{_digest(token)}")


def _key_path(subject: str) -> Path:
    return _folder().with_name("requests") / _digest(subject)


def _folder() -> Path:
    return platformdirs.user_config_path("cardshed") / "tokens"


def _path(url: str, name: str) -> Path:
    """A name is the same however its accents were typed. One that was kept just as typed is still found."""
    as_typed, composed = (
        _folder() / _digest(f"{url} {each}")
        for each in (name, " ".join(unicodedata.normalize("NFC", name).split()))
    )
    return as_typed if as_typed.exists() else composed
