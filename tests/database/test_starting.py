"""A database that cannot be used gets one sentence at the start, and is left as it was."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from click import ClickException
from click.testing import CliRunner
from fakeredis import FakeRedis
from sqlalchemy import MetaData, text
from sqlalchemy.schema import CreateTable

from cardshed.cli import main, options
from cardshed.launch.database import open_database
from cardshed.service.database import facts, pairing, schema
from cardshed.service.database.connection import PATIENT, Database
from cardshed.service.database.tables import METADATA
from cardshed.service.redis import keys
from tests.people.helpers import race
from tests.support import databases
from tests.support.databases import only_on
from tests.support.postgresql import PASSWORD
from tests.support.processes import free_port


@pytest.fixture
def redis():
    return FakeRedis()


def start(url, redis, seconds=PATIENT, **more):
    with closing(open_database(url, redis, seconds, **more)) as database:
        assert pairing.are_paired(database, redis)


def complaint(url, redis, seconds=PATIENT):
    with pytest.raises(ClickException) as raised:
        start(url, redis, seconds)
    (line,) = raised.value.message.splitlines()
    assert PASSWORD not in line
    return line


def run(url, statement):
    with closing(Database(url, PATIENT)) as database, database.writing() as transaction:
        transaction.run(text(statement))


def file_of(url):
    return Path(url.removeprefix("sqlite:///"))


def test_the_migrations_make_the_tables_that_are_declared():
    def as_sql(metadata, name):
        return str(CreateTable(metadata.tables[name]).compile(connection)).lower()

    with closing(Database(databases.new_url(), PATIENT)) as database, database.snapshot() as transaction:
        connection, made = transaction.connection, MetaData()
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, METADATA) == []
        # Alembic compares neither keys, collations nor how SQLite lays a table out.
        made.reflect(connection)
        for name, table in METADATA.tables.items():
            assert made.tables[name].primary_key.columns.keys() == table.primary_key.columns.keys()
            for words in ('collate "c"', "without rowid"):
                assert as_sql(made, name).count(words) == as_sql(METADATA, name).count(words), name


@pytest.mark.parametrize("command", ["serve", "api", "worker", "admin check"])
@only_on("sqlite")
def test_whoever_names_a_redis_is_told_to_name_a_database(command, tmp_path):
    result = CliRunner().invoke(main, [*command.split(), "--redis-url", f"unix://{tmp_path}/none"])
    (line,) = result.output.splitlines()
    assert (result.exit_code, "needs --database-url" in line) == (1, True)


def test_neither_half_of_a_pair_is_used_with_another(redis, monkeypatch):
    url, other, others_url = databases.new_url(), FakeRedis(), databases.new_url()
    start(url, redis)
    start(others_url, other)
    with monkeypatch.context() as patch:
        patch.delattr(schema, "migrate")  # the release that it belongs to must find its tables as they were
        for wrong in (other, empty := FakeRedis()):
            assert "belongs to another Redis" in complaint(url, wrong)
    assert empty.keys() == []
    for unused in (databases.blank_url(), databases.new_url()):
        assert "is empty or missing" in complaint(unused, redis)
    start(url, redis)
    start(others_url, other)


@only_on("sqlite")
def test_no_file_is_made_for_a_redis_that_has_one(redis):
    databases.paired_with(redis)
    assert "is empty or missing" in complaint(url := databases.blank_url(), redis)
    assert not file_of(url).exists()


def test_processes_that_start_at_once_make_one_pair(redis):
    url = databases.new_url()
    race(lambda _: start(url, redis), range(4))


@pytest.mark.parametrize("is_stored", [False, True])
def test_a_start_that_is_killed_while_it_pairs_can_be_made_again(redis, monkeypatch, is_stored):
    def set_and_die(*arguments, **more):
        if is_stored:
            FakeRedis.set(redis, *arguments, **more)
        raise KeyboardInterrupt

    with closing(Database(url := databases.new_url(), PATIENT)) as database:
        with monkeypatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(redis, "set", set_and_die)
            pairing.open_pair(database, redis)
        assert (redis.exists(keys.PAIR), pairing.are_paired(database, redis)) == (is_stored, False)
        start(url, redis)
        assert all(facts.read(database, upgrade) for upgrade in facts.UPGRADES)


def test_pairing_anew_disowns_the_former_halves(redis):
    old, new = databases.paired_with(redis), databases.new_url()
    start(new, redis, anew=True)
    start(new, redis)
    assert "belongs to another Redis" in complaint(old, redis)


def test_tables_that_this_release_does_not_know_are_refused(redis):
    url = databases.new_url()
    for statement, words in [
        (f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'", "newer release"),
        (f"DELETE FROM {schema.VERSION_TABLE}", "is damaged"),
        (f"DROP TABLE {schema.VERSION_TABLE}", "another program's tables"),
    ]:
        run(url, statement)
        assert words in complaint(url, redis)
    assert redis.keys() == []


@only_on("sqlite")
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: None, "another program's tables"),
        (lambda file: file.write_text("A shopping list\n" * 100), "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:4_096]), "is damaged"),
    ],
)
def test_a_file_that_is_refused_keeps_every_byte(redis, tmp_path, spoil, words):
    with closing(sqlite3.connect(file := tmp_path / "notes")) as connection:
        connection.execute("CREATE TABLE notes (line)")
    spoil(file)
    before = file.read_bytes()
    assert words in complaint(f"sqlite:///{file}", redis)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


@only_on("sqlite")
def test_a_file_that_another_program_has_locked_is_named(redis):
    with closing(sqlite3.connect(file_of(url := databases.paired_with(redis)))) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "locked by another program: close that" in complaint(url, redis, seconds=0.01)
    start(url, redis)


@only_on("sqlite")
@pytest.mark.parametrize(
    ("url", "made"),
    [(" SQLite:///my games#%20å \n", "my games#%20å"), ("sqlite:///~/games", "home/games")],
)
def test_a_path_is_taken_as_a_person_writes_it(redis, tmp_path, monkeypatch, url, made):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    start(url, redis)
    assert (tmp_path / made).stat().st_mode & 0o777 == 0o600


@only_on("sqlite")
@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_a_file_that_root_makes_belongs_to_the_folders_owner(redis, tmp_path):
    os.chown(tmp_path, 1234, 5678)
    start(url := options.database_url(None, None, tmp_path), redis)
    assert (file_of(url).stat().st_uid, file_of(url).stat().st_gid) == (1234, 5678)


@only_on("sqlite")
def test_a_folder_that_has_lost_its_redis_is_not_called_empty(redis, tmp_path):
    def said():
        return CliRunner().invoke(main, ["admin", "check", "--data-dir", str(tmp_path)]).output

    assert "holds no games" in said()
    start(options.database_url(None, None, tmp_path), redis)
    assert "admin pair" in said()


@only_on("sqlite")
def test_any_data_folder_takes_a_database(redis, tmp_path):
    (folder := tmp_path / "games?a=1 #%41").mkdir()
    start(options.database_url(None, None, folder), redis)
    assert (folder / "cardshed.sqlite3").exists()


@only_on("sqlite")
@pytest.mark.parametrize(
    ("urls", "words"),
    [
        (
            [PASSWORD, "sqlite://games", f"mysql://me:{PASSWORD}@db/games"],
            "write sqlite:///PATH or postgresql://",
        ),
        ([f"sqlite:///{path}" for path in ("", ".", ":memory:", "games?mode=ro")], "the path of a file"),
        (
            [f"sqlite:///{path}" for path in ("var/lib/games", "~no-such-user/games", "a" * 300)],
            "four slashes",
        ),
    ],
)
def test_a_url_that_names_no_file_is_explained(redis, tmp_path, monkeypatch, urls, words):
    monkeypatch.chdir(tmp_path)
    assert [url for url in urls if words not in complaint(url, redis)] == []
    assert list(tmp_path.iterdir()) == []


@only_on("postgresql")
def test_a_wrong_postgresql_url_is_explained_without_its_password(redis):
    server, url = databases.postgresql(), databases.new_url()
    for wrong, words in [
        *((url.replace(PASSWORD, f"{PASSWORD}{odd}{PASSWORD}"), "as %40") for odd in "@/%"),
        (url.replace(PASSWORD, f"12/{PASSWORD}"), "as %40"),
        (f"{url}?no_such_option=1", "write postgresql://"),
        (f"{url}?connect_timeout=soon", "write postgresql://"),
        (url.replace(PASSWORD, PASSWORD * 2), "refuses this server's password"),
        (url.replace(str(server.port), str(free_port())), "cannot be reached: start it"),
        (server.url_of("nothing"), "does not exist"),
        (f"{url}?options=-cdefault_transaction_read_only%3Don", "not read-only"),
    ]:
        assert words in complaint(wrong, redis)
    start(f" {url.replace('postgresql', 'Postgres').replace(PASSWORD, 'hunter%32')}\n", redis)


@only_on("postgresql")
def test_a_database_is_used_if_it_takes_any_text_and_has_a_connection_to_spare(redis):
    server = databases.postgresql()
    with psycopg.connect(server.url, autocommit=True) as connection:
        for encoding in ("sql_ascii", "latin1"):
            connection.execute(f"CREATE DATABASE {encoding} TEMPLATE template0 ENCODING {encoding}")
        connection.execute(f"CREATE USER crowded PASSWORD '{PASSWORD}' CONNECTION LIMIT 0")
    assert "with the encoding UTF8" in complaint(server.url_of("latin1"), redis)
    assert "raise its max_connections" in complaint(server.url.replace("//cardshed", "//crowded"), redis)
    start(server.url_of("sql_ascii"), redis)


@only_on("sqlite")
def test_a_missing_driver_is_named_with_its_extra(redis, monkeypatch):
    monkeypatch.delitem(sys.modules, "cardshed.service.database.postgresql", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "with the extra [postgresql]" in complaint(f"postgresql://127.0.0.1:{free_port()}/games", redis)
