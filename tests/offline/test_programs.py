"""Arena bots in any language, and the time limit."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from cardshed.cli.arena import arena
from cardshed.workers.lab.arena import program
from cardshed.workers.lab.arena.entrants import program_for
from tests.support.processes import eventually

PAGE = Path(__file__).parents[2] / "docs" / "guides/writing-a-bot.md"
LOOP = """\
import json, sys, time
for count, line in enumerate(sys.stdin):
    question = json.loads(line)
    move = question["view"]["moves"][0]
    assert question["events"][0]["type"] == "round_began"
    {}
    print(json.dumps(move), flush=True)
"""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # a stray line must arrive together with the answer
    monkeypatch.setattr(sys, "path", list(sys.path))
    return tmp_path


def match(bot, *flags):
    usual = ["--game", "tienlen", "--rule", "hand_size=13", "--rounds", "2", "--processes", "1"]
    return CliRunner().invoke(arena, [*usual, "--bots", f"{bot},greedy", *flags], catch_exceptions=False)


def script(home, source):
    (home / "my bot.py").write_text(source)
    return "exec:" + shlex.join([sys.executable, "-S", str(home / "my bot.py")])


def lapses(result):
    row = json.loads(result.stdout)["bots"][0]
    return row["late_moves"], row["hangs"], row["illegal_moves"]


def test_the_program_on_the_docs_page_plays_without_a_lapse(home):
    (source,) = (
        block for block in re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL) if "stdin" in block
    )
    assert lapses(match(script(home, source), "--json")) == (0, 0, 0)


@pytest.mark.parametrize(
    "answer", ["{'type': 'fold'}", "print('thinking', end=' ')", "{'type': 'play', 'cards': []}"]
)
def test_an_illegal_move_is_counted_in_each_round_that_has_one(home, answer):
    result = match(script(home, LOOP.format(f"move = {answer} if count == 1 else move")), "--json")
    assert lapses(result) == (0, 0, 2)
    assert "In round 1, exec:" in result.stderr


def test_a_late_answer_is_counted_and_never_taken_for_the_next_one(home):
    result = match(
        script(home, LOOP.format("time.sleep(0.5 * (count == 1))")), "--json", "--move-seconds", "0.25"
    )
    late, hangs, illegal = lapses(result)
    assert (late >= 1, hangs, illegal) == (True, 0, 0)


def test_a_program_that_hangs_is_started_again(home):
    once = "if count == 1 and not os.path.exists('hung'): open('hung', 'w'); time.sleep(600)"
    bot = program_for(script(home, "import os\n" + LOOP.format(once)), (), move_seconds=60)
    question = {"moves": ["first"]}, [{"type": "round_began"}]
    assert bot(*question) == "first"
    with pytest.MonkeyPatch.context() as patch, pytest.raises(program.Hung):  # noqa: PT012
        patch.setattr(program, "GRACE_SECONDS", 0.1)
        patch.setattr(bot, "_move_seconds", 0.1)
        bot(*question)
    (home / "hung").touch()
    assert bot(*question) == "first"
    bot.stop()


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("ps"), reason="the arena finds a program's children with ps")
def test_a_bot_that_a_script_started_is_killed_with_it(home):
    stuck = script(home, "import os, time; print(os.getpid(), flush=True); time.sleep(600)")
    (home / "run").write_text(f"({stuck.removeprefix('exec:')}; true)\ntrue\n")
    bot = program_for("run", (), move_seconds=60)
    child = psutil.Process(bot({}, []))
    bot.stop()
    eventually(lambda: not child.is_running() or child.status() == psutil.STATUS_ZOMBIE, 20)


def test_a_program_that_never_answers_stops_the_arena_with_the_likely_cause(home, monkeypatch):
    monkeypatch.setattr(program, "GRACE_SECONDS", 0.1)
    result = match(script(home, "import sys; sys.stdin.read()"), "--move-seconds", "0.1")
    assert (result.exit_code, "hangs" in result.stderr, "flush" in result.stderr) == (1, True, True)


def test_a_crash_is_reported_with_its_exit_status_and_the_position(home):
    result = match(script(home, LOOP.format("count == 2 and sys.exit(7)")))
    assert (result.exit_code, "crashed: it ended with exit status 7" in result.stderr) == (1, True)
    assert json.loads(result.stderr.splitlines()[-1])["moves"]
    assert "cannot be started: No such file" in match("exec:./nothing").stderr


def test_a_function_that_hangs_is_interrupted_when_it_has_a_limit(home):
    (home / "sleepy.py").write_text("import time\ndef play(view, events):\n    time.sleep(600)\n")
    result = match("sleepy:play", "--move-seconds", "0.01")
    assert "Rounds that sleepy:play forfeited: 2 late (0 hung), 0 illegal." in result.stdout
    assert re.search(r"sleepy:play +1 +0.0% ", result.stdout)


def test_what_follows_a_stray_line_is_not_taken_for_a_later_answer(home):
    chatter = "move == 'first' and print('thinking')"
    bot = program_for(script(home, LOOP.format(chatter)), (), move_seconds=60)
    events = [{"type": "round_began"}]
    assert [bot({"moves": [move]}, events) for move in ("first", "second")] == ["thinking", "second"]
    bot.stop()


@pytest.mark.parametrize("stray", ["json.dumps({'depth': 3})", "json.dumps(move)"])
def test_one_stray_line_of_json_costs_one_round(home, stray):
    once = f"if count == 1 and not os.path.exists('said'): open('said', 'w'); print({stray})"
    result = match(script(home, "import os\n" + LOOP.format(once)), "--json", "--rounds", "4")
    assert lapses(result) == (0, 0, 1)
