"""When those who wait for a match were last heard from, and from which address they asked for it."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import chain

from cardshed.service.games.store import lists
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_HEARD, _ADDRESS = f"{keys.PREFIX}heard:", f"{keys.PREFIX}asked-from:"
keys.leave_out_of_backups(f"{_HEARD}*", f"{_ADDRESS}*")
_KEPT_SECONDS = 60
"""After the last sign of life. The seat has lapsed by then."""


class Presence:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def waiting(self) -> set[str]:
        """Everyone who sits at a match that has not been dealt."""
        start, pipeline = lists.waiting_at(""), self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zrangebylex(keys.index(shard), f"[{start}", f"({start}~")
        return {
            member.decode().removeprefix(start).partition("/")[0] for member in chain(*pipeline.execute())
        }

    def asked_from(self, player: str, address: str) -> None:
        self._redis.set(_ADDRESS + player, sha256(address.encode()).hexdigest()[:16], ex=_KEPT_SECONDS)

    def addresses(self, players: Sequence[str]) -> dict[str, bytes]:
        """Digests, of those that are known."""
        return self._read(_ADDRESS, players)

    def hear(self, players: Collection[str], now: int) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for player in players:
            pipeline.set(_HEARD + player, now, ex=_KEPT_SECONDS).expire(_ADDRESS + player, _KEPT_SECONDS)
        pipeline.execute()

    def last_heard(self, players: Sequence[str]) -> dict[str, int]:
        return {player: int(at) for player, at in self._read(_HEARD, players).items()}

    def _read(self, prefix: str, players: Sequence[str]) -> dict[str, bytes]:
        pipeline = self._redis.pipeline(transaction=False)
        for player in players:
            pipeline.get(prefix + player)
        return {player: value for player, value in zip(players, pipeline.execute(), strict=True) if value}
