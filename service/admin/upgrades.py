"""Which of the jobs that an upgrade needs once have been done in this store."""

from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_DONE = f"{keys.PREFIX}upgrades"
keys.leave_out_of_backups(_DONE)


def is_done(redis: Client, name: str) -> bool:
    return bool(redis.sismember(_DONE, name))


def mark_done(redis: Client, name: str) -> None:
    redis.sadd(_DONE, name)
