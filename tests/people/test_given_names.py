"""A name that the operator gives replaces every older one, in both stores."""

import pytest

from cardshed.service.admin import backup, restoring
from cardshed.service.deletion.passes import Deletion
from cardshed.service.games.store import archive
from cardshed.service.redis import keys
from tests.ladder.club import quick_game
from tests.people.helpers import ME, finish_deletions, heard, keys_holding, say
from tests.people.test_deletion import games_in_every_role
from tests.replays.files import verified
from tests.service.test_formats import problems
from tests.support.api import at, ok
from tests.support.interruptions import Killed, at_every_step, kill, let_time_pass


@pytest.fixture
def rude(shed):
    return shed.player("Upwind")


def is_stored(shed, text):
    return bool(keys_holding(shed.redis, text))


def call_self(caller, name):
    ok(caller.send("PATCH", ME, {"name": name}))


def first_name(caller, game):
    return caller.view(game)["seats"][0]["name"]


def test_no_older_name_is_left_in_any_game_or_chat(shed, rude, north, south):
    games = games_in_every_role(shed, rude, north, south)
    older = ["Upwind", ok(rude.get(ME))["name"]]
    shed.work()
    shed.archive()
    chat = ok(north.get(at(games[0], "chat")))["items"]
    assert all(is_stored(shed, name) for name in older)

    shed.services.deletion.give_name(rude.id, "Calm")
    assert [name for name in older if is_stored(shed, name)] == []
    assert ok(rude.get(ME))["name"] == "Calm"
    assert ok(north.get(at(games[0], "chat")))["items"] == [
        line | {"name": "Calm"} if line["player"] == rude.id else line for line in chat
    ]
    assert verified(north.get(at(games[0], "replay")).content)
    finish_deletions(shed)
    assert (problems(shed), shed.redis.exists(keys.DELETIONS)) == ({}, 0)


def test_an_older_name_goes_although_the_table_shows_the_given_one(shed, rude, north):
    game = rude.join(north.create(["me", "open", "open"]))
    ok(rude.leave(game, 1))
    call_self(rude, "Calm")
    rude.join(north.view(game))
    shed.services.deletion.give_name(rude.id, "Calm")
    assert not is_stored(shed, "Upwind")


def test_a_name_that_another_has_at_the_table_gets_a_number(shed, rude, north):
    game = quick_game(rude, north)
    shed.services.deletion.give_name(rude.id, "North")
    assert first_name(north, game) == "North (2)"


def test_a_banned_player_stays_hidden_and_comes_back_under_the_given_name(shed, rude, north):
    game = quick_game(rude, north)
    ok(say(rude, game, "hello"))
    shed.services.deletion.set_banned(rude.id, True)
    shed.services.deletion.give_name(rude.id, "Calm")
    assert (first_name(north, game), is_stored(shed, "Upwind")) == ("Banned player", False)
    shed.services.deletion.set_banned(rude.id, False)
    assert first_name(north, game) == "Calm"


def test_a_worker_finishes_after_a_kill_even_if_the_player_takes_the_name_back(
    shed, rude, north, monkeypatch
):
    def die(*_):
        raise Killed

    game = quick_game(rude, north)
    with monkeypatch.context() as patch:
        patch.setattr(Deletion, "_rename_in", die)
        with pytest.raises(Killed):
            shed.services.deletion.give_name(rude.id, "Calm")
    call_self(rude, "Upwind")
    finish_deletions(shed)
    assert first_name(north, game) == "Calm"


def test_a_restore_brings_no_older_name_back_and_leaves_later_games_alone(shed, rude, north):
    game = rude.create(["me", "open"])
    lines = list(backup.export(shed.services))
    shed.services.deletion.give_name(rude.id, "Calm")
    finish_deletions(shed)
    call_self(rude, "Breeze")
    later = rude.create(["me", "open"])
    shed.redis.delete(keys.game(game["id"]))
    list(restoring.restore(shed.services, lines))
    assert (first_name(rude, game), first_name(rude, later)) == ("Calm", "Breeze")


@pytest.mark.long
def test_wherever_it_is_killed_the_name_is_either_unchanged_or_gone_everywhere(shed, rude, north):
    game = quick_game(rude, north)
    ok(say(rude, game, "hello"))
    shed.work()
    shed.archive()
    with shed.services.database.snapshot() as transaction:
        rows = archive.read(transaction, [game["id"]])[game["id"]]
    for _ in at_every_step(shed, kill, lambda services: services.deletion.give_name(rude.id, "Calm")):
        let_time_pass(shed, 60)  # a draft that the kill left behind expires
        finish_deletions(shed)
        name = shed.services.players.get(rude.id).name
        assert (first_name(north, game), is_stored(shed, "Upwind")) == (name, name == "Upwind")
        assert heard(north, game) == ["hello"]
        with shed.services.database.writing() as transaction:
            archive.write(transaction, [rows])
