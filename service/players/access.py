"""What lets someone in as a player: a token for each device, sign-in codes and a recovery code.

Only their hashes are kept.

A new secret is derived from the secret that asked for it, the request's idempotency key and a stored nonce. So a
request whose reply was lost can be answered again, though no secret is stored.
"""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple, Self, TypeAlias

import orjson

from cardshed.domain.refusals import Refused

GOOD_FOR = 600_000
"""The milliseconds for which a sign-in code works, and a request for a secret can be repeated."""
MAX_DEVICES = 20
MAX_CODES = 10
CODE_LENGTH = 12
_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's, which leave out what is easily misread. Twelve of them hold 60 bits."""
_OWNER_LENGTH, _RECOVERY_LENGTH = 13, 36
"""A recovery code begins with its player's id, so it needs no index. The other 23 digits hold 115 bits."""
_RECOVERY_CODE = re.compile(f"[{_CODE_DIGITS}]{{{_RECOVERY_LENGTH}}}")
_Writer: TypeAlias = Callable[[bytes], str]


class Grant(NamedTuple):
    """A token or a code."""

    hash: str
    created_at: int | None = None
    """The first release did not record it."""
    nonce: str = ""
    device: str | None = None
    """A token's label, or the id of the device that made a code."""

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
    recovery: list[Grant] = field(default_factory=list)
    """At most one code."""

    @classmethod
    def read(cls, player: str, stored: bytes) -> Self:
        return cls(player, *([Grant(*grant) for grant in grants] for grants in orjson.loads(stored)))

    def write(self) -> bytes:
        return orjson.dumps([self.tokens, self.codes, self.recovery], default=tuple)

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
        # Whoever had a copy of the old token may have made the recovery code.
        self.tokens, self.codes, self.recovery = [], [], []
        return self.add_token(request, device)

    def add_code(self, request: Request) -> tuple[str, Grant]:
        maker = self.require(request.secret)
        if again := _repeat(self.codes, request, _as_code):
            return again
        if _repeat(self.recovery, request, self._as_recovery_code):
            raise Refused("idempotency_key_reused", "key-reused")
        code, grant = _issue(request, _as_code, maker.id)
        self.codes = [*self.unused_codes(request.now), grant][-MAX_CODES:]
        return code, grant

    def replace_recovery_code(self, request: Request) -> str:
        maker = self.require(request.secret)
        if again := _repeat(self.recovery, request, self._as_recovery_code):
            return again[0]
        if _repeat(self.codes, request, _as_code):
            raise Refused("idempotency_key_reused", "key-reused")
        code, grant = _issue(request, self._as_recovery_code, maker.id)
        self.recovery = [grant]
        return code

    def unused_codes(self, now: int) -> list[Grant]:
        return [code for code in self.codes if now < code.expires_at]

    def redeem(self, request: Request, device: str | None) -> str:
        if again := _repeat(self.tokens, request, self._as_token):
            return again[0]
        is_full = len(self.tokens) >= MAX_DEVICES
        if code := _find(self.recovery, request.secret):
            if is_full:  # they may all be lost, and then nobody could sign one out
                self.tokens.remove(next(grant for grant in self.tokens if grant.id != code.device))
        elif code := _find(self.unused_codes(request.now), request.secret):
            if is_full:
                raise Refused("forbidden", "too-many-devices", most=MAX_DEVICES)
            self.codes.remove(code)
        else:
            raise Refused("unauthorized", "code-unknown")
        return self.add_token(request, device)

    def sign_out(self, token: str, id: str) -> Grant:
        """The sign-in codes end too, since that device may have shown one.

        A device that another signs out may be stolen, so its recovery code ends. One that signs itself out
        leaves its code as the way back.
        """
        asker = self.require(token)
        grant = next((grant for grant in self.tokens if grant.id == id), None)
        if grant is None:
            raise Refused("not_found", "no-such-device")
        self.tokens.remove(grant)
        self.codes = []
        if grant != asker:
            self.recovery = [code for code in self.recovery if code.device != id]
        return grant

    def _as_recovery_code(self, bits: bytes) -> str:
        owner = bytes(int(self.player, 16) >> 5 * place & 31 for place in reversed(range(_OWNER_LENGTH)))
        return _as_code(owner + bits, _RECOVERY_LENGTH)

    def _as_token(self, bits: bytes) -> str:
        return f"{self.player}.{urlsafe_b64encode(bits).decode().rstrip('=')}"


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def owner_of_recovery_code(code: str) -> str:
    """Whose recovery code this claims to be. Empty if it is none."""
    if not _RECOVERY_CODE.fullmatch(code):
        return ""
    digits = reversed(code[:_OWNER_LENGTH])
    return f"{sum(_CODE_DIGITS.index(digit) << 5 * place for place, digit in enumerate(digits)):016x}"


def _as_code(bits: bytes, length: int = CODE_LENGTH) -> str:
    return "".join(_CODE_DIGITS[byte % 32] for byte in bits[:length])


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
