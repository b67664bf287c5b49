"""The players whose deletion is under way. It is stored, so that a worker that is killed only delays one."""

from service.store import keys
from service.store.connection import Client
from service.store.due import CLAIM


class Deletions:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._claim = redis.register_script(CLAIM)

    def plan(self, player: str, due: int) -> None:
        self._redis.zadd(keys.DELETIONS, {player: due})

    def claim(self, now: int, until: int) -> list[str]:
        """Those that are due. They come due again at `until`, unless a worker has seen to them."""
        if not self._redis.zcount(keys.DELETIONS, "-inf", now):
            return []
        return [id.decode() for id in self._claim([keys.DELETIONS], [now, until])]

    def finish(self, player: str) -> None:
        self._redis.zrem(keys.DELETIONS, player)
