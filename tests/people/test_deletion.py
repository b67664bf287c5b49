"""A deleted player leaves no name and no word behind, and their games hold."""

import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.service.deletion import passes
from cardshed.service.redis import keys
from cardshed.service.schedule.jobs import Kind
from tests.ladder.club import QUICK, ask, pass_on, profile, quick_game, results, won_by_forfeit
from tests.people.helpers import ME, finish_deletions, heard, keys_holding, say, standings
from tests.replays.files import verified
from tests.service.test_formats import SEEN, TABLES, callers, problems, restore
from tests.support.api import Caller, at, http_to, ok, refusal
from tests.support.processes import eventually

TRACES = ("Zygmunt", "Zygfryd", "my secret", "my laptop", "my room")


@pytest.fixture
def leaver(shed):
    return shed.player("Zygmunt")


def games_in_every_role(shed, leaver, north, south):
    """Finished, rated, running, only visited, removed from, reserved, inherited, and a rematch."""
    finished = quick_game(leaver, north, metadata={"note": "my room"})
    ok(say(leaver, finished, "my secret"))
    ok(say(north, finished, "good game"))
    rematch = ok(leaver.post(at(finished, "rematch"), key="again"))
    ok(leaver.send("PATCH", ME, {"name": "Zygfryd"}))
    lost = quick_game(north, leaver)
    invited = ok(north.post(at(lost, "rematch")))
    visited, removed, inherited = (north.create(["me", "open", "open"]) for _ in range(3))
    for game, who, seat in ((visited, leaver, 1), (removed, north, 1), (inherited, north, 0)):
        leaver.join(game)
        ok(say(leaver, game, "my secret"))
        ok(who.leave(game, seat))
    reserved = south.join(north.create(["me", "open"], rounds=2, deal=QUICK))
    ok(south.leave(reserved, 1))
    leaver.join(reserved, next_round=True)
    running = quick_game(leaver, north, rounds=3)
    ok(leaver.post(at(running, "start")))
    rated = won_by_forfeit(shed, south, leaver)
    return [
        finished,
        rematch,
        lost,
        invited,
        visited,
        removed,
        inherited,
        reserved,
        running,
        rated,
        ok(ask(leaver)),
    ]


def all_that_is_shown(caller, games):
    paths = [at(game, rest) for game in games for rest in ("", "events", "replay", "chat")]
    paths += [f"{ME}/games", f"{ME}/results", "/v1/feed", "/v1/games", "/v1/leaderboards/tienlen"]
    return "".join(caller.get(path).text for path in paths)


def test_the_name_and_chat_are_in_no_reply_and_under_no_key_and_the_games_hold(shed, leaver, north, south):
    games = games_in_every_role(shed, leaver, north, south)
    finished, code = games[0], ok(leaver.post(f"{ME}/codes"))["code"]
    ok(shed.spectator.post("/v1/tokens", {"code": code, "device": "my laptop"}))
    own_import = ok(leaver.post("/v1/replays", content=leaver.get(at(finished, "replay")).content))
    shed.work()
    pass_on(shed)
    assert shed.worker.archiver.archive([finished["id"], own_import["id"], games[-2]["id"]])
    assert all(keys_holding(shed.redis, trace) for trace in TRACES)
    assert "Zygmunt" in all_that_is_shown(north, games)  # which also fills the API's caches
    record = profile(south)

    ok(leaver.send("DELETE", ME))
    assert refusal(leaver.get(ME)) == (401, "unauthorized")
    finish_deletions(shed)

    shown = all_that_is_shown(north, games) + all_that_is_shown(south, games[-2:])
    assert [trace for trace in TRACES if trace in shown or keys_holding(shed.redis, trace)] == []
    assert {north.get(path).status_code for path in (f"/v1/players/{leaver.id}", at(own_import))} == {404}
    assert standings(north.view(finished)) == {"Deleted player": (1, 1, False), "North": (0, 0, False)}
    assert {row["name"] for result in results(south) for row in result["standings"]} >= {"Deleted player"}
    assert (heard(north, finished), profile(south)) == (["good game"], record)
    assert verified(north.get(at(finished, "replay")).content)
    assert (problems(shed), shed.redis.exists(keys.DELETIONS)) == ({}, 0)
    views = [north.view(game) for game in games]
    assert not [
        v for v in views if v["status"] != "finished" and leaver.id in (s["player"] for s in v["seats"])
    ]


def test_other_peoples_imports_stay_as_they_are(shed, leaver, north):
    theirs = ok(north.post("/v1/replays", content=north.get(at(quick_game(leaver, north), "replay")).content))
    ok(leaver.send("DELETE", ME))
    finish_deletions(shed)
    assert keys_holding(shed.redis, "Zygmunt") == [keys.game(theirs["id"]).encode()]


def test_a_deletion_whose_worker_was_killed_is_finished_by_the_next(
    make_shed, shed, leaver, north, monkeypatch
):
    monkeypatch.setattr(passes, "_GAMES_AT_ONCE", 1)
    for _ in range(3):
        quick_game(leaver, north)
    shed.work()
    ok(leaver.send("DELETE", ME))
    shed.chores.queue_due(Kind.DELETIONS)
    shed.do_job()
    shed.redis.delete(*shed.redis.keys("rq:*"), *shed.redis.keys("cardshed:queue:*"))
    assert len(keys_holding(shed.redis, "Zygmunt")) == 2
    finish_deletions(make_shed(shed.redis))
    assert keys_holding(shed.redis, "Zygmunt") == []


def test_games_of_the_first_release_lose_the_name_and_still_verify(shed):
    restore(shed, TABLES / "store.jsonl")
    south = callers(shed)["south"]
    assert len(keys_holding(shed.redis, "South")) > 10
    shed.services.deletion.delete_now(south.id)
    imports = {keys.game(game["id"]).encode() for name, game in SEEN["games"].items() if "imported" in name}
    assert (set(keys_holding(shed.redis, "South")) - imports, problems(shed)) == (set(), {})


def test_the_operator_bans_unbans_and_deletes_while_the_server_runs(server):
    def operate(command, id):
        return CliRunner().invoke(main, ["admin", command, id, *server.store_flags])

    with http_to(server.url) as http:
        north, leaver = Caller(http, "North"), Caller(http, "Zygmunt")
        game = quick_game(leaver, north)
        for command, status in (("ban", 403), ("unban", 200), ("delete-player", 401)):
            assert operate(command, f" {leaver.id.upper()}").exit_code == 0
            eventually(lambda status=status: leaver.get(ME).status_code == status)
        assert "Zygmunt" not in north.get(at(game, "replay")).text
    for command in ("ban", "unban", "delete-player"):
        result = operate(command, leaver.id)
        assert (result.exit_code, "no such player" in result.output) == (1, True)
