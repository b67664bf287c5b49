"""When those who wait for a match were last heard from, and from which address and with what rating they asked."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import chain

from cardshed.service.games.store import lists
from cardshed.service.ladder.rating import Rating
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_HEARD, _ADDRESS, _RATING = (f"{keys.PREFIX}{name}:" for name in ("heard", "asked-from", "asked-with"))
keys.leave_out_of_backups(f"{_HEARD}*", f"{_ADDRESS}*", f"{_RATING}*")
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

    def asked(self, player: str, address: str, rating: float) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.set(_ADDRESS + player, sha256(address.encode()).hexdigest()[:16], ex=_KEPT_SECONDS)
        pipeline.set(_RATING + player, rating, ex=_KEPT_SECONDS).execute()

    def ratings(self, players: Sequence[str]) -> list[float]:
        """They are kept here so that neither a turn worker nor the match lock waits for the database."""
        known = self._read(_RATING, players)
        return [float(known.get(player, Rating().value)) for player in players]

    def addresses(self, players: Sequence[str]) -> dict[str, bytes]:
        """Digests, of those that are known."""
        return self._read(_ADDRESS, players)

    def hear(self, players: Collection[str], now: int) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for player in players:
            pipeline.set(_HEARD + player, now, ex=_KEPT_SECONDS)
            pipeline.expire(_ADDRESS + player, _KEPT_SECONDS).expire(_RATING + player, _KEPT_SECONDS)
        pipeline.execute()

    def last_heard(self, players: Sequence[str]) -> dict[str, int]:
        return {player: int(at) for player, at in self._read(_HEARD, players).items()}

    def _read(self, prefix: str, players: Sequence[str]) -> dict[str, bytes]:
        pipeline = self._redis.pipeline(transaction=False)
        for player in players:
            pipeline.get(prefix + player)
        return {player: value for player, value in zip(players, pipeline.execute(), strict=True) if value}
