"""What lets someone in as a player: a token for each device, and sign-in codes. Only their hashes are kept.

A new secret is derived from the secret that asked for it, the request's idempotency key and a stored nonce. So a
request whose reply was lost can be answered again, though no secret is stored.
"""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple, Self, TypeAlias

import orjson

from domain.refusals import Refused

GOOD_FOR = 600_000
"""The milliseconds for which a code works, and a request for a secret can be repeated."""
MOST_DEVICES = 20
MOST_CODES = 10
CODE_LENGTH = 12
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's, which leave out what is easily misread. Twelve of them hold 60 bits."""
_Writer: TypeAlias = Callable[[bytes], str]


class Grant(NamedTuple):
    """A token or a code."""

    hash: str
    created_at: int | None = None
    """The first release did not record it."""
    nonce: str = ""
    device: str | None = None

    @property
    def id(self) -> str:
        return self.hash[:12]

    @property
    def expires_at(self) -> int:
        return (self.created_at or 0) + GOOD_FOR


class Request(NamedTuple):
    """Who asks for a new secret."""

    secret: str
    key: str
    """Its idempotency key. Without one, it cannot be repeated."""
    now: int


@dataclass
class Access:
    player: str
    tokens: list[Grant] = field(default_factory=list)
    codes: list[Grant] = field(default_factory=list)

    @classmethod
    def read(cls, player: str, stored: bytes) -> Self:
        return cls(player, *([Grant(*grant) for grant in grants] for grants in orjson.loads(stored)))

    def write(self) -> bytes:
        return orjson.dumps([self.tokens, self.codes], default=tuple)

    def device_of(self, token: str) -> Grant | None:
        return _find(self.tokens, token)

    def require(self, token: str) -> Grant:
        if (grant := self.device_of(token)) is None:
            raise Refused("unauthorized", "token-unknown")
        return grant

    def add_token(self, request: Request, device: str | None) -> str:
        token, grant = _issue(request, self._as_token, device)
        self.tokens.append(grant)
        return token

    def replace_tokens(self, request: Request) -> str:
        if not self.device_of(request.secret) and (again := _repeat(self.tokens, request, self._as_token)):
            return again[0]
        device = self.require(request.secret).device
        self.tokens, self.codes = [], []
        return self.add_token(request, device)

    def add_code(self, request: Request) -> tuple[str, Grant]:
        self.require(request.secret)
        if again := _repeat(self.codes, request, _as_code):
            return again
        code, grant = _issue(request, _as_code)
        self.codes = [*(old for old in self.codes if request.now < old.expires_at), grant][-MOST_CODES:]
        return code, grant

    def redeem(self, request: Request, device: str | None) -> str:
        if again := _repeat(self.tokens, request, self._as_token):
            return again[0]
        code = _find(self.codes, request.secret)
        if code is None or request.now >= code.expires_at:
            raise Refused("unauthorized", "code-unknown")
        if len(self.tokens) >= MOST_DEVICES:
            raise Refused("forbidden", "too-many-devices", most=MOST_DEVICES)
        self.codes.remove(code)
        return self.add_token(request, device)

    def sign_out(self, token: str, id: str) -> Grant:
        """The codes end too, since that device may have made one."""
        self.require(token)
        grant = next((grant for grant in self.tokens if grant.id == id), None)
        if grant is None:
            raise Refused("not_found", "no-such-device")
        self.tokens.remove(grant)
        self.codes = []
        return grant

    def _as_token(self, bits: bytes) -> str:
        return f"{self.player}.{urlsafe_b64encode(bits).decode().rstrip('=')}"


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _as_code(bits: bytes) -> str:
    return "".join(_CODE_DIGITS[byte % 32] for byte in bits[:CODE_LENGTH])


def _find(grants: Iterable[Grant], secret: str) -> Grant | None:
    hash = hash_of(secret)
    return next((grant for grant in grants if hmac.compare_digest(grant.hash, hash)), None)


def _derive(request: Request, nonce: str) -> bytes:
    key = request.key or secrets.token_hex()
    return hmac.digest(request.secret.encode(), f"{nonce} {key}".encode(), "sha256")


def _issue(request: Request, write: _Writer, device: str | None = None) -> tuple[str, Grant]:
    nonce = secrets.token_hex(16)
    secret = write(_derive(request, nonce))
    return secret, Grant(hash_of(secret), request.now, nonce, device)


def _repeat(grants: Iterable[Grant], request: Request, write: _Writer) -> tuple[str, Grant] | None:
    """What the same request was given a short while ago, if that still holds."""
    for grant in grants:
        if request.now < grant.expires_at and _find([grant], secret := write(_derive(request, grant.nonce))):
            return secret, grant
    return None
