"""A game that is over moves to the database, and nobody can tell."""

import pytest
from sqlalchemy import select

from cardshed.service.admin import checking, reindexing
from cardshed.service.database.tables import METADATA
from cardshed.service.games.store import archive
from cardshed.service.games.store.lists import LISTINGS
from cardshed.service.outages import DatabaseDown
from cardshed.service.redis import keys
from cardshed.service.settings import DAY
from tests.ladder.club import pass_on, quick_game, results
from tests.people.helpers import ME, heard, ids, say
from tests.support.api import at, ok, refusal

GAME_TABLES = ("games", "packs", "chats", "listings")


@pytest.fixture
def game(shed, north, south):
    game = quick_game(north, south)
    ok(say(south, game, "well played", key="said"))
    pass_on(shed)
    return game


def in_redis(shed, game):
    """All of Redis that names the game."""
    sets = [key(game["id"][0]) for key in (keys.due, keys.finished, keys.index)]
    names = [*shed.redis.keys(), *(member for key in sets for member in shed.redis.zrange(key, 0, -1))]
    return [name for name in names if game["id"].encode() in name]


def rows(shed, *tables):
    return [row for name in tables for row in shed.services.database.read(select(METADATA.tables[name]))]


def everything(caller, game):
    paths = [at(game, rest) for rest in ("", "events", "replay", "chat", "check", "stream")]
    paths += [f"{at(game)}?at={game['version'] - 1}", f"{ME}/games", f"{ME}/results"]
    return [(reply.status_code, reply.text) for reply in map(caller.get, paths)]


def test_a_game_leaves_redis_two_minutes_after_its_end_and_looks_the_same(shed, make_shed, north, game):
    before = everything(north, game)
    shed.wait(119)
    shed.work()
    assert in_redis(shed, game)
    shed.wait(1)
    shed.work()
    assert in_redis(shed, game) == []
    assert everything(north, game) == everything(north.through(make_shed(shed.redis).http), game) == before


def test_lists_page_through_both_stores_in_one_order(shed, north, south):
    games = []
    for number in range(7):
        games.insert(0, quick_game(north, south, public=True)["id"])
        shed.wait(1)
        if number % 2:
            shed.worker.archiver.archive(games[:1])
    shed.worker.transfers.revive(games[1])
    shed.worker.archiver.file(games[1])  # so that both stores list it
    for path, query in ((f"{ME}/games", {}), ("/v1/games", {"status": "finished", "game": "tienlen"})):
        found, page = [], {"next": ""}
        while page["next"] is not None:
            page = ok(south.get(path, limit=2, cursor=page["next"], **query))
            found += [view["id"] for view in page["items"]]
        assert found == games


def test_an_archived_game_takes_chat_and_a_rematch_and_is_archived_again(shed, north, south, game):
    shed.archive()
    ok(say(south, game, "well played", key="said"))
    ok(say(north, game, "again?"))
    shed.archive()
    rematch = ok(north.post(at(game, "rematch")))
    shed.archive()
    assert in_redis(shed, game) == []
    assert (heard(north, game), south.view(game)["rematch"]) == (["well played", "again?"], rematch["id"])
    assert ids(south, f"{ME}/games") == [rematch["id"], game["id"]]
    assert set(dict(checking.check(shed.services)).values()) == {None}


def test_a_message_that_comes_while_its_game_is_being_archived_is_kept(shed, north, game, monkeypatch):
    drop = shed.worker.whole_games.drop
    monkeypatch.setattr(
        shed.worker.whole_games, "drop", lambda games: say(north, game, "wait") and drop(games)
    )
    assert not shed.worker.archiver.archive([game["id"]])
    monkeypatch.setattr(shed.worker.whole_games, "drop", drop)
    shed.archive()
    assert (in_redis(shed, game), heard(north, game)) == ([], ["well played", "wait"])


def test_a_stream_is_dropped_only_once_its_copy_has_been_read_back(shed, game, monkeypatch):
    monkeypatch.setattr(archive, "write", lambda transaction, games: None)
    shed.archive()
    assert shed.redis.exists(keys.game(game["id"]), keys.chat(game["id"])) == 2


def test_no_game_goes_to_a_database_that_is_not_this_redis_own(shed, game):
    shed.redis.set(keys.PAIR, "another")
    with pytest.raises(DatabaseDown, match="not-paired"):
        shed.worker.archiver.archive([game["id"]])
    assert rows(shed, *GAME_TABLES) == []


def test_an_archived_rematch_is_never_made_a_second_time(shed, north, south, game, monkeypatch):
    with monkeypatch.context() as cut_off:
        cut_off.setattr("cardshed.service.games.rematch._point_to", lambda *_: None)
        first = ok(north.post(at(game, "rematch")))
    closed = ok(north.post(at(first, "close")))
    shed.archive()
    assert ok(south.post(at(game, "rematch")))["id"] != first["id"]
    assert north.view(first) == closed


def test_an_archived_game_is_deleted_when_its_time_is_up_and_its_result_stays(shed, north, south):
    shed.services.retention.change(keep_days=2)
    game = quick_game(north, south)
    ok(say(south, game, "bye"))
    pass_on(shed)
    shed.archive()
    for seconds, status in ((2 * DAY - 121, 200), (1, 404)):
        shed.wait(seconds)
        shed.work()
        assert north.get(at(game)).status_code == status
    assert (rows(shed, *GAME_TABLES), len(results(north))) == ([], 1)


def test_a_new_retention_reaches_archived_games_only_through_reindex(shed, north, game):
    shed.worker.retention.change(keep_days=1)
    shed.services.retention.change(keep_days=1)
    shed.wait(2 * DAY)
    shed.archive()
    ok(say(north, game, "still here"))
    shed.archive()
    shed.work()
    ok(north.get(at(game)))
    list(reindexing.reindex(shed.services))
    shed.work()
    assert refusal(north.get(at(game)))[0] == 404


def test_a_retention_that_is_lifted_saves_the_archived_games(shed, north, south):
    shed.services.retention.change(keep_days=1)
    game = quick_game(north, south)
    shed.archive()
    shed.worker.retention.change(keep_days=float("inf"))
    shed.wait(2 * DAY)
    shed.work()
    ok(north.get(at(game)))
    assert not shed.worker.expiry.is_any_due()


def test_an_archived_import_counts_against_its_quota_until_it_is_deleted(
    shed, make_shed, north, game, monkeypatch
):
    monkeypatch.setattr("cardshed.service.replays.imports.QUOTA", 20_000)
    north, file = (
        north.through(make_shed(shed.redis, rate_limits=True).http),
        north.get(at(game, "replay")).content,
    )
    imported = ok(north.post("/v1/replays", content=file))
    shed.worker.archiver.archive([imported["id"]])
    assert refusal(north.post("/v1/replays", content=file))[0] == 413
    ok(north.send("DELETE", f"/v1/replays/{imported['id']}"))
    assert (refusal(north.get(at(imported)))[0], rows(shed, *GAME_TABLES)) == (404, [])
    ok(north.post("/v1/replays", content=file))


def test_reindex_rebuilds_the_lists_of_archived_games(shed, game):
    shed.archive()
    before = rows(shed, *GAME_TABLES)
    with shed.services.database.writing() as transaction:
        transaction.run(LISTINGS.update().values(list=LISTINGS.c.list + "x"))
        transaction.run(archive.GAMES.update().values(lists="", has_result=False))
    assert list(reindexing.reindex(shed.services)) == [game["id"]]
    assert sorted(map(repr, rows(shed, *GAME_TABLES))) == sorted(map(repr, before))


def test_no_result_goes_to_a_database_that_is_not_this_redis_own(shed, north, south):
    quick_game(north, south)
    shed.redis.set(keys.PAIR, "another")
    with pytest.raises(DatabaseDown, match="not-paired"):
        pass_on(shed)
    assert (rows(shed, "results", "news"), shed.services.feed.outbox.backlog()) == ([], 2)


def test_a_list_shows_what_another_process_has_changed_in_an_archived_game(shed, north, south, game):
    def name():
        return ok(north.get(f"{ME}/games"))["items"][0]["seats"][1]["name"]

    shed.archive()
    assert name() == "South"
    shed.worker.deletion.set_banned(south.id, True)
    assert (name(), in_redis(shed, game)) == ("Banned player", [])


def test_a_worker_that_has_not_yet_heard_of_a_new_retention_cancels_no_deletion(shed, north, game):
    shed.archive()
    shed.wait(2 * DAY)
    assert shed.worker.retention.current().keep_days is None
    shed.services.retention.change(keep_days=1)
    list(reindexing.reindex(shed.services))
    shed.work()
    assert refusal(north.get(at(game)))[0] == 404
