"""Players. Each is one hash, so that a change to one is atomic. A token reads `ID.SECRET`."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple, TypeVar

from more_itertools import chunked

from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.players.access import GOOD_FOR, Access, Grant, Request, hash_of, owner_of_recovery_code
from cardshed.service.players.online import Online
from cardshed.service.players.token_cache import TokenCache
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.redis.wake_ups import PLAYER, WakeUp, WakeUps

PERSON, BOT = KINDS = ("person", "bot")
_MAX_TRIES = 100
_AT_ONCE = 1_000
_TOKEN = re.compile(r"[0-9a-f]{16}\.[\w-]{43}", re.ASCII)
_PROFILE = ("name", "kind", "banned")
T = TypeVar("T")

_SET = """
if redis.call('HEXISTS', KEYS[1], 'name') == 0 then return 0 end
redis.call('HSET', KEYS[1], unpack(ARGV))
return 1
"""
_SET_ACCESS = """
local name, access = unpack(redis.call('HMGET', KEYS[1], 'name', 'access'))
if not name or (access or '') ~= ARGV[1] then return 0 end
redis.call('HSET', KEYS[1], 'access', ARGV[2])
redis.call('HDEL', KEYS[1], 'token_hash')
return 1
"""
# The key stays, so that restoring an older backup over this store does not bring the player back.
_END = """
local at = redis.call('HGET', KEYS[1], 'deleted_at') or ARGV[1]
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], 'deleted_at', at)
return at
"""


class Player(NamedTuple):
    id: str
    name: str
    kind: str = PERSON
    banned: bool = False


class GivenName(NamedTuple):
    """The latest name that the operator gave a player, who may have chosen another since."""

    name: str
    at: int


class Players:
    def __init__(self, redis: Client, wake_ups: WakeUps) -> None:
        self._redis = redis
        self._wake_ups = wake_ups
        self.cache: TokenCache[Player] = TokenCache()
        self.online = Online(redis)
        self._set, self._set_access, self._end = map(redis.register_script, (_SET, _SET_ACCESS, _END))

    def create(self, name: str, kind: str = PERSON, device: str | None = None) -> tuple[Player, str]:
        player = Player(secrets.token_hex(8), name, kind)
        access = Access(player.id)
        token = access.add_token(Request("", "", clock.now()), device)
        self._redis.hset(
            keys.player(player.id), mapping={"name": name, "kind": kind, "access": access.write()}
        )
        return player, token

    def get(self, id: str) -> Player | None:
        return self.many([id]).get(id)

    def many(self, ids: Iterable[str]) -> dict[str, Player]:
        """Those that exist and have not been deleted."""
        ids, pipeline = list(ids), self._redis.pipeline(transaction=False)
        for id in ids:
            pipeline.hmget(keys.player(id), _PROFILE)
        return {
            id: _player(id, *stored) for id, stored in zip(ids, pipeline.execute(), strict=True) if stored[0]
        }

    def ids(self) -> Iterator[str]:
        """Also of the deleted. As with any scan, one may come twice."""
        return map(keys.last_part, self._redis.scan_iter(keys.player("*"), count=_AT_ONCE))

    def each(self, ids: Iterable[str]) -> Iterator[Player]:
        """Like `many`, a page at a time."""
        for page in chunked(ids, _AT_ONCE):
            yield from self.many(page).values()

    def authenticate(self, token: str) -> Player | None:
        id, changes = owner_of(token), self.cache.changes
        if not id:
            return None
        if player := self.cache.get(id, hash_of(token)):
            return player
        found = self._read(id)
        if not (found and found[1].device_of(token)):
            return None
        self.cache.put(id, found[0], tuple(grant.hash for grant in found[1].tokens), changes)
        return found[0]

    def rename(self, id: str, name: str) -> None:
        self._set_fields(id, name=name)

    def give_name(self, id: str, name: str, now: int) -> None:
        self._set_fields(id, name=name, given_name=name, given_at=str(now))

    def given_name(self, id: str) -> GivenName | None:
        name, at = self._redis.hmget(keys.player(id), "given_name", "given_at")
        return GivenName(name.decode(), int(at)) if name else None

    def set_banned(self, id: str, banned: bool) -> None:
        self._set_fields(id, banned="1" if banned else "")

    def end(self, id: str, now: int) -> int:
        """Drop their name, tokens and codes. Returns when that was first done."""
        at = int(self._end([keys.player(id)], [now]))
        self.online.forget(id)
        self._changed(id)
        return at

    def access(self, id: str) -> Access:
        found = self._read(id)
        return found[1] if found else Access(id)

    def add_code(self, request: Request) -> tuple[str, Grant]:
        player, (code, grant) = self.change(owner_of(request.secret), lambda access: access.add_code(request))
        # A request that uses the code in its last moment can be repeated for as long again.
        self._redis.set(keys.code(grant.hash), player.id, px=2 * GOOD_FOR)
        return code, grant

    def redeem(self, request: Request, device: str | None) -> tuple[Player, str]:
        code = request.secret
        id = owner_of_recovery_code(code) or (self._redis.get(keys.code(hash_of(code))) or b"").decode()
        return self.change(id, lambda access: access.redeem(request, device), "code-unknown")

    def change(
        self, id: str, change: Callable[[Access], T], unknown: str = "token-unknown"
    ) -> tuple[Player, T]:
        for _ in range(_MAX_TRIES):
            if (found := self._read(id)) is None:
                raise Refused("unauthorized", unknown)
            player, access, stored = found
            outcome = change(access)
            require_welcome(player)  # told only to someone whose secret held
            if self._set_access([keys.player(id)], [stored, access.write()]):
                self._changed(id)
                return player, outcome
        raise Refused("unavailable", "usual-unavailable")

    def _read(self, id: str) -> tuple[Player, Access, bytes] | None:
        if not id:
            return None
        *profile, stored, first_release = self._redis.hmget(
            keys.player(id), *_PROFILE, "access", "token_hash"
        )
        if not (profile[0] and (stored or first_release)):
            return None
        access = Access.read(id, stored) if stored else Access(id, [Grant(first_release.decode())])
        return _player(id, *profile), access, stored or b""

    def _set_fields(self, id: str, **fields: str) -> None:
        if not self._set([keys.player(id)], list(chain(*fields.items()))):
            raise Refused("not_found", "player-unknown")
        self._changed(id)

    def _changed(self, id: str) -> None:
        self.cache.forget(id)
        self._wake_ups.announce(WakeUp(PLAYER, id))


def owner_of(token: str) -> str:
    """Whose token this claims to be. Empty if it is none."""
    return token.partition(".")[0] if _TOKEN.fullmatch(token) else ""


def require_welcome(player: Player) -> None:
    if player.banned:
        raise Refused("forbidden", "player-banned")


def _player(id: str, name: bytes, kind: bytes | None, banned: bytes | None) -> Player:
    return Player(id, name.decode(), kind.decode() if kind else PERSON, bool(banned))
