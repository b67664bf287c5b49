"""A user's own `domain`, `service` and `workers` neither shadow ours nor are shadowed by them."""

import subprocess
import sys

import pytest

from tests.support.processes import CARDSHED

THEIRS = """
import domain, workers
from domain import cards
from service.words import GREETING
assert (cards.MINE, GREETING, workers.COUNT) == ("my cards", "my words", 3)
"""
BOT = f"""{THEIRS}
from cardshed import Game, bots

def play(view, events):
    import domain.cards
    assert domain.cards.MINE and Game("vandtia", 2).turn
    return bots.level("greedy")(view, events)
"""
ROUND = """
game = Game("tienlen", seed=1)
while not game.over:
    seat = game.turn[0]
    game.push(seat, bots.level(LEVEL)(game.view(seat), game.events(seat)))
import importlib, pickle
assert importlib.import_module("domain.cards").MINE
print(sorted(pickle.loads(pickle.dumps(game)).places))
"""
OURS = "from cardshed import Game, bots\n"


@pytest.fixture
def home(tmp_path):
    """With a package, a package that has no `__init__.py`, and a module."""
    files = {
        "domain/__init__.py": "from . import cards",
        "domain/cards.py": "MINE = 'my cards'",
        "service/words.py": "GREETING = 'my words'",
        "workers.py": "COUNT = 3",
        "mybot.py": BOT,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def run(home, *command, **environment):
    done = subprocess.run(list(map(str, command)), cwd=home, capture_output=True, text=True, **environment)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("imports", "level"),
    [
        (OURS + THEIRS, "normal"),
        (THEIRS + OURS, "normal"),
        pytest.param(OURS + THEIRS, "hard", marks=[pytest.mark.long, pytest.mark.timeout(900)]),
    ],
    ids=["ours first", "theirs first", "with the search"],
)
def test_a_script_has_both_in_either_order(home, imports, level):
    (home / "script.py").write_text(imports + ROUND.replace("LEVEL", repr(level)))
    assert run(home, sys.executable, "script.py") == "[1, 2, 3, 4]\n"


def test_a_bot_has_both_in_every_process_of_the_arena(home):
    flags = ["--game", "tienlen", "--bots", "mybot:play,greedy", "--rounds", 6, "--processes", 2]
    assert run(home, CARDSHED, "arena", *flags).count("50.0%") == 2


@pytest.mark.long
def test_a_bot_has_both_on_a_server(home, server, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(home))
    flags = ["--game", "tienlen", "--against", "greedy", "--rule", "hand_size=13", "--url", server.url]
    assert "mybot:play" in run(home, CARDSHED, "bot", "mybot:play", *flags)
