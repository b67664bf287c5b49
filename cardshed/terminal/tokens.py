"""Coming back as the same player: a token is kept for each server and name, where only its owner can read it."""

import os
from hashlib import sha256
from pathlib import Path

import platformdirs

from cardshed.client import ApiError, Client


def sign_in(client: Client, name: str) -> None:
    path = _path(client.url, name)
    if path.exists():
        client.token = path.read_text().strip()
        try:
            client.me()
        except ApiError as error:
            if error.code != "unauthorized":  # as after the server's data was wiped
                raise
            client.token = None
        else:
            return
    token = client.create_player(name)["token"]
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with open(path, "w", opener=lambda file, flags: os.open(file, flags, 0o600)) as file:
        file.write(token)


def _path(url: str, name: str) -> Path:
    return (
        platformdirs.user_config_path("cardshed")
        / "tokens"
        / sha256(os.fsencode(f"{url} {name}")).hexdigest()[:32]
    )
