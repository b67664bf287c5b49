"""A game that comes from an installed package, with no file of ours changed."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from cardshed import ApiError, Client
from tests.support.processes import CARDSHED, Server

DEAL = {"hands": [["3S", "AS", "2S"], ["4S", "5S", "KS"]]}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An environment that has the package's wheel in it."""
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=Path(__file__).parent, check=True, capture_output=True)
    with zipfile.ZipFile(*folder.glob("*.whl")) as wheel:
        wheel.extractall(folder)
    return os.environ | {"PYTHONPATH": str(folder), "LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": str(folder)}


@pytest.fixture(scope="module")
def host(installed, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), env=installed) as server:
        yield server


def run(environment, *arguments, typed="", **settings):
    command = [CARDSHED, *map(str, arguments)]
    done = subprocess.run(command, input=typed, env=environment, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_is_played_over_http_against_its_greedy_bot_and_its_replay_verifies(host, installed, tmp_path):
    with Client(host.url) as north:
        north.create_player("North")
        assert "highcard" in [ruleset["name"] for ruleset in north.rulesets()]
        view = north.create_game(
            "highcard", ["me", "bot:greedy"], deal=DEAL, rounds=2, rules={"hand_size": 5}
        )
        with pytest.raises(ApiError, match="You do not hold that card") as refusal:
            north.move(view["id"], {"type": "play", "card": "KS"})
        assert refusal.value.reason == "card_not_held"
        while view["status"] != "finished":
            view = north.move(view["id"], view["moves"][0], wait=30)
        laid = [event["card"] for event in north.events(view["id"]) if event["type"] == "laid"]
        assert (laid[:6], len(laid)) == (["3S", "KS", "5S", "AS", "2S", "4S"], 6 + 10)
        (tmp_path / "game.json").write_bytes(north.replay(view["id"]))
    assert "2 rounds of High Card, all by the rules" in run(installed, "verify", tmp_path / "game.json")


def test_the_terminal_plays_it_with_the_generic_face_and_its_own_words(host, installed):
    with Client(host.url) as north:
        north.create_player("North")
        id = north.create_game("highcard", ["open", "bot:greedy"], deal=DEAL, public=True)["id"]
    output = run(installed, "play", id, "--name", "East", "--url", host.url, typed="3s\nas\n\n")
    for part in ("You can type 3s, as, or 2s.", "Trick", "Greedy bot lays K♠.", "East takes the trick."):
        assert part in output
    assert "The game is over." in output


def test_the_arena_plays_it_even_beside_a_users_own_domain(installed, tmp_path):
    (tmp_path / "domain.py").write_text("def play(view, events):\n    return view['moves'][0]\n")
    flags = ["--game", "highcard", "--bots", "domain:play,greedy,expert", "--rounds", 3, "--json"]
    rows = json.loads(run(installed, "arena", *flags, cwd=tmp_path))["bots"]
    assert [row["bot"] for row in rows] == ["domain:play", "greedy", "expert"]
