"""The examples and the code in the docs, run as they are written."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from cardshed import Game, bots
from cardshed.cli import main
from cardshed.env import encoding
from tests.support.processes import CARDSHED

ROOT = Path(__file__).parents[2]
LEARNER = ROOT / "examples" / "learner.py"
AGAINST_GREEDY = ["--game", "tienlen", "--bots", "{},greedy,greedy,greedy", "--json", "--rounds"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    return tmp_path


def blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def monte_carlo():
    return next(block for block in blocks("guides/writing-a-bot.md") if "Game.sample" in block)


def play_out(game, bot):
    while not game.over:
        seat = game.turn[0]
        game.push(seat, (bots.level("greedy") if seat else bot)(game.view(seat), game.events(seat)))
    return game


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def cpu_of_children():
    return os.times().children_user + os.times().children_system


def least_points(bot, rounds):
    """The low end of a bot's interval against three `greedy` bots."""
    flags = [flag.format(bot) for flag in AGAINST_GREEDY]
    return json.loads(run(CARDSHED, "arena", *flags, rounds))["bots"][0]["points_interval"][0]


def test_the_monte_carlo_bot_is_30_lines_and_finds_the_win_that_greedy_misses():
    code, names = monte_carlo(), {}
    exec(code, names)
    assert len(code.splitlines()) <= 30
    game = Game("tienlen", 2, deal={"hands": [["3S", "4S", "2H"], ["3H", "5S"]]})
    game.push(0, {"type": "play", "cards": ["3S"]})
    game.push(1, {"type": "play", "cards": ["3H"]})
    assert play_out(game.copy(), bots.level("greedy")).places == [2, 1]
    assert play_out(game, names["play"]).places == [1, 2]
    deal = {"hands": [["3S", "KS"], ["4S", "5S"]], "face_down": [["6S"], ["7S"]]}
    assert play_out(Game("vandtia", 2, deal=deal), names["play"]).over


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_the_monte_carlo_bot_beats_greedy(home):
    (home / "montecarlo.py").write_text(monte_carlo())
    assert least_points("montecarlo:play", 80) > 1.5


def test_the_code_in_the_learning_page_runs():
    names = {}
    for block in blocks("reference/learning.md"):
        exec(block, names)
    assert play_out(Game("vandtia", 2, seed=0), names["play"]).over


@pytest.mark.parametrize(("game", "heading"), [("tienlen", "Tiến Lên"), ("vandtia", "Vändtia")])
def test_the_documented_layout_is_the_real_one(game, heading):
    section = (
        (ROOT / "docs" / "reference/learning.md").read_text().split(f"### {heading}\n")[1].split("\n#")[0]
    )
    rows = re.findall(r"^\| (`\w+`.*?) \| (\d+) \|", section, re.MULTILINE)
    layout = encoding(game).layout
    assert [name for names, _ in rows for name in re.findall(r"\w+", names)] == list(layout)
    assert all(layout[re.findall(r"\w+", names)[0]].start == int(start) for names, start in rows)
    assert f"{encoding(game).size} numbers, and there are {len(encoding(game).actions)} actions" in section


def test_an_example_is_copied_to_the_current_folder_but_never_over_a_file(home):
    assert CliRunner().invoke(main, ["example", "learner"]).exit_code == 0
    assert (home / "learner.py").read_bytes() == LEARNER.read_bytes()
    (home / "learner.py").write_text("my changes")
    result = CliRunner().invoke(main, ["example", "learner.py"])
    assert (result.exit_code, "already" in result.output) == (1, True)
    assert (home / "learner.py").read_text() == "my changes"
    assert "choose one of learner" in CliRunner().invoke(main, ["example", "other"]).output


def test_the_learner_trains_and_plays_a_round():
    learner = runpy.run_path(str(LEARNER))
    weights = learner["train"](updates=2)
    assert all(np.isfinite(part).all() and part.any() for part in weights.values())
    np.savez(learner["WEIGHTS"], **weights)
    assert play_out(Game("tienlen", seed=0), learner["play"]).over


@pytest.mark.long
@pytest.mark.timeout(1800)
def test_the_learner_beats_greedy_within_five_minutes_of_cpu_and_plays_on_a_server(home, server):
    run(CARDSHED, "example", "learner")
    before = cpu_of_children()
    run(sys.executable, LEARNER.name)
    seconds = cpu_of_children() - before
    print(f"Training took {seconds:.0f} s of CPU.")
    assert seconds < 300
    assert least_points("learner:play", 1_000) > 1.6
    flags = ["--game", "tienlen", "--against", "greedy,greedy,greedy", "--url", server.url]
    assert "finished" in run(CARDSHED, "bot", "learner:play", *flags)
