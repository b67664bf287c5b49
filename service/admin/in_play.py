"""The games that are not over. No list holds them all, but each is in the schedule, if only to be abandoned."""

from collections.abc import Iterator
from contextlib import suppress

from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import Table
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client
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
    for shard in keys.SHARDS:
        for id in services.redis.zrange(keys.due(shard), 0, -1):
            with suppress(Refused, Unreadable):  # `check` reports these
                if not (table := services.streams.read(id.decode()).table).is_over:
                    yield table
