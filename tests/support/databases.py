"""A new database for each test that asks. `pytest --database postgresql` runs the whole suite on PostgreSQL."""

import atexit
import shutil
import tempfile
from contextlib import ExitStack, closing
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from cardshed.service.database import pairing, schema
from cardshed.service.database.connection import PATIENT, Database

BACKENDS = ("sqlite", "postgresql")
backend = "sqlite"
"""The one that new databases are of."""
_numbers = count()
_emptied = []
_at_exit = ExitStack()
atexit.register(_at_exit.close)


def only_on(name):
    """For a test in tests/database, which would run on each backend."""
    return pytest.mark.parametrize("backend", [name], indirect=True)


postgresql_is_long = pytest.mark.parametrize(
    "backend", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)], indirect=True
)
"""For a slow test in tests/database, whose queries the tests beside it also send to PostgreSQL."""


def blank_url():
    """As an operator first names it: a file that is not there yet, or a database without tables."""
    name = f"test{next(_numbers)}"
    return f"sqlite:///{_folder() / name}" if backend == "sqlite" else postgresql().create(name)


def new_url():
    """It has its tables, and belongs to no Redis yet."""
    name = f"test{next(_numbers)}"
    if backend == "sqlite":
        return f"sqlite:///{shutil.copy(_sqlite_template(), _folder() / name)}"
    return _emptied.pop() if _emptied else postgresql().create(name, like=_postgresql_template())


@cache
def url_for(redis_url):
    """The database that goes with a real Redis. The first process to start on the two pairs them."""
    return new_url()


def paired_with(redis):
    """The URL of a client's database, which is made when it is first asked for."""
    if not hasattr(redis, "database_url"):
        redis.database_url = new_url()
        with closing(Database(redis.database_url, PATIENT)) as database:
            pairing.open_pair(database, redis)
    return redis.database_url


def give_back(url):
    """PostgreSQL is much quicker to empty a database than to make one."""
    if url.startswith("postgresql") and postgresql().empty(url, but=schema.VERSION_TABLE):
        _emptied.append(url)


@cache
def postgresql():
    """One server for all of this process's tests. A test that stops it needs one of its own."""
    from tests.support.postgresql import PostgresServer

    return _at_exit.enter_context(PostgresServer(_folder() / "postgresql"))


@cache
def _folder():
    return Path(_at_exit.enter_context(tempfile.TemporaryDirectory(prefix="cardshed-tests-")))


@cache
def _sqlite_template():
    _make_tables(f"sqlite:///{_folder() / 'template'}")
    return _folder() / "template"


@cache
def _postgresql_template():
    _make_tables(postgresql().create("migrated"))
    return "migrated"


def _make_tables(url):
    with closing(Database(url, PATIENT)) as database:
        database.backend.prepare(may_create=True)
        schema.migrate(database)
