"""Each player's feed. An item names the one before it, so a reader is told exactly when it has missed any."""

from collections.abc import Mapping, Sequence

from domain.refusals import Refused
from service.settings import DAY
from service.store.connection import Client
from service.store.feed import News
from service.store.ladder import key
from service.store.ladder.steps import Write

KEPT_DAYS = 7
_KEPT = KEPT_DAYS * DAY * 1_000
_LATEST = key("latest-news")


class PlayerFeeds:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def writes(self, news: Mapping[str, Sequence[bytes]], now: int) -> list[Write]:
        """What adds each player's packed news. An item's number is the time, unless that would repeat one."""
        writes = []
        for player, stored in zip(news, self._redis.hmget(_LATEST, list(news)) if news else [], strict=True):
            latest = int(stored or 0)
            for item in news[player]:
                previous, latest = latest, max(latest + 1, now)
                entry = ("MINID", now - _KEPT, f"{latest}-0", "previous", previous, "news", item)
                writes.append(Write("XADD", _key(player), entry))
            writes += [Write("PEXPIRE", _key(player), (_KEPT,)), Write("HSET", _LATEST, (player, latest))]
        return writes

    def latest(self, player: str) -> int:
        """The cursor after all that has happened so far."""
        return int(self._redis.hget(_LATEST, player) or 0)

    def erase(self, player: str) -> None:
        self._redis.pipeline(transaction=False).unlink(_key(player)).hdel(_LATEST, player).execute()

    def page(self, player: str, cursor: int | None, limit: int) -> tuple[list[News], int]:
        """The items after a cursor, or the oldest, and the cursor to go on from."""
        latest, stored = (
            self._redis.pipeline(transaction=False)
            .hget(_LATEST, player)
            .xrange(_key(player), (cursor or 0) + 1, count=limit)
            .execute()
        )
        latest = int(latest or 0)
        if cursor is not None and cursor < (int(stored[0][1][b"previous"]) if stored else latest):
            raise Refused("cursor_expired", "feed-cursor-expired")
        reached = int(stored[-1][0][:-2]) if stored else cursor or 0
        news = [News.unpack(fields[b"news"]) for _, fields in stored]
        return news, reached if len(stored) == limit else max(reached, latest)


def _key(player: str) -> str:
    return key(f"feed:{player}")
