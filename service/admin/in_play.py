"""The games that are not over. No list holds them all, but each is in the schedule, if only to be abandoned."""

from collections.abc import Iterator
from math import inf

from cardshed.domain.table.state import Table
from cardshed.service.games import history
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Kind
from cardshed.service.wiring import Services

# A game that is over is in the schedule too if it is to be deleted. Redis 6.2 has no ZINTERCARD.
_COUNT = "return redis.call('ZCARD', KEYS[1]) - #redis.call('ZINTER', 2, KEYS[1], KEYS[2])"


def count(redis: Client) -> int:
    """It reads no game."""
    pipeline = redis.pipeline(transaction=False)
    for shard in keys.SHARDS:
        pipeline.execute_command("EVAL", _COUNT, 2, keys.due(shard), keys.finished(shard))
    return sum(pipeline.execute())


def tables(services: Services) -> Iterator[Table]:
    scheduled = history.readable(services.streams, services.schedule.due_before(Kind.TURNS, inf))
    return (table for table in scheduled if not table.is_over)
