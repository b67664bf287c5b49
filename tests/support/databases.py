"""A new database for each test that asks. `pytest --database postgresql` runs the whole suite on PostgreSQL."""

import atexit
import shutil
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

from cardshed.service.database import pairing, schema
from cardshed.service.database.connection import Database

_numbers = count()


@cache
def _folder():
    folder = Path(tempfile.mkdtemp(prefix="cardshed-tests-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


@cache
def _template():
    database = Database(f"sqlite:///{_folder() / 'template'}")
    database.backend.prepare(may_create=True)
    schema.migrate(database)
    database.close()
    return database.backend.name


def new_url():
    """It has its tables, and belongs to no Redis yet."""
    return f"sqlite:///{shutil.copy(_template(), _folder() / str(next(_numbers)))}"


@cache
def url_for(redis_url):
    """The database that goes with a real Redis. The first process to start on the two pairs them."""
    return new_url()


def paired_with(redis):
    """The URL of a client's database, which is made when it is first asked for."""
    if not hasattr(redis, "database_url"):
        redis.database_url = new_url()
        database = Database(redis.database_url)
        pairing.open_pair(database, redis)
        database.close()
    return redis.database_url
