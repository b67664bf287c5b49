"""What was cut short is never taken for whole: each write of several steps is stopped between every two."""

import json
from contextlib import suppress
from functools import partial

import pytest

from cardshed.domain.refusals import Refused
from cardshed.service.admin import backup, backup_keys, restoring, upgrades
from cardshed.service.deletion import passes
from cardshed.service.games.store import lists
from cardshed.service.limits import Caller
from cardshed.service.limits.shares import Shares
from cardshed.service.redis import drafts, keys
from cardshed.service.replays import imports
from cardshed.service.replays.verifying import verify_file
from cardshed.service.schedule.jobs import Kind
from tests.ladder.club import quick_game
from tests.people.helpers import ban, heard, keys_holding, say, unban
from tests.service import cut_short
from tests.service.cut_short import empty, faults, settle, stored_ids
from tests.service.test_formats import problems
from tests.support.api import at, hands, ok, play_round, refusal
from tests.support.interruptions import PAUSE_SECONDS, at_every_step, kill, let_time_pass, meanwhile, pause

LONG_KEYS = [f"cardshed:long:{type}" for type in drafts.LENGTH_COMMANDS]
long = pytest.mark.long
shed = cut_short.shed


@pytest.fixture
def game(north, south):
    """Over, and not yet archived."""
    game = south.join(north.create(["me", "open"], deal=hands("3S 5C 9D", "4S 6C KD")))
    ok(say(south, game, "my secret"))
    return play_round(game, north, south)


def add_long_keys(redis):
    hash, set, zset, list, stream = LONG_KEYS
    for number in range(1, 6):
        redis.hset(hash, number, number)
        redis.sadd(set, number)
        redis.zadd(zset, {number: number})
        redis.rpush(list, number)
        redis.xadd(stream, {"n": number}, id=number)


def contents(shed):
    """Each game and long key that is stored."""
    found = {id: list(shed.services.streams.stored.forwards(id)) for id in stored_ids(shed)}
    for key in LONG_KEYS:
        if items := [item for page in backup_keys.records(shed.redis, key) for item in page["items"]]:
            found[key] = sorted(items)
    return found


def listed(shed, player):
    return set(shed.services.lists.every(lists.of_player(player.id)))


def planned(shed):
    """The games that will be looked at again, in either store."""
    return {
        *shed.services.schedule.due_before(Kind.TURNS, 2**50),
        *shed.services.archive.due_before(2**50, 100),
    }


def assert_every_draft_expires(shed):
    assert all(0 < shed.redis.ttl(key) < PAUSE_SECONDS for key in shed.redis.keys("*:restoring:*"))


def restorer_of(lines):
    return lambda services: list(restoring.restore(services, lines))


@faults()
def test_a_restore_stores_each_game_and_key_whole_or_not_at_all(shed, fault, north, game):
    ids = {game["id"], north.create(["me", "open"])["id"]}
    add_long_keys(shed.redis)
    whole, restore = contents(shed), restorer_of(list(backup.export(shed.services)))
    empty(shed)
    for ended in at_every_step(shed, fault, restore):
        assert_every_draft_expires(shed)
        found = contents(shed)
        assert found == {name: whole[name] for name in found}
        assert listed(shed, north) == ids & found.keys()
        if not ended:
            restore(shed.services)
        assert (contents(shed), listed(shed, north), heard(north, game)) == (whole, ids, ["my secret"])


@faults()
def test_a_restore_never_keeps_the_name_of_a_player_who_was_deleted_since(shed, fault, south, game):
    restore = restorer_of(list(backup.export(shed.services)))
    shed.services.deletion.delete_now(south.id)
    settle(shed)
    shed.services.expiry.delete(shed.services.games.table(game["id"]))
    for _ in at_every_step(shed, fault, restore):
        settle(shed)
        assert keys_holding(shed.redis, "South") + keys_holding(shed.redis, "my secret") == []


def test_a_backup_that_arrives_slowly_is_restored_whole(shed, game):
    def slowly(lines):
        for line in lines:
            let_time_pass(shed, PAUSE_SECONDS)
            yield line

    add_long_keys(shed.redis)
    whole, lines = contents(shed), list(backup.export(shed.services))
    empty(shed)
    assert list(restoring.restore(shed.services, slowly(lines))) == [game["id"]]
    assert contents(shed) == whole


def test_a_restore_that_loses_every_draft_says_so_and_stores_no_part(shed, north, south, monkeypatch):
    south.join(north.create(["me", "open"]))
    lines = list(backup.export(shed.services))
    empty(shed)
    write = drafts.Draft.write
    monkeypatch.setattr(
        drafts.Draft, "write", lambda draft, page: (write(draft, page), shed.redis.delete(draft.key))
    )
    with pytest.raises(drafts.DraftLost):
        restorer_of(lines)(shed.services)
    assert contents(shed) == {}


def test_a_second_import_repairs_what_an_earlier_release_left_without_its_beginning(shed, north, game):
    add_long_keys(shed.redis)
    whole, lines = contents(shed), list(backup.export(shed.services))
    shed.redis.xtrim(keys.game(game["id"]), 3, approximate=False)
    for key in LONG_KEYS:
        _, *later = backup_keys.records(shed.redis, key)
        shed.redis.delete(key)
        backup_keys.restore(shed.redis, later, later[-1] | {"after": 0})
    assert all(len(items) == 3 for items in contents(shed).values())
    restorer_of(lines)(shed.services)
    assert (contents(shed), north.view(game), problems(shed)) == (whole, game, {})


def test_an_import_replaces_neither_a_later_releases_game_nor_a_key_that_has_changed(shed, game):
    add_long_keys(shed.redis)
    lines, key, zset = list(backup.export(shed.services)), keys.game(game["id"]), "cardshed:long:zset"
    shed.redis.delete(key)
    shed.redis.xadd(key, {"2": "a later format"}, id="5-0")
    shed.redis.zrem(zset, 2, 4)
    before = contents(shed)
    restorer_of(lines)(shed.services)
    assert contents(shed) == before


def test_a_backup_that_lacks_a_line_of_a_game_says_so_and_keeps_none_of_it(shed, game):
    lines = list(backup.export(shed.services))
    for number in (number for number, line in enumerate(lines) if "game" in json.loads(line)):
        empty(shed)
        with pytest.raises(Refused, match="backup-damaged"):
            restorer_of(lines[:number] + lines[number + 1 :])(shed.services)
        assert contents(shed) == {}
        assert not shed.redis.exists(keys.chat(game["id"]))


@pytest.fixture
def import_replay(north, game, monkeypatch):
    """With a quota that holds one."""
    monkeypatch.setattr(imports, "QUOTA", 20_000)
    file = north.get(at(game, "replay")).content
    verify = partial(verify_file, Shares(), Caller(north.id, "127.0.0.1"))
    return lambda services: services.imports.add(north.id, file, iter, verify)


def assert_an_import_is_whole_listed_and_counted_or_absent(shed, north, game, import_replay):
    assert_every_draft_expires(shed)
    stored = stored_ids(shed) - {game["id"]}
    assert listed(shed, north) - {game["id"]} == stored
    assert planned(shed) == stored
    for id in stored:
        assert [seat["place"] for seat in north.view({"id": id})["seats"]] == [1, 2]
        with pytest.raises(Refused, match="import-quota"):
            import_replay(shed.services)
    if not stored:
        import_replay(shed.services)
    return stored


@faults(pause, kill)
def test_a_replay_is_imported_whole_or_costs_nothing(shed, fault, north, game, import_replay):
    for ended in at_every_step(shed, fault, import_replay):
        stored = assert_an_import_is_whole_listed_and_counted_or_absent(shed, north, game, import_replay)
        assert stored or not ended


@faults(kill)
@pytest.mark.parametrize(
    "place", ["redis", pytest.param("database", marks=long), pytest.param("both", marks=long)]
)
def test_an_import_is_deleted_with_its_listing_and_its_part_of_the_quota(
    shed, fault, north, game, import_replay, place
):
    table = import_replay(shed.services)
    cut_short.put_in(shed, place, table.id)
    for ended in at_every_step(shed, fault, lambda services: services.imports.delete(table, north.id)):
        stored = assert_an_import_is_whole_listed_and_counted_or_absent(shed, north, game, import_replay)
        assert not (stored and ended)


@long
@pytest.mark.parametrize("event", ["another import", "deletion"])
def test_a_slow_import_gets_past_neither_the_quota_nor_its_players_deletion(
    shed, north, game, import_replay, event
):
    def act(shed):
        if event == "deletion":
            shed.services.deletion.delete_now(north.id)
        else:
            try_import(shed.services)

    def try_import(services):
        with suppress(Refused):
            import_replay(services)

    for _ in at_every_step(shed, meanwhile(act), try_import):
        imported = stored_ids(shed) - {game["id"]}
        assert len(imported) == (1 if shed.services.players.get(north.id) else 0)


@faults()
@pytest.mark.parametrize("place", ["redis", "database"])
def test_a_deletion_that_has_begun_is_finished(shed, fault, north, south, game, place):
    running = south.join(north.create(["me", "open", "open"]))
    own_import = ok(south.post("/v1/replays", content=south.get(at(game, "replay")).content))
    cut_short.put_in(shed, place, game["id"], own_import["id"])

    def delete(services):
        services.deletion.delete_now(south.id)
        shed.wait(passes.SETTLING / 1_000)
        services.deletion.carry_on(south.id, "", is_last=True)

    for ended in at_every_step(shed, fault, delete):
        assert problems(shed) == {}
        settle(shed)
        if shed.services.players.get(south.id):
            assert (ended, north.view(game)) == (False, game)
            continue
        assert keys_holding(shed.redis, "South") + keys_holding(shed.redis, "my secret") == []
        assert (north.view(running)["seats"][1]["player"], refusal(north.get(at(own_import)))[0]) == (
            None,
            404,
        )
        assert (problems(shed), shed.redis.exists(keys.DELETIONS)) == ({}, 0)


@faults()
@pytest.mark.parametrize("change", [ban, unban])
def test_every_game_comes_to_show_whether_a_player_is_banned(shed, fault, north, south, game, change):
    games = [game, quick_game(north, south)]
    if change is unban:
        shed.services.deletion.set_banned(south.id, True)
        settle(shed)
    cut_short.put_in(shed, "database", game["id"])
    shed.services.transfers.revive(games[1]["id"])
    for ended in at_every_step(shed, fault, lambda services: change(services, south.id)):
        settle(shed)
        banned = shed.services.players.get(south.id).banned
        assert not ended or banned == (change is ban)
        hidden = "South" if banned else "Banned player"
        assert not any(hidden in north.get(at(one, "events")).text for one in games)
        assert (problems(shed), shed.redis.exists(keys.DELETIONS)) == ({}, 0)


@long
def test_a_ban_that_is_lifted_while_it_is_being_applied_leaves_the_name(shed, north, south, game):
    lift = meanwhile(lambda shed: unban(shed.services, south.id))
    for ended in at_every_step(shed, lift, lambda services: ban(services, south.id)):
        if not ended:
            settle(shed)
        banned = shed.services.players.get(south.id).banned
        assert north.view(game)["seats"][1]["name"] == ("Banned player" if banned else "South")


def test_an_upgrade_lets_go_of_what_an_earlier_releases_killed_process_left(shed, north, game, import_replay):
    id, draft = import_replay(shed.services).id, keys.staged(keys.game(game["id"]))
    shed.redis.delete(keys.due(id[0]), keys.index(id[0]))
    shed.redis.xadd(draft, {"1": "South"})
    list(upgrades.upgrade(shed.before_upgrades()))
    assert_every_draft_expires(shed)
    assert (id in listed(shed, north), planned(shed)) == (True, {id})
