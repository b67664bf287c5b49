"""`cardshed dataset`."""

import gzip
import json
import sys

import numpy as np
import pytest
from click.testing import CliRunner

from cardshed.cli import main
from cardshed.env import action_of, decision

TIENLEN = ["--game", "tienlen", "--rule", "hand_size=13", "--bots"]
NOTING_BOT = """
import json

def play(view, events):
    with open("asked", "a") as notes:
        print(json.dumps({"view": view, "events": events, "move": view["moves"][-1]}), file=notes)
    return view["moves"][-1]
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def run(*flags, command="dataset", processes=1):
    arguments = [command, "--rounds", 3, "--processes", processes, *flags]
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def lines(data):
    return [json.loads(line) for line in data.splitlines()]


def test_each_line_is_what_a_bot_was_given_and_chose_with_the_arenas_result(home):
    (home / "mybot.py").write_text(NOTING_BOT)
    result = run(*TIENLEN, "mybot:play,greedy,normal", "--out", "new/all.jsonl", "--events")
    asked = lines((home / "asked").read_bytes())
    written = lines((home / "new" / "all.jsonl").read_bytes())
    assert f"Wrote {len(written)} decisions" in result.output
    mine = [line for line in written if line["bot"] == "mybot:play"]
    assert [{field: line[field] for field in asked[0]} for line in mine] == asked
    assert {(line["round"], line["seat"]) for line in mine} == {(1, 0), (2, 1), (3, 2)}
    assert all(line["points"] == 3 - line["place"] for line in written)
    points = {line["round"]: line["points"] for line in written if line["bot"] == "normal"}
    rows = json.loads(run(*TIENLEN, "mybot:play,greedy,normal", "--json", command="arena").stdout)["bots"]
    assert rows[2]["mean_points"] == pytest.approx(sum(points.values()) / 3, abs=0.01)


@pytest.mark.parametrize("game", ["tienlen", "vandtia"])
def test_the_arrays_are_the_environments_for_the_same_decisions(game, home):
    for out in ("games.npz", "games.jsonl.gz"):
        run("--game", game, "--bots", "normal,greedy", "--rounds", 1, "--events", "--out", out)
    written, arrays = (
        lines(gzip.decompress((home / "games.jsonl.gz").read_bytes())),
        dict(np.load("games.npz")),
    )
    assert arrays["action"].tolist() == [action_of(line["view"], line["move"]) for line in written]
    assert arrays["mask"][np.arange(len(written)), arrays["action"]].all()
    assert (arrays["observation"][9] == decision(written[9]["view"], written[9]["events"]).observation).all()
    for column in ("round", "seat", "bot", "place", "points"):
        assert arrays[column].tolist() == [line[column] for line in written]


def test_a_bot_that_fails_leaves_the_older_file_as_it_was(home):
    (home / "mybot.py").write_text("play = lambda view, events: 1 / 0")
    (home / "games.jsonl").write_text("older")
    result = run(*TIENLEN, "mybot:play,greedy", "--out", "games.jsonl")
    assert (result.exit_code, "ZeroDivisionError" in result.output) == (1, True)
    assert [(file.name, file.read_text()) for file in home.glob("games*")] == [("games.jsonl", "older")]


def test_a_round_in_which_greedy_moved_for_a_bot_is_left_out(home):
    (home / "wrong.py").write_text("import sys\nfor line in sys.stdin: print('{}', flush=True)")
    result = run(*TIENLEN, f"exec:{sys.executable} wrong.py,greedy", "--out", "games.jsonl")
    assert "greedy had to move for a bot in them: 3" in result.output
    assert (home / "games.jsonl").read_text() == ""


@pytest.mark.parametrize("name", ["d.parquet", "d.CSV", "d.json", "d.npz.gz", "d.csv.gz", "d.jsonl.zst"])
def test_a_name_that_promises_another_format_is_refused_before_a_round_is_played(home, name):
    result = run(*TIENLEN, "greedy,greedy", "--out", name, "--replays", ".")
    assert (result.exit_code, "use .npz, .jsonl or .jsonl.gz" in result.output) == (2, True)
    assert list(home.iterdir()) == []


def test_the_rounds_are_saved_as_replays_in_a_new_folder_too(home):
    run(*TIENLEN, "greedy,greedy", "--out", "games.jsonl", "--replays", "new")
    assert len(list((home / "new").iterdir())) == 3


@pytest.mark.long
def test_the_file_does_not_depend_on_the_number_of_processes(home):
    for processes in (1, 2):
        run(*TIENLEN, "random,normal", "--rounds", 12, "--out", f"{processes}.jsonl", processes=processes)
    assert (home / "1.jsonl").read_bytes() == (home / "2.jsonl").read_bytes() != b""
