"""Making the tables, and bringing those of an earlier release up to date."""

from pathlib import Path

from sqlalchemy import column, inspect, select, table

from cardshed.service.database.connection import Database
from cardshed.service.outages import DAMAGED, DatabaseDown

VERSION_TABLE = "cardshed_version"
_MIGRATIONS = Path(__file__).with_name("migrations")
_REVISIONS = sorted(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


class Unfit(Exception):
    """The database works, but is not this server's. Its text follows the database's name, and says what to do."""


def revision(database: Database) -> str | None:
    """None for a database without tables. One that this release cannot use is refused."""
    names = database.use(lambda connection: inspect(connection).get_table_names())
    if not names:
        return None
    if VERSION_TABLE not in names:
        raise Unfit("holds another program's tables: give Cardshed an empty database of its own")
    if not (rows := database.read(select(column("version_num")).select_from(table(VERSION_TABLE)))):
        raise DatabaseDown(DAMAGED)
    if rows[0].version_num not in _REVISIONS:
        raise Unfit("was written by a newer release of Cardshed: install that one")
    return str(rows[0].version_num)


def migrate(database: Database) -> None:
    is_current = revision(database) == _REVISIONS[-1]
    database.use(database.backend.set_up)
    if not is_current:
        _upgrade(database)


def _upgrade(database: Database) -> None:
    from alembic import command  # only a start that has something to change pays for loading it
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with database.writing() as transaction:
        config.attributes.update(connection=transaction.connection, version_table=VERSION_TABLE)
        command.upgrade(config, "head")
