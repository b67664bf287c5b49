"""A token in a form that is no use as a token, and that only the server that issued it can open.

The secret is masked with bytes that follow from the token's own hash, which only the store has in full. So
nothing more is stored, and a sealed token ends when its device is signed out.
"""

from hashlib import shake_256

from cardshed.service.players.access import Access, hash_of


def seal(token: str) -> str:
    return _masked(token.partition(".")[2].encode(), hash_of(token)).hex()


def unseal(sealed: str, access: Access) -> str | None:
    for grant in access.tokens:
        token = f"{access.player}.{_masked(bytes.fromhex(sealed), grant.hash).decode('latin-1')}"
        if hash_of(token) == grant.hash:
            return token
    return None


def _masked(secret: bytes, hash: str) -> bytes:
    mask = shake_256(hash.encode()).digest(len(secret))
    return bytes(one ^ other for one, other in zip(secret, mask, strict=True))
