import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardshed.cli.arena import arena as command
from cardshed.service.replays.verify import verify
from cardshed.workers.lab.arena.match import Match, Outcome, play_match
from cardshed.workers.lab.arena.results import summarise

PAGE = Path(__file__).parents[2] / "docs" / "guides/writing-a-bot.md"


def arena(folder, arguments):
    # -P keeps the folder off sys.path, as the installed command does.
    program = [sys.executable, "-P", "-c", "from cardshed.cli import main; main()", "arena"]
    return subprocess.run([*program, *shlex.split(arguments)], cwd=folder, capture_output=True, text=True)


def outcomes(game, bots, rounds, seed=0, **settings):
    return list(play_match(Match(game, {}, bots, None, rounds, seed, **settings), processes=1))


def by_places(rounds):
    return [Outcome(places, tuple(len(places) - place for place in places)) for places in rounds]


@pytest.mark.long
def test_the_bot_on_the_docs_page_is_short_and_beats_greedy_as_printed_there(tmp_path):
    blocks = dict(reversed(re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(), re.DOTALL)))
    (tmp_path / "mybot.py").write_text(blocks["python"])
    (tmp_path / "domain.py").write_text("raise SystemExit('the user has a domain of their own')")
    (tmp_path / "service").mkdir()
    (tmp_path / "service" / "__init__.py").write_text("raise SystemExit('and a service')")
    result = arena(tmp_path, blocks["sh"].removeprefix("cardshed arena") + " --processes 2")
    assert result.stdout == blocks["text"], result.stderr
    assert float(re.search(r"mybot:play.*?\(([\d.]+)%", result.stdout)[1]) > 25
    assert len(blocks["python"].splitlines()) <= 20


def test_a_bot_that_raises_is_reported_with_its_position(tmp_path):
    (tmp_path / "faulty.py").write_text("def play(view, events):\n    return 1 / 0\n")
    result = arena(tmp_path, "--game tienlen --bots faulty:play,faulty:play --rounds 8 --processes 2")
    report = ["raised an exception", 'faulty.py", line 2', "ZeroDivisionError"]
    assert (result.returncode, result.stdout) == (1, "")
    assert all(part in result.stderr for part in ["in round 1 of seed 0, faulty:play", *report])
    view = json.loads(result.stderr.splitlines()[-1])
    assert "3S" in view["seats"][view["you"]]["hand"]


def test_json_holds_the_rules_and_is_not_spoiled_by_what_a_bot_prints(tmp_path):
    (tmp_path / "chatty.py").write_text(
        "print('loaded')\n"
        "def play(view, events):\n"
        "    print(events[0]['type'], view['rules']['deal_size'])\n"
        "    return view['moves'][-1 if view['table']['phase'] != 'play' else 0]\n"
    )
    flags = "--game Vändtia --bots chatty:play,Normal --rounds 2 --rule deal_size=4 --json --replays saved"
    result = arena(tmp_path, flags)
    *_, (_, table) = verify((tmp_path / "saved" / "vandtia-0-1.json").read_bytes())
    assert [seat.name for seat in table.seats] == ["chatty:play", "normal"]
    report = json.loads(result.stdout)
    assert [row["bot"] for row in report["bots"]] == ["chatty:play", "normal"]
    assert report["rules"]["deal_size"] == 4
    assert set(result.stderr.splitlines()) == {"loaded", "round_began 4"}


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--game poker --bots normal,normal", "choose one of tienlen, vandtia"),
        ("--game tienlen --bots normal", "2 to 4"),
        ("--game tienlen --bots normal,clever", "neither a level"),
        ("--game tienlen --bots normal,nowhere:play", "cannot import nowhere"),
        ("--game tienlen --bots normal,json:play", "has no function play"),
        ("--game tienlen --bots normal,a/b:play", "not module:function"),
        ("--game tienlen --bots normal,normal --rule stacking", "rules.stacking"),
        ("--game tienlen --bots normal,normal --rule hand_size=7", "rules.hand_size"),
        ("--game tienlen --bots normal,normal --style wild", "style: "),
        ("--game tienlen --bots normal,exec:", "names no program"),
    ],
)
def test_a_wrong_flag_is_answered_with_advice(arguments, advice, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    result = CliRunner().invoke(command, shlex.split(arguments))
    assert result.exit_code == 2
    assert advice in result.stderr


def test_each_deal_is_played_in_every_rotation_and_saved_as_a_valid_replay(tmp_path):
    bots = ("normal", "greedy", "random")
    results = outcomes("vandtia", bots, 6, replays=tmp_path)
    files = sorted(tmp_path.iterdir())
    deals = [next(e for e in json.loads(f.read_bytes())["events"] if e["type"] == "dealt") for f in files]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    for number, (file, result) in enumerate(zip(files, results, strict=True)):
        *_, (_, table) = verify(file.read_bytes())
        seated = [seat.bot for seat in table.seats]
        assert seated.index("normal") == number % 3
        assert tuple(table.places[seated.index(bot)] for bot in bots) == result.places


def test_results_follow_from_the_seed_alone():
    match = Match("tienlen", {}, ("random", "normal", "random"), None, 12, seed=5)
    assert list(play_match(match, processes=2)) == outcomes("tienlen", match.bots, 12, seed=5)
    assert outcomes("tienlen", match.bots, 12, seed=6) != outcomes("tienlen", match.bots, 12, seed=5)


def test_an_interval_narrows_with_more_rounds_and_is_never_a_point():
    def first_places(rounds):
        return summarise(["a", "b"], by_places(rounds))[0]["first_place_interval"]

    mixed = [(1, 2), (1, 2), (1, 2), (2, 1)]
    few, many = first_places(mixed * 10), first_places(mixed * 1000)
    assert few[0] < many[0] < 0.75 < many[1] < few[1]
    assert many[1] - many[0] == pytest.approx(2 * 1.96 * 0.25 / 2000**0.5, abs=0.001)
    assert first_places([(1, 2)] * 10)[0] < 0.7


def test_a_bot_with_several_seats_gets_its_mean_per_seat():
    _, several = summarise(["a", "b", "b"], by_places([(1, 2, 3), (3, 1, 2)]))
    assert (several["seats"], several["first_place_rate"], several["mean_points"]) == (2, 0.25, 1)


def test_points_are_those_that_the_table_scored_and_a_shared_place_is_no_win():
    paid, shared = Outcome((1, 2), (13, -13)), Outcome((2, 2), (0, 0), stalemate=True)
    winner, loser = summarise(["a", "b"], [paid, shared] * 50)
    assert (winner["mean_points"], loser["mean_points"], winner["first_place_rate"]) == (6.5, -6.5, 0.5)
    assert loser["points_interval"][0] < -6.5 < loser["points_interval"][1] < 0


@pytest.mark.parametrize(
    ("game", "bots", "rounds"),
    [
        ("tienlen", ("greedy", "random", "random", "random"), 60),
        ("tienlen", ("normal", "greedy", "greedy", "greedy"), 120),
        pytest.param("tienlen", ("hard", "greedy", "greedy", "greedy"), 40, marks=pytest.mark.long),
        ("vandtia", ("greedy", "random"), 40),
        pytest.param("vandtia", ("normal", "greedy"), 200, marks=pytest.mark.long),
        pytest.param("vandtia", ("hard", "greedy"), 30, marks=pytest.mark.long),
    ],
)
def test_a_better_level_wins_clearly(game, bots, rounds):
    better = summarise(bots, outcomes(game, bots, rounds))[0]
    assert better["points_interval"][0] > (len(bots) - 1) / 2
