"""A banned player's name and chat are out of sight until the ban is lifted."""

import pytest

from cardshed.service.admin import backup, restoring
from cardshed.service.redis import keys
from tests.ladder.club import quick_game
from tests.people.helpers import ME, ban, finish_deletions, heard, keys_holding, say, standings, unban
from tests.people.test_deletion import games_in_every_role
from tests.replays.files import verified
from tests.service.test_formats import problems
from tests.support.api import at, ok


@pytest.fixture
def rude(shed):
    return shed.player("Upwind")


def shown(caller, games):
    paths = [at(game, rest) for game in games for rest in ("", "events", "replay", "chat")]
    return "".join(caller.get(path).text for path in [*paths, f"{ME}/games", "/v1/games"])


def test_a_ban_hides_the_name_in_every_game_and_an_unban_brings_the_present_one(shed, rude, north, south):
    games = games_in_every_role(shed, rude, north, south)
    finished, present = games[0], ok(rude.get(ME))["name"]
    shed.work()
    assert all(trace in shown(north, games) for trace in ("Upwind", present, "my secret"))

    shed.services.deletion.set_banned(rude.id, True)
    assert not any(trace in shown(north, games) for trace in ("Upwind", present, "my secret"))
    assert standings(north.view(finished)) == {"Banned player": (1, 1, False), "North": (0, 0, False)}
    assert heard(north, finished) == ["good game"]
    assert verified(north.get(at(finished, "replay")).content)
    finish_deletions(shed)
    assert (problems(shed), shed.redis.exists(keys.DELETIONS)) == ({}, 0)

    shed.services.deletion.set_banned(rude.id, False)
    assert not any(trace in shown(north, games) for trace in ("Upwind", "Banned player"))
    assert standings(north.view(finished)) == {present: (1, 1, False), "North": (0, 0, False)}
    assert heard(north, finished) == ["my secret", "good game"]
    assert (rude.view(finished)["metadata"], problems(shed)) == ({"note": "my room"}, {})


def test_hidden_chat_takes_no_room_on_a_page(shed, rude, north):
    game = quick_game(rude, north)
    for speaker, text in [(rude, "a"), (rude, "b"), (north, "c"), (rude, "d"), (north, "e")]:
        ok(say(speaker, game, text))
    shed.services.deletion.set_banned(rude.id, True)
    first = ok(north.get(at(game, "chat"), limit=1))
    second = ok(north.get(at(game, "chat"), limit=1, cursor=first["next"]))
    assert ([line["text"] for line in first["items"] + second["items"]], second["next"]) == (["c", "e"], None)


def test_a_name_that_was_taken_during_the_ban_comes_back_with_a_number(shed, rude, north):
    game = rude.join(north.create(["me", "open", "open"]))
    shed.services.deletion.set_banned(rude.id, True)
    shed.player("Upwind").join(game)
    shed.services.deletion.set_banned(rude.id, False)
    assert [event["name"] for event in north.events(game) if event["type"] == "seated"][1:] == [
        "Upwind (2)",
        "Upwind",
    ]


def test_a_banned_player_who_is_deleted_stays_deleted(shed, rude, north):
    game = quick_game(rude, north)
    ok(say(rude, game, "my secret"))
    shed.services.deletion.set_banned(rude.id, True)
    shed.services.deletion.delete_now(rude.id)
    finish_deletions(shed)
    assert north.view(game)["seats"][0]["name"] == "Deleted player"
    assert keys_holding(shed.redis, "Upwind") + keys_holding(shed.redis, "my secret") == []


@pytest.mark.parametrize(("then", "since", "name"), [(unban, ban, "Banned player"), (ban, unban, "Upwind")])
def test_a_restored_game_shows_whether_the_player_is_banned_now(shed, rude, north, then, since, name):
    game = quick_game(rude, north)
    then(shed.services, rude.id)
    lines = list(backup.export(shed.services))
    since(shed.services, rude.id)
    shed.redis.delete(keys.game(game["id"]))
    list(restoring.restore(shed.services, lines))
    assert north.view(game)["seats"][0]["name"] == name
