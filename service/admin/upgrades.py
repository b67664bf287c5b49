"""Which of the jobs that an upgrade needs once have been done in this store."""

from rq import Queue

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_DONE = f"{keys.PREFIX}upgrades"
keys.leave_out_of_backups(_DONE)


def is_done(redis: Client, name: str) -> bool:
    return bool(redis.sismember(_DONE, name))


def mark_done(redis: Client, name: str) -> None:
    redis.sadd(_DONE, name)


def drop_old_queues(redis: Client) -> None:
    """No worker reads the queues of format 2. What was in them comes due, or is planned when someone looks."""
    for role in ("player", "assistant"):
        Queue(f"cardshed-{role}", redis).delete()
    for key in redis.scan_iter("cardshed:line:*", count=1_000):
        redis.unlink(key)
