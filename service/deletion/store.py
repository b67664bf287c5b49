"""The passes over players' games that are under way. They are stored, so that a kill only delays one."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.due import CLAIM

EVERYONE = "*"
_AT_ONCE = 1_000


class Pass(NamedTuple):
    player: str
    """Or `EVERYONE`, for all who have been deleted or banned."""
    began: int | None = None
    """When a ban, an unban or a restore asked for it. A deletion has none."""

    def __str__(self) -> str:
        return self.player if self.began is None else f"{self.player} {self.began}"

    @classmethod
    def read(cls, text: str) -> "Pass":
        player, _, began = text.partition(" ")
        return cls(player, int(began) if began else None)


class Deletions:
    def __init__(self, redis: Client) -> None:
        self._redis = redis
        self._claim = redis.register_script(CLAIM)

    def plan(self, work: Pass, due: int) -> None:
        self._redis.zadd(keys.DELETIONS, {str(work): due})

    def claim(self, now: int, until: int) -> list[Pass]:
        """Those that are due. They come due again at `until`, unless a worker has seen to them."""
        if not self._redis.zcount(keys.DELETIONS, "-inf", now):
            return []
        return [Pass.read(work.decode()) for work in self._claim([keys.DELETIONS], [now, until])]

    def finish(self, work: Pass) -> None:
        self._redis.zrem(keys.DELETIONS, str(work))

    def for_everyone(self) -> Iterator[Pass]:
        """One for each player who is deleted or has ever been banned. It looks through every player."""
        ids = map(keys.last_part, self._redis.scan_iter(keys.player("*"), count=_AT_ONCE))
        while page := list(islice(ids, _AT_ONCE)):
            pipeline = self._redis.pipeline(transaction=False)
            for id in page:
                pipeline.hmget(keys.player(id), "deleted_at", "banned")
            for id, (deleted, banned) in zip(page, pipeline.execute(), strict=True):
                if deleted or banned is not None:
                    yield Pass(id, None if deleted else 0)
