"""What must hold of the database before anything starts. Each failure is one sentence with its remedy."""

from collections.abc import Iterator
from contextlib import contextmanager

from click import ClickException

from cardshed.service import outages
from cardshed.service.database import pairing
from cardshed.service.database.backend import BadUrl
from cardshed.service.database.connection import Database
from cardshed.service.database.schema import Unfit
from cardshed.service.outages import DatabaseDown
from cardshed.service.redis.connection import Client

_SECONDS_AT_START = 15.0
"""Processes that start together wait for the one that makes the tables."""
_REMEDIES = {
    outages.DISK_FULL: "make room on it",
    outages.LOCKED: "close that program",
    outages.MISSING: "create it, or check --database-url",
    outages.DAMAGED: "check --database-url, or move it away and see `cardshed admin pair --help`",
    outages.CANNOT_WRITE: "see that its disk works and has room, and that it is not read-only",
    outages.CROWDED: "raise its max_connections",
    outages.SLOW: "see what holds it up",
    outages.FORBIDDEN: "check --database-url, and that this user owns the database",
}


def open_database(
    url: str, redis: Client, seconds: float = _SECONDS_AT_START, anew: bool = False
) -> Database:
    """With its tables up to date, and paired with this Redis. `anew` pairs them whatever they belonged to."""
    try:
        database = Database(url, seconds)
        with _in_words(database):
            (pairing.pair_anew if anew else pairing.open_pair)(database, redis)
    except BadUrl as error:
        raise ClickException(f"Cannot use --database-url: {error}.") from None
    return database


def require_durability(database: Database) -> None:
    with _in_words(database):
        if setting := database.use(database.backend.unsafe_setting):
            raise Unfit(f"can lose games: set {setting}, or pass --accept-data-loss")


@contextmanager
def _in_words(database: Database) -> Iterator[None]:
    name = database.backend.name
    try:
        yield
    except Unfit as error:
        database.close()
        raise ClickException(f"The database at {name} {error}.") from None
    except DatabaseDown as error:
        from cardshed.service.words import say  # only a failure pays for loading the catalogue

        database.close()
        remedy = _REMEDIES.get(error.cause, "start it, or check --database-url")
        raise ClickException(f"Cannot use {name}, because {say(error.cause)}: {remedy}.") from None
