"""Lists of games, newest first. They are derived from the streams and can be rebuilt.

Each shard has one sorted set whose members read `LIST/CURSOR`; a cursor is the creation time, then the id.
"""

from heapq import nlargest
from itertools import chain

from domain.table.state import Table
from service.store import keys
from service.store.connection import Client

_TIME_DIGITS = 11


def public(status: str | None = None, game: str | None = None) -> str:
    return f"public.{status or ''}.{game or ''}"


def of_player(player: str, unfinished: bool = False) -> str:
    return f"{'unfinished' if unfinished else 'player'}.{player}"


def members(table: Table | None) -> set[str]:
    if table is None:
        return set()
    setup = table.setup
    players = {setup.importer} if setup.importer else {table.host, *table.people}
    names = {of_player(player) for player in players}
    if not table.is_over:
        names |= {of_player(player, unfinished=True) for player in players}
    if setup.public and not setup.importer:
        names |= {public(status, game) for status in (None, table.status) for game in (None, setup.game)}
    return {f"{name}/{setup.imported_at or table.created_at:0{_TIME_DIGITS}x}{table.id}" for name in names}


def changes(before: Table | None, after: Table) -> list[str]:
    """`+member` to add and `-member` to remove."""
    if before and before.seats is after.seats and before.status == after.status:
        return []
    old, new = members(before), members(after)
    return [f"+{member}" for member in new - old] + [f"-{member}" for member in old - new]


def id_of(member: str) -> str:
    return member.rpartition("/")[2][_TIME_DIGITS:]


class Lists:
    def __init__(self, redis: Client) -> None:
        self._redis = redis

    def page(self, name: str, limit: int, cursor: str | None = None) -> tuple[list[str], str | None]:
        """Some games' ids, and the cursor of the next page."""
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zrevrangebylex(keys.index(shard), f"({name}/{cursor or '~'}", f"[{name}/", 0, limit + 1)
        found = [member.decode() for member in nlargest(limit + 1, chain(*pipeline.execute()))]
        cursor = found[limit - 1].rpartition("/")[2] if len(found) > limit else None
        return [id_of(member) for member in found[:limit]], cursor

    def count(self, name: str) -> int:
        pipeline = self._redis.pipeline(transaction=False)
        for shard in keys.SHARDS:
            pipeline.zlexcount(keys.index(shard), f"[{name}/", f"({name}/~")
        return sum(pipeline.execute())
