"""A pass over a player's games, as the schedule holds it. It is stored, so that a kill only delays it."""

from collections.abc import Iterator
from typing import NamedTuple

from more_itertools import chunked

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Job, Kind

EVERYONE = "*"
_AT_ONCE = 1_000


class Pass(NamedTuple):
    player: str
    """Or `EVERYONE`, for all who have been deleted, banned or given a name."""
    began: int | None = None
    """When a ban, an unban, a given name or a restore asked for it. A deletion has none."""

    def __str__(self) -> str:
        return self.player if self.began is None else f"{self.player} {self.began}"

    @property
    def job(self) -> Job:
        return Job(Kind.DELETIONS, str(self))

    @classmethod
    def read(cls, text: str) -> "Pass":
        player, _, began = text.partition(" ")
        return cls(player, int(began) if began else None)


def for_everyone(redis: Client) -> Iterator[Pass]:
    """One for each player who is deleted, or has ever been banned or given a name. It looks through every player."""
    ids = map(keys.last_part, redis.scan_iter(keys.player("*"), count=_AT_ONCE))
    for page in chunked(ids, _AT_ONCE):
        pipeline = redis.pipeline(transaction=False)
        for id in page:
            pipeline.hmget(keys.player(id), "deleted_at", "banned", "given_name")
        for id, (deleted, banned, given_name) in zip(page, pipeline.execute(), strict=True):
            if deleted or given_name or banned is not None:
                yield Pass(id, None if deleted else 0)
