"""Data of every released format keeps opening. tests/formats/README.md describes the files."""

import json
import subprocess
import sys

import pytest

from cardshed.service.admin import checking, reindexing, restoring
from cardshed.service.schedule.jobs import Kind
from tests.support.api import ROOT, Caller, at, first_move, ok

FORMATS = ROOT / "tests/formats"
DUMPS = sorted(FORMATS.glob("*/*.store.jsonl"))
REPLAYS = sorted(FORMATS.rglob("*.replay.json"))
TABLES = FORMATS / "1/tables"
SEEN = json.loads((TABLES / "seen.json").read_bytes())
UNFINISHED = [
    name for name, game in SEEN["games"].items() if game["views"]["spectator"]["status"] != "finished"
]
YEAR = 365 * 86_400


def beside(dump, suffix):
    return dump.with_name(dump.name.replace("store.jsonl", suffix))


def as_then(now, then):
    """What is shown now, without the fields that later releases have added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now[key], value) for key, value in then.items() if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def restore(shed, dump, only=None):
    """Import a dump, or one game of it, and set the clock to when its last move was made."""
    lines = dump.read_bytes().splitlines()
    records = [json.loads(line) for line in lines]
    kept = [
        line
        for line, record in zip(lines, records, strict=True)
        if not only or record.get("game", only) == only
    ]
    shed.now = max(entry[2][0] for record in records for entry in record.get("entries", ()))
    return list(restoring.restore(shed.services, kept))


def with_token(shed, token):
    caller = Caller(shed.http)
    caller.token = token
    caller.id = token and token.partition(".")[0]
    return caller


def callers(shed):
    return {name: with_token(shed, token) for name, token in {**SEEN["tokens"], "spectator": None}.items()}


def problems(shed):
    return {id: problem for id, problem in checking.check(shed.services) if problem}


def play_to_the_end(shed, game, everyone=None):
    """The people make their first legal move, and bots take the open seats."""
    people = {caller.id: caller for caller in (everyone or callers(shed)).values()}
    for _ in range(2_000):
        view = shed.spectator.view(game)
        if view["status"] == "finished":
            return view
        awaited = [player for seat in view["turn"] if (player := view["seats"][seat]["player"])]
        if awaited:
            ok(people[awaited[0]].move(game, first_move(people[awaited[0]].view(game))))
        elif view["status"] != "playing" and any(seat["name"] is None for seat in view["seats"]):
            ok(people[view["host"]].post(at(game, "start")))
        else:
            shed.wait(2.5)
            shed.beat()
            shed.work()
    raise AssertionError("the game does not end")


@pytest.fixture
def quick_bots(monkeypatch):
    """These tests are about the stored games, so no bot searches."""
    from cardshed.workers import bots

    choose = bots.choose

    def choose_quickly(level, *args, **more):
        return choose("normal" if level in ("hard", "expert") else level, *args, **more)

    monkeypatch.setattr(bots, "choose", choose_quickly)


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_store_with_every_kind_of_event_opens_whole_and_its_clock_runs_on(shed, dump):
    seen = json.loads(beside(dump, "seen.json").read_bytes())
    player, match = with_token(shed, seen["token"]), seen["views"][0]
    assert len(restore(shed, dump)) == 3
    assert as_then([player.view(view) for view in seen["views"]], seen["views"]) == seen["views"]
    replay = json.loads(beside(dump, "replay.json").read_bytes())
    assert as_then(ok(player.get(at(match, "replay"))), replay) == replay
    assert problems(shed) == {}
    shed.wait(10**6)
    shed.beat()
    shed.work()
    assert player.view(match)["version"] > match["version"]


def test_every_table_shows_each_player_what_it_showed_then(shed):
    assert len(restore(shed, TABLES / "store.jsonl")) == len(SEEN["games"]) == 23
    everyone = callers(shed)
    for name, game in SEEN["games"].items():
        then = {"views": game["views"], "events": game["events"]}
        now = {
            "views": {who: everyone[who].view(game) for who in game["views"]},
            "events": {who: everyone[who].events(game) for who in game["events"]},
        }
        if (file := TABLES / f"replays/{game['id']}.replay.json").exists():
            then["replay"] = json.loads(file.read_bytes())
            now["replay"] = ok(shed.spectator.get(at(game, "replay")))
        assert as_then(now, then) == then, name
    for who, ids in SEEN["lists"].items():
        listed = ok(everyone[who].get("/v1/players/me/games", limit=100))["items"]
        assert [game["id"] for game in listed if game["id"] in ids] == ids
    assert problems(shed) == {}


@pytest.mark.parametrize("name", UNFINISHED)
def test_an_unfinished_game_is_played_to_its_end_and_verifies(shed, quick_bots, name):
    game = SEEN["games"][name]
    restore(shed, TABLES / "store.jsonl", only=game["id"])
    assert play_to_the_end(shed, game)["version"] > game["views"]["spectator"]["version"]
    assert shed.spectator.events(game)[-1]["type"] == "finished"
    assert ok(shed.spectator.get(at(game, "replay")))["events"]
    assert problems(shed) == {}


def test_a_stalemate_in_a_stored_game_still_goes_by_fewest_cards_and_then_by_seat(shed):
    game = SEEN["games"]["vandtia-one-turn-from-stalemate"]
    restore(shed, TABLES / "store.jsonl", only=game["id"])
    assert [seat["place"] for seat in play_to_the_end(shed, game)["seats"]] == [1, 2]


def test_finished_and_imported_games_outlast_the_years_when_no_retention_is_set(shed):
    restore(shed, TABLES / "store.jsonl")
    shed.wait(10 * YEAR)
    list(reindexing.reindex(shed.services))
    finished = {game["id"] for name, game in SEEN["games"].items() if name not in UNFINISHED}
    assert finished.isdisjoint(shed.services.schedule.due_before(Kind.TURNS, shed.now + YEAR * 1_000))


@pytest.mark.parametrize("file", REPLAYS, ids=lambda path: path.name.partition(".")[0])
def test_a_replay_file_verifies_and_imports_with_every_event_as_it_was(north, file):
    imported = ok(north.post("/v1/replays", content=file.read_bytes()))
    then = json.loads(file.read_bytes())["events"][1:]  # an import has an id of its own
    assert as_then(ok(north.get(at(imported, "replay")))["events"][1:], then) == then


@pytest.mark.parametrize(
    "tests",
    [
        pytest.param("shows_each_player or stalemate", id="some"),
        pytest.param("not in_a_release", id="all", marks=pytest.mark.long),
    ],
)
def test_all_of_this_holds_in_a_release_with_a_new_option_a_changed_default_and_a_renamed_level(tests):
    later = [sys.executable, "-m", "tests.formats.later_release", __file__, "-q", "-k", tests]
    run = subprocess.run(later, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
