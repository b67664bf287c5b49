"""`cardshed bot` with programs and files, and with bots that fail, against a real server."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardshed.terminal.bot_failures import BotFailed, Failures
from cardshed.terminal.links import Link
from cardshed.terminal.own_bot import usual_name
from tests.support.processes import CARDSHED, eventually

FIRST_MOVE = "def play(view, events):\n    return view['moves'][0]\n"
PROGRAM = """
const fs = require("node:fs");
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { view, events } = JSON.parse(line);
  fs.appendFileSync("asked", `${JSON.stringify({ pid: process.pid, env: process.env, view, events })}\\n`);
  const trouble = process.argv[1 + fs.readFileSync("asked", "utf8").split("\\n").length - 1];
  if (trouble === "crash") process.exit(3);
  if (trouble === "hang") return;
  if (trouble === "chatter") console.log("thinking");
  if (trouble === "illegal") console.log('{"type": "play", "cards": ["3S", "2H"]}');
  console.log(JSON.stringify(view.moves[0]));
});
"""
"""Its arguments say what goes wrong at its first question, its second, and so on, counted over all its processes."""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("cardshed.terminal.runner._FIRST_LOOK", 0.1)
    (tmp_path / "bot.js").write_text(PROGRAM)
    return tmp_path


def asked():
    return [json.loads(line) for line in Path("asked").read_text().splitlines()]


def waiting_game(host):
    """Whoever joins makes four moves, which win."""
    deal = {"hands": [["3S", "8S", "QS", "2H"], ["4S", "9S", "KS", "5D"]]}
    view = host.create_game("tienlen", ["open", "bot:greedy"], deal=deal, bot_seconds=0)
    return Link(host.url, view["id"], view["invite"])


def test_each_game_has_its_own_process_which_gets_no_token_and_ends_with_the_command(
    cardshed, player, monkeypatch
):
    host, token = player("North"), player("node bot.js").token
    for name, value in {"CARDSHED_SIGN_UP_KEY": "sesame", "HEADER": f"Bearer {token}", "DEPTH": "3"}.items():
        monkeypatch.setenv(name, value)
    result = cardshed("bot", "exec:node bot.js", "--join", waiting_game(host), "--join", waiting_game(host))
    assert (result.exit_code, result.output.count("finished: node bot.js 1")) == (0, 2)
    seats = {(line["pid"], line["view"]["id"]) for line in asked()}
    assert len(seats) == len({game for _, game in seats}) == 2
    games_in_turn = {pid: [line["view"]["id"] for line in asked() if line["pid"] == pid] for pid, _ in seats}
    assert all(games == sorted(games, key=games.index) for games in games_in_turn.values())
    assert all(line["events"][0]["type"] == "round_began" and line["env"]["DEPTH"] == "3" for line in asked())
    assert [secret for secret in (token, "sesame") if secret in Path("asked").read_text()] == []
    for pid, _ in seats:
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


def test_a_program_that_fails_stops_the_command_with_the_view(cardshed, player):
    result = cardshed("bot", "exec:node bot.js crash", "--join", waiting_game(player("North")))
    assert (result.exit_code, "exit status 3" in result.output) == (1, True)
    assert json.loads(result.output.splitlines()[-1])["you"] == 0


def test_going_on_costs_one_move_for_each_failure_and_no_stray_line_is_taken_for_a_move(cardshed, player):
    link = waiting_game(player("North"))
    result = cardshed("bot", "exec:node bot.js chatter illegal", "--join", link, "--on-failure", "go-on")
    assert (result.exit_code, "finished: node bot.js 1" in result.output) == (0, True)
    assert all(words in result.output for words in ("'thinking'", "was refused", "for the bot: 2."))


@pytest.mark.long
def test_a_program_that_hangs_is_started_again(cardshed, player):
    flags = ["--join", waiting_game(player("North")), "--on-failure", "go-on", "--move-seconds", 2]
    result = cardshed("bot", "exec:node bot.js fine hang", *flags)
    assert (result.exit_code, "the bot hung" in result.output, "finished" in result.output) == (0, True, True)
    assert len({line["pid"] for line in asked()}) == 2


@pytest.mark.long
def test_a_function_with_a_limit_is_cut_short(cardshed, player, home):
    (home / "sleepy.py").write_text("import time\nplay = lambda view, events: time.sleep(600)")
    result = cardshed("bot", "sleepy:play", "--join", waiting_game(player("North")), "--move-seconds", 0.2)
    assert (result.exit_code, "the bot was late" in result.output) == (1, True)


@pytest.mark.long
@pytest.mark.parametrize("spec", ["class/Ace.py", "class/Deuce", "class/Trey"])
def test_a_file_or_a_folder_plays_under_its_name(spec, cardshed, player, home):
    files = {
        "Ace.py": FIRST_MOVE,
        "Deuce/bot.py": "from neighbour import play",
        "Deuce/neighbour.py": FIRST_MOVE,
        "Trey/run": "#!/bin/sh\nexec node ../../bot.js\n",
    }
    for name, text in files.items():
        (home / "class" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "class" / name).write_text(text)
    result = cardshed("bot", spec, "--join", waiting_game(player("North")))
    assert f"finished: {Path(spec).stem} 1" in result.output


def test_the_usual_name_shows_no_path_and_no_setting(home):
    (home / "Deuce").mkdir()
    (home / "Deuce" / "bot.py").touch()
    specs = [f"exec:/usr/bin/node --no-warnings {home}/bot.js --key sesame", f"{home}/Deuce/", "mybot:play"]
    assert [*map(usual_name, specs)] == ["node bot.js", "Deuce", "mybot:play"]


@pytest.mark.parametrize(
    ("spec", "words"),
    [("exec:", "names no program"), ("exec:./absent", "cannot start"), ("absent.py", "neither")],
)
def test_a_bot_that_cannot_start_is_refused_before_it_takes_a_seat(spec, words, cardshed, player):
    link = waiting_game(host := player("North"))
    result = cardshed("bot", spec, "--join", link)
    assert (result.exit_code, words in result.output) == (1, True)
    assert host.view(link.id)["status"] == "waiting"


@pytest.mark.parametrize(("has_moved", "most"), [(False, 3), (True, 25)])
def test_a_bot_that_only_fails_is_stopped(has_moved, most):
    failures, failure = Failures(True, print), BotFailed("the bot crashed", "{}")
    view = {"id": "ab12", "game": "unknown", "moves": [{"type": "swap"}, {"type": "ready"}]}
    if has_moved:
        failures.move_in_place_of(failure, view)
        failures.note_a_legal_move()
    assert [failures.move_in_place_of(failure, view) for _ in range(most - 1)][-1] == {"type": "ready"}
    with pytest.raises(BotFailed):
        failures.move_in_place_of(failure, view)


@pytest.mark.long
def test_on_the_ladder_a_function_that_fails_once_finishes_its_match(cardshed, monkeypatch):
    answers = iter([None])
    bot = SimpleNamespace(play=lambda view, events: next(answers, view["moves"][0]))
    monkeypatch.setitem(sys.modules, "once", bot)
    result = cardshed(
        "bot", "once:play", "--ladder", "tienlen", "--seats", 2, "--bots-after", 0, "--games", 1
    )
    assert (result.exit_code, "for the bot: 1." in result.output) == (0, True)


def test_a_python_bot_a_program_that_crashes_once_and_a_person_finish_a_tournament(server, player, home):
    (home / "mybot.py").write_text(FIRST_MOVE)
    person = player("North")
    cup = person.create_tournament("Cup", "tienlen", seats=3, stages=2, pause_seconds=0, turn_seconds=600)
    link = str(Link(server.url, cup["id"], cup["invite"], "tournament"))
    person.enter(cup["id"])
    environment = os.environ | {"XDG_CONFIG_HOME": str(home), "LC_ALL": "C"}
    with ExitStack() as running:
        bots = []
        for spec in ("mybot:play", "exec:node bot.js crash"):
            command = [CARDSHED, "bot", spec, "--tournament", link]
            bot = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment, text=True
            )
            bots.append(running.enter_context(bot))
            running.callback(bot.kill)
        eventually(lambda: len(person.tournament(cup["id"])["standings"]) == 3)
        person.start_stage(cup["id"])
        while (cup := person.tournament(cup["id"], wait=5))["status"] != "finished":
            if game := cup["your_game"]:
                view = person.view(game, wait=5)
                while view["status"] != "finished":
                    moves = view["moves"]
                    view = person.move(game, moves[0], wait=5) if moves else person.view(game, wait=5)
        outputs = [bot.communicate()[0] for bot in bots]
    assert [bot.returncode for bot in bots] == [0, 0], outputs
    assert all("The tournament is over." in output for output in outputs)
    assert ["for the bot: 1." in output for output in outputs] == [False, True]
    rows = {row["name"]: (row["played"], row["paused"]) for row in cup["standings"]}
    assert rows == dict.fromkeys(["North", "mybot:play", "node bot.js"], (2, False))
