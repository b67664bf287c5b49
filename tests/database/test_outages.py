"""While the database fails, games go on, whatever needs it says why, and nothing is lost."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest
from sqlalchemy import event, func, select

from cardshed.service import wiring
from cardshed.service.database.connection import Database
from cardshed.service.games.store import archive
from cardshed.service.outages import DatabaseDown
from cardshed.service.redis import keys
from tests.ladder.club import QUICK, pass_on, quick_game, results
from tests.people.helpers import ME, finish_deletions, heard, say
from tests.support.api import at, ok
from tests.support.databases import only_on


def file_of(shed):
    return Path(shed.services.database.backend.name)


@pytest.fixture
def archived(shed, north, south):
    ok(say(south, game := quick_game(north, south), "well played"))
    pass_on(shed)
    shed.archive()
    return game


@pytest.fixture
def _impatient(monkeypatch):
    monkeypatch.setattr(wiring, "Database", partial(Database, seconds=0.01))


@contextmanager
def locked(shed):
    with closing(sqlite3.connect(file_of(shed))) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def moved(shed):
    elsewhere = file_of(shed).rename(f"{file_of(shed)}.moved")
    yield
    elsewhere.rename(file_of(shed))


@contextmanager
def damaged(shed):
    shed.services.database.close()
    sound = file_of(shed).read_bytes()
    file_of(shed).write_bytes(sound[:8_192] + b"\xff" * (len(sound) - 8_192))
    yield
    shed.services.database.close()
    file_of(shed).write_bytes(sound)


@only_on("sqlite")
@pytest.mark.usefixtures("_impatient")
@pytest.mark.parametrize(("failing", "cause"), [(locked, "locked"), (moved, "missing"), (damaged, "damaged")])
def test_games_go_on_and_the_rest_names_the_cause_and_catches_up(
    shed, north, south, archived, failing, cause
):
    game = north.create(["me", "open"], deal=QUICK)
    south.join(game)
    with failing(shed):
        assert ok(north.move(game, "3S"))["status"] == "finished"
        reply = say(north, archived, "thanks")
        assert (reply.status_code, reply.json()["message"]["params"]["cause"]["id"]) == (
            503,
            f"database-{cause}",
        )
        for work in (shed.worker.feed.pass_on, partial(shed.worker.archiver.archive, [game["id"]])):
            with pytest.raises(DatabaseDown, match=cause):
                work()
        shed.beat()
        assert north.get("/readyz").status_code == 200
    pass_on(shed)
    shed.archive()
    assert not shed.redis.exists(keys.game(game["id"]))
    assert (len(results(north)), heard(north, archived)) == (2, ["well played"])
    assert ok(north.get(at(game, "check")))["valid"]


@only_on("sqlite")
def test_a_game_that_finds_no_room_stays_in_redis_until_there_is(shed, north, south):
    def allow_no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")  # which means as many as it has

    game, database = quick_game(north, south), shed.services.database
    for number in range(60):
        ok(say(south, game, f"{number} " + "å" * 100))
    event.listen(database.backend.engine, "checkout", allow_no_more_pages)
    with pytest.raises(DatabaseDown, match="disk-full"):
        shed.worker.archiver.archive([game["id"]])
    said = heard(north, game)
    event.remove(database.backend.engine, "checkout", allow_no_more_pages)
    database.close()
    shed.archive()
    assert (shed.redis.exists(keys.game(game["id"])), heard(north, game)) == (0, said)


@only_on("sqlite")
def test_no_stream_is_dropped_for_a_copy_in_a_file_that_has_just_been_deleted(
    shed, north, south, monkeypatch
):
    game, backend = quick_game(north, south), shed.services.database.backend
    begin = backend.begin_writing
    monkeypatch.setattr(
        backend, "begin_writing", lambda connection: (begin(connection), file_of(shed).unlink())
    )
    with pytest.raises(DatabaseDown, match="missing"):
        shed.worker.archiver.archive([game["id"]])
    assert shed.redis.exists(keys.game(game["id"]))


@only_on("sqlite")
def test_a_process_that_only_reads_follows_a_file_that_is_replaced(shed, make_shed, north, south):
    reader = north.through(make_shed(shed.redis).http)
    assert results(reader) == []
    shed.services.database.scrub()
    Path(shutil.copy(file_of(shed), f"{file_of(shed)}.copy")).replace(file_of(shed))
    for log in ("wal", "shm"):
        Path(f"{file_of(shed)}-{log}").unlink()
    quick_game(north, south)
    pass_on(shed)
    assert len(results(reader)) == 1


@only_on("postgresql")
def test_a_query_that_asks_too_much_is_no_outage(shed):
    with pytest.raises(Exception, match="requested length too large"):
        shed.services.database.read(select(func.repeat("ab", 2**30)))
    shed.services.database.prove_writable()


@only_on("sqlite")
def test_a_deleted_players_name_and_chat_are_in_no_byte_of_the_file_or_its_log(shed, north):
    def found():
        # Closing a file drops this process's locks on it, so another process reads it.
        stored = subprocess.check_output(["cat", file_of(shed), f"{file_of(shed)}-wal"])
        return [text for text in (b"Zygmunt", b"my address", pack) if text in stored]

    leaver = shed.player("Zygmunt")
    ok(say(leaver, game := quick_game(north, leaver), "my address"))
    pass_on(shed)
    shed.archive()
    pack = archive.read(shed.services.database, [game["id"]])[game["id"]].packs[0][1]  # the name, compressed
    assert found()[-2:] == [b"my address", pack]
    assert leaver.send("DELETE", ME).is_success
    finish_deletions(shed)
    assert found() == []
