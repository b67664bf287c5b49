"""Data of every released format keeps opening. The files in tests/formats are never written again.

Each store holds a running match, a fork and an abandoned table, with every kind of event between them.
`seen` is what one of its players, whose token opens nothing else, saw of them.
"""

import json

import pytest

from service import admin
from tests.support.api import ROOT, Caller, at, ok

DUMPS = sorted((ROOT / "tests/formats").glob("*/*.store.jsonl"))
each_dump = pytest.mark.parametrize("dump", DUMPS, ids=lambda path: f"{path.parent.name}-{path.stem}")


def beside(dump, suffix):
    return dump.with_name(dump.name.replace("store.jsonl", suffix))


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_both_games_are_kept():
    assert {"tienlen.store", "vandtia.store"} <= {dump.stem for dump in DUMPS}


@each_dump
def test_a_store_opens_whole_and_its_game_goes_on(shed, dump):
    seen, player = json.loads(beside(dump, "seen.json").read_bytes()), Caller(shed.http)
    player.token, match = seen["token"], seen["views"][0]
    list(admin.restore(shed.services, dump.read_text("utf-8").splitlines()))
    assert holds([player.view(view) for view in seen["views"]], seen["views"])
    assert holds(ok(player.get(at(match, "replay"))), json.loads(beside(dump, "replay.json").read_bytes()))
    assert [problem for _, problem in admin.check(shed.services)] == [None] * 3
    shed.wait(10**6 + max(0, shed.services.streams.head(match["id"]).table.at - shed.now) / 1_000)
    shed.work()
    assert player.view(match)["version"] > match["version"]


@each_dump
def test_a_replay_file_verifies_and_imports(north, dump):
    file = beside(dump, "replay.json").read_bytes()
    imported = ok(north.post("/v1/replays", content=file))
    ended = next(event for event in json.loads(file)["events"] if event["type"] == "round_ended")
    assert [seat["score"] for seat in imported["seats"]] == ended["points"]
