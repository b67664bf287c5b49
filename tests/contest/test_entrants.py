"""Files as they are handed in, in a contest's folder and as the arena's bots."""

import json
import os
import subprocess
from unicodedata import normalize

import pytest
from click.testing import CliRunner

from cardshed.cli.arena import arena
from cardshed.cli.contest import contest
from cardshed.service.schemas.fields import Name
from cardshed.workers.lab.arena.files import command_for
from cardshed.workers.lab.contest.entrants import find_entrants
from tests.contest.field import FIRST_MOVE, hand_in


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def found(home, *files, levels=()):
    entrants, strays = find_entrants(hand_in(home, dict.fromkeys(files, "")), levels)
    return {one.name: one.file and str(one.file.relative_to(home)) for one in entrants}, strays


def test_entrants_are_found_however_they_were_packed_and_only_visible_strays_are_told_of(home):
    entrants = {"Loud": "Loud.PY", "a b": "a b/Bot.PY", "both": "both/run", "deep": "deep/deep/bot.py"}
    hidden = [".DS_Store", "._Loud.py", "__MACOSX/a b/bot.py", "Thumbs.db", "deep/.DS_Store", "__init__.py"]
    strays = ["late.zip", "notes/main.py", "both/bot.py"]
    assert found(home, *entrants.values(), *hidden, *strays) == (entrants, ["late.zip", "notes/"])


def test_those_who_share_a_name_are_all_entered_under_names_that_a_replay_can_hold(home):
    long, odd = "x" * 50, ["line\nbreak.py", os.fsdecode(b"caf\xe9.py"), " .py", "\u202etxt.py"]
    files = [
        "twin.py",
        "Twin/run",
        "normal.py",
        normalize("NFD", "blå.py"),
        f"{long}1.py",
        f"{long}2.py",
        *odd,
    ]
    names, _ = found(home, *files, levels=["normal"])
    assert set(names.values()) == {*files, None}
    assert {"twin.py", "Twin/", "normal.py", "normal", "blå", "x" * 40, "x" * 36 + " (2)"} < set(names)
    assert [Name().deserialize(name) for name in names] == list(names)


@pytest.mark.parametrize(
    "script",
    [
        b'#!/bin/sh\ncat "$(dirname "$0")/word"\n',
        b'\xef\xbb\xbf#!/usr/bin/env bash\r\n\r\ncat "$(dirname "$0")/word"\r\n',
        b"#!/on/another/machine/sh -e\ncat word\n",
        b"cat word\r\n",
    ],
)
def test_a_script_runs_without_its_executable_bit_wherever_it_was_written(home, script):
    hand_in(home, {"run": script, "word": "ran"})
    assert subprocess.run(command_for(home / "run"), capture_output=True).stdout == b"ran"


def test_the_arena_takes_paths_and_labels(home):
    own = "import random, helper\nassert random.choice\n" + FIRST_MOVE
    hand_in(home, {"my bots/random.PY": "\ufeff" + own.replace("\n", "\r\n"), "my bots/helper.py": ""})
    bots = "Blå bot=my bots/random.PY, one=Greedy,two=greedy"
    flags = ["--game", "tienlen", "--bots", bots, "--rounds", "1", "--json", "--replays", "saved"]
    rows = json.loads(CliRunner().invoke(arena, flags, catch_exceptions=False).stdout)["bots"]
    assert [(row["bot"], row["illegal_moves"]) for row in rows] == [("Blå bot", 0), ("one", 0), ("two", 0)]
    assert "Blå bot" in (home / "saved/tienlen-0-1.json").read_text()


@pytest.mark.long
@pytest.mark.parametrize("spec", ["one", "one/bot.py:choose", "two", "two/run", "exec:env A=b sh two/run"])
def test_the_arena_takes_folders_programs_and_other_functions(home, spec):
    move = "json.dumps(json.loads(line)['view']['moves'][0])"
    answer = f"import json, sys\nfor line in sys.stdin: print({move}, flush=True)"
    hand_in(home, {"one/bot.py": FIRST_MOVE + "choose = play", "two/run": f'exec python3 -c "{answer}"'})
    flags = ["--game", "tienlen", "--bots", f"{spec},greedy", "--rounds", "2", "--json"]
    row = json.loads(CliRunner().invoke(arena, flags, catch_exceptions=False).stdout)["bots"][0]
    assert (row["bot"], row["illegal_moves"]) == (spec, 0)


@pytest.mark.parametrize(
    ("bots", "advice"),
    [
        ("a=normal,a=greedy", "two different bots are called 'a'"),
        ("hard=normal,greedy", "'hard' is a level"),
        ("missing.py,greedy", "nor a folder with bot.py or run"),
        ("a=,greedy", "nor a folder with bot.py or run"),
    ],
)
def test_a_wrong_label_or_path_is_answered_with_advice(bots, advice):
    result = CliRunner().invoke(arena, ["--game", "tienlen", "--bots", bots])
    assert (result.exit_code, advice in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["mine"], "holds no entrant"),
        (["bots"], "--with greedy,normal"),
        (["bots", "--with", "clever"], "'clever' is not a level"),
        (["bots", "--with", "greedy", "--seats", "9"], "2 to 4"),
        (["bots", "--with", "greedy", "--out", "mine"], "no part of a contest's report"),
        (["bots", "--with", "greedy", "--out", "mine/index.html/report"], "Not a directory"),
        (["bots", "--with", "greedy", "--wrap", " "], "it is empty"),
        (["bots", "--with", "greedy", "--wrap", "./missing"], "cannot start ./missing"),
        (["bots", "--with", "greedy", "--wrap", "false"], "exit status 1"),
    ],
)
def test_a_contest_that_cannot_be_held_is_refused_before_anything_is_played_or_written(home, flags, advice):
    hand_in(home, {"bots/only.py": FIRST_MOVE, "mine/index.html": "mine"})
    result = CliRunner().invoke(contest, ["--game", "tienlen", "--out", "report", *flags])
    assert (result.exit_code, advice in result.stderr) == (2, True), result.stderr
    assert ((home / "mine/index.html").read_text(), (home / "report").exists()) == ("mine", False)
