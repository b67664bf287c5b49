"""Players and their tokens. A token reads `ID.SECRET`, and only its hash is stored."""

import re
import secrets
import time
from hashlib import sha256
from typing import NamedTuple

from service.store import keys
from service.store.connection import Client
from service.store.wake_ups import TokenReplaced, WakeUps

TRUSTED_SECONDS = 5
"""How long a process goes on accepting a replaced token, should it miss the wake-up."""
_REMEMBERED = 50_000
_TOKEN = re.compile(r"[0-9a-f]{16}\.[\w-]{43}", re.ASCII)


class Player(NamedTuple):
    id: str
    name: str


class Players:
    def __init__(self, redis: Client, wake_ups: WakeUps) -> None:
        self._redis = redis
        self._wake_ups = wake_ups
        self._known: dict[str, tuple[Player, float]] = {}

    def create(self, name: str) -> tuple[Player, str]:
        player = Player(secrets.token_hex(8), name)
        return player, self._issue_token(player)

    def replace_token(self, player: Player) -> str:
        token = self._issue_token(player)
        self.forget(player.id)
        self._wake_ups.announce(TokenReplaced(player.id))
        return token

    def authenticate(self, token: str) -> Player | None:
        known = self._known.get(token)
        if known and known[1] > time.monotonic():
            return known[0]
        if not _TOKEN.fullmatch(token):
            return None
        id, remembered = token.partition(".")[0], self._known
        name, token_hash = self._redis.hmget(keys.player(id), "name", "token_hash")
        if not secrets.compare_digest(token_hash or b"", _hash(token).encode()):
            return None
        if len(remembered) >= _REMEMBERED:
            remembered.clear()
        # If the token was replaced while Redis answered, this goes into the dictionary that was dropped.
        remembered[token] = Player(id, name.decode()), time.monotonic() + TRUSTED_SECONDS
        return remembered[token][0]

    def forget(self, id: str) -> None:
        self._known = {token: known for token, known in self._known.items() if known[0].id != id}

    def _issue_token(self, player: Player) -> str:
        token = f"{player.id}.{secrets.token_urlsafe(32)}"
        self._redis.hset(keys.player(player.id), mapping={"name": player.name, "token_hash": _hash(token)})
        return token


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
