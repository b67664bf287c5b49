"""A database and a Redis hold two halves of one history. Both store one id, so neither is used with another."""

import secrets

from sqlalchemy import delete

from cardshed.service.database import facts, schema
from cardshed.service.database.connection import Database
from cardshed.service.database.schema import Unfit
from cardshed.service.database.tables import FACTS
from cardshed.service.outages import MISSING, NOT_PAIRED, DatabaseDown
from cardshed.service.redis import keys
from cardshed.service.redis.connection import Client

_PAIR, _OFFER = "pair", "pair-offered"
_LOST = "or see `cardshed admin pair --help` if one of the two is lost"
_EMPTY = f"is empty or missing, but this Redis has one with its finished games: name that with --database-url, {_LOST}"
_ANOTHERS = f"belongs to another Redis: check --database-url, --redis-url and --data-dir, {_LOST}"


def open_pair(database: Database, redis: Client) -> None:
    """Bring the tables up to date, and pair the two if neither has been. A wrong pair is left as it was."""
    is_paired = bool(redis.exists(keys.PAIR))
    try:
        database.patiently(lambda: database.backend.prepare(may_create=not is_paired))
        has_tables = schema.revision(database) is not None
    except DatabaseDown as error:
        raise Unfit(_EMPTY) if is_paired and error.cause == MISSING else error from None
    if is_paired and not has_tables:
        raise Unfit(_EMPTY)
    if has_tables and facts.read(database, _PAIR) and not are_paired(database, redis):
        raise Unfit(_ANOTHERS)  # before its tables are changed under the release that uses them
    schema.migrate(database)
    if not facts.read(database, _PAIR):
        _pair(database, redis)
    if not are_paired(database, redis):
        raise Unfit(_ANOTHERS)


def pair_anew(database: Database, redis: Client) -> None:
    """For an operator who has lost one half. Whatever the other was paired with can no longer be used with it."""
    database.patiently(lambda: database.backend.prepare(may_create=True))
    schema.migrate(database)
    # The upgrades that the database knows as done were those of its former Redis, which may have been an empty one.
    may_be_old = not redis.exists(keys.PAIR) or redis.exists(keys.of_format_2("complete"))
    void = [_PAIR, _OFFER, *(facts.UPGRADES if may_be_old else ())]
    with database.writing() as transaction:
        transaction.run(delete(FACTS).where(FACTS.c.name.in_(void)))
    redis.delete(keys.PAIR)
    _pair(database, redis)


def require_pair(database: Database, redis: Client) -> None:
    """Before anything moves from Redis to the database, since either may have been replaced while the server ran."""
    if not are_paired(database, redis):
        raise DatabaseDown(NOT_PAIRED)


def are_paired(database: Database, redis: Client) -> bool:
    ours = facts.read(database, _PAIR)
    return bool(ours) and redis.get(keys.PAIR) == (ours or "").encode()


def _pair(database: Database, redis: Client) -> None:
    """The id is stored as an offer first, so that a process which is killed here leaves no half that is refused."""
    with database.writing() as transaction:
        offer = facts.read(transaction, _OFFER) or secrets.token_hex(8)
        facts.write(transaction, _OFFER, offer)
    done = () if _is_of_an_earlier_format(redis) else facts.UPGRADES
    with database.writing() as transaction:
        if not facts.read(transaction, _PAIR):
            redis.set(keys.PAIR, offer, nx=True)
            if redis.get(keys.PAIR) != offer.encode():
                raise Unfit(_EMPTY)
            facts.write(transaction, _PAIR, offer)
            for upgrade in done:
                facts.write(transaction, upgrade)


def _is_of_an_earlier_format(redis: Client) -> bool:
    """Whether it may be, that is. An upgrade does no harm to a store that needs none."""
    patterns = (keys.player("*"), keys.every("game"))
    return any(key for pattern in patterns for key in redis.scan_iter(pattern, count=10_000))
