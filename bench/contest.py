"""Twelve quick entrants play 1,000 rounds each."""

import resource
import tempfile
import time
from pathlib import Path

from bench.figures import Figure
from tests.contest.field import IN_JAVASCRIPT, LEVEL, hand_in, hold, sleepy

FIELDS = {
    "tienlen": {
        **{f"plain {tenths}.py": sleepy(tenths) for tenths in range(9)},
        **{f"{level}.py": LEVEL.format(level) for level in ("greedy", "normal")},
        "script/run": "exec node bot.js",
        "script/bot.js": IN_JAVASCRIPT,
    },
    "vandtia": {f"{level} {n}.py": LEVEL.format(level) for level in ("greedy", "normal") for n in range(6)},
}


def measure():
    for game, files in FIELDS.items():
        with tempfile.TemporaryDirectory() as home:
            hand_in(Path(home, "bots"), files)
            began, cpu = time.monotonic(), _cpu_seconds()
            rows = hold(Path(home), "--game", game, "--rounds", 1_000, "--processes", 2, "--seed", 1)
            seconds = time.monotonic() - began
        assert [(row["rounds"], row["forfeits"]) for row in rows.values()] == [("1000", "0")] * 12
        yield Figure(f"A contest of 12 at 1,000 rounds each, {game}", seconds, "s", at_most=120)
        yield Figure(f"A contest of 12 at 1,000 rounds each, {game}: CPU", _cpu_seconds() - cpu, "s")


def _cpu_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
