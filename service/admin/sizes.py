"""How much the stores hold."""

from typing import NamedTuple

from redis import ResponseError
from sqlalchemy import Table, func, literal, select

from cardshed.service.database.connection import Database
from cardshed.service.redis.connection import Client, is_cluster


class Memory(NamedTuple):
    """In bytes, and on a Cluster summed over the primaries."""

    used: int
    limit: int | None


def redis_memory(redis: Client) -> Memory | None:
    """None if Redis will not tell."""
    try:
        if is_cluster(redis):
            servers = [redis.info("memory", target_nodes=node) for node in redis.get_primaries()]
        else:
            servers = [redis.info("memory")]
        used = sum(server["used_memory"] for server in servers)
    except (ResponseError, KeyError):
        return None
    limits = [server.get("maxmemory", 0) for server in servers]
    return Memory(used, sum(limits) if all(limits) else None)


def rows(database: Database, table: Table, most: int | None = None) -> int:
    """Counting reads every row, so a scrape stops at `most`."""
    counted = select(literal(1)).select_from(table).limit(most).subquery()
    return int(database.read(select(func.count()).select_from(counted))[0][0])
