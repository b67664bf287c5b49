"""Entrants for the tests and the benchmark, and running a contest among them."""

import csv
import subprocess

from tests.support.processes import CARDSHED

FIRST_MOVE = 'def play(view, events):\n    return view["moves"][0]\n'
# It sheds as many low cards as it can, but in some positions it passes for no reason.
_SLEEPY = """
def play(view, events):
    plays = [move for move in view["moves"] if "cards" in move]
    print("one of", len(view["moves"]), "moves")
    if not plays or len(plays) < len(view["moves"]) and len(events) * 7 % 10 < {tenths}:
        return {{"type": "pass"}}
    return max(plays, key=lambda move: len(move["cards"]))
"""
IN_JAVASCRIPT = """
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { view, events } = JSON.parse(line);
  const plays = view.moves.filter((move) => move.cards);
  console.error("one of", view.moves.length, "moves");
  const passes = !plays.length || (plays.length < view.moves.length && (events.length * 7) % 10 < 4);
  const longest = (best, move) => (move.cards.length > best.cards.length ? move : best);
  console.log(JSON.stringify(passes ? { type: "pass" } : plays.reduce(longest)));
});
"""
LEVEL = "from cardshed import bots\nplay = bots.level({!r}, seed=0)\n"


def sleepy(tenths):
    return _SLEEPY.format(tenths=tenths)


def doing(action, when="True", before=""):
    """A bot that does something before some of its moves."""
    start = f"import os, sys, time\n{before}\ndef play(view, events):\n"
    return f"{start}    if {when}:\n        {action}\n    return view['moves'][0]\n"


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def command(*flags):
    return [CARDSHED, "contest", "bots", "--game", "tienlen", "--out", "report", *map(str, flags)]


def hold(home, *flags, **settings):
    """Among the entrants in `home/bots`. The ranking's rows, by name."""
    done = subprocess.run(command(*flags), cwd=home, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return ranking(home)


def ranking(home):
    with (home / "report/ranking.csv").open(encoding="utf-8-sig") as file:
        return {row["name"]: row for row in csv.DictReader(file)}
