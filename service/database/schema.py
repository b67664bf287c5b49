"""Making the tables, and bringing those of an earlier release up to date."""

from pathlib import Path

from sqlalchemy import column, inspect, select, table

from cardshed.service.database.connection import Database

VERSION_TABLE = "cardshed_version"
_MIGRATIONS = Path(__file__).with_name("migrations")
_REVISIONS = sorted(file.name.partition("_")[0] for file in _MIGRATIONS.glob("versions/[0-9]*.py"))


class Unfit(Exception):
    """The database works, but is not this server's. Its text follows the database's name, and says what to do."""


def table_names(database: Database) -> list[str]:
    return database.use(lambda connection: inspect(connection).get_table_names())


def migrate(database: Database) -> None:
    names, revision = table_names(database), None
    if VERSION_TABLE in names:
        revision = database.read(select(column("version_num")).select_from(table(VERSION_TABLE)))[0][0]
    elif names:
        raise Unfit("holds another program's tables: give Cardshed an empty database of its own")
    if revision and revision not in _REVISIONS:
        raise Unfit("was written by a newer release of Cardshed: install that one")
    if revision != _REVISIONS[-1]:
        _upgrade(database)


def _upgrade(database: Database) -> None:
    from alembic import command  # only a start that has something to change pays for loading it
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with database.writing() as transaction:
        config.attributes.update(connection=transaction.connection, version_table=VERSION_TABLE)
        command.upgrade(config, "head")
