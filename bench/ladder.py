"""The ladder: how soon a result is told, whether many players slow it down, and what it costs the moves."""

import os
import random
import shutil
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import uvloop

from bench.figures import Figure, cpu_seconds, median_ms, percentile, serving, settle
from bench.games import services_of
from bench.serving import waves
from cardshed.service.ladder.projections import ratings
from cardshed.service.ladder.projections.draft import Draft
from cardshed.service.ladder.rating import Rating
from cardshed.service.ladder.results import START
from cardshed.service.wiring import Services
from tests.ladder.club import QUICK, feed, rated_game
from tests.support.api import ROOT, Caller, http_to, ok
from tests.support.processes import Server

ENDINGS = 100
SIZES, REQUESTS = (1_000, 100_000), 400
SECONDS, PAIRS = 5, 7


def measure():
    with serving() as server:
        took = _until_in_the_feed(server)
    yield Figure("From the last move until the feed has the result: p50", percentile(took, 0.5), "ms")
    yield Figure("The same, at worst", max(took), "ms", at_most=100)
    yield from _many_players()
    yield from _cost_to_moves()


def _until_in_the_feed(server):
    north, south = (Caller(http_to(server.url, checked=False), name) for name in ("North", "South"))
    cursor, took = 0, []
    with ThreadPoolExecutor(1) as listener:
        for _ in range(ENDINGS):
            game = north.create(["me", "open"], deal=QUICK)
            south.join(game)
            cursor = feed(south, cursor=cursor, wait=10)["next"]
            waiting = listener.submit(feed, south, cursor=cursor, wait=10)
            time.sleep(0.2)  # so that the server is idle
            began = time.perf_counter()
            ok(north.move(game, "3S"))
            page = waiting.result()
            took.append(1_000 * (time.perf_counter() - began))
            assert page["items"][-1]["type"] == "game_ended"
            cursor = page["next"]
    return took


def _many_players():
    with ExitStack() as stack:
        small, large = (_actions(stack.enter_context(serving()), size) for size in SIZES)
        for name in small:
            # The two stores take turns, so that the machine's drift falls on both alike.
            pairs = [(median_ms(small[name], 1), median_ms(large[name], 1)) for _ in range(REQUESTS)]
            few, many = (statistics.median(times) for times in zip(*pairs, strict=True))
            yield Figure(f"With {SIZES[0]:,} players: {name}", few, "ms")
            yield Figure(f"With {SIZES[1]:,} players: {name}, against that", many / few, "×", at_most=1.2)


def _actions(server, size):
    services, spectator = services_of(server), Caller(http_to(server.url, checked=False))
    players = [id for start in range(0, size, 500) for id in _add_settled(services, min(500, size - start))]
    settle(server)

    def board(**query):
        assert len(ok(spectator.get("/v1/leaderboards/tienlen", **query))["items"]) == 20

    def profile():
        assert ok(spectator.get(f"/v1/players/{random.choice(players)}"))["ratings"]["tienlen"]["settled"]

    return {
        "the leaderboard's first page": board,
        "a page from its middle": lambda: board(cursor=ratings.place(random.randint(1400, 1600), "")),
        "a profile": profile,
    }


def _add_settled(services, count):
    """Each gets a settled rating without the games that lead to it, and then one game, which lists them."""
    pipeline = services.redis.pipeline(transaction=False)
    players = Services(services.settings, pipeline, services.database).players
    ids = [players.create("Bench")[0].id for _ in range(count)]
    pipeline.execute()
    draft = Draft(services.database, build=1)
    for id in ids:
        draft.put(
            ratings.RATINGS, (id, "tienlen"), (*Rating(random.gauss(1500, 150), 60, 30), "person", None)
        )
    with services.database.writing() as transaction:
        draft.save(transaction)
    services.recorder.record([rated_game(*ids[start : start + 4]) for start in range(0, count, 4)])
    return ids


def _cost_to_moves():
    """The headline's load, in turn on a server as it is and on one whose games add nothing to the feed."""
    with serving() as whole, _without_ladder() as bare:
        runs = [[_under_load(server) for server in (whole, bare)] for _ in range(1 + PAIRS)][1:]
        recorded = [bool(services_of(server).recorder.results.after(START, 1)[0]) for server in (whole, bare)]
        assert recorded == [True, False]
    speed, cpu = (statistics.median(ours[at] / theirs[at] for ours, theirs in runs) for at in (0, 1))
    yield Figure("Moves/s lost to the ladder", 100 * (1 - speed), "%", at_most=5)
    yield Figure("Server CPU a move added by the ladder", 100 * (cpu - 1), "%")


def _under_load(server):
    """Moves a second, and CPU a move. The CPU includes what workers do after the last move."""
    family = server.family()
    before = cpu_seconds(family)
    latencies, _, (seconds, *_) = uvloop.run(waves(server, SECONDS))
    settle(server)
    return len(latencies) / seconds, (cpu_seconds(family) - before) / len(latencies)


@contextmanager
def _without_ladder():
    """The product has no such switch, so this serves from a changed copy of the package."""
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(ROOT / "cardshed", Path(folder) / "cardshed")
        with (copy / "service/games/store/outbox.py").open("a") as source:
            source.write("\nentry_for = lambda *_: b''\n")
        with Server(folder, cwd=folder, env=os.environ | {"PYTHONPATH": folder}) as server:
            settle(server, seconds=3)
            yield server
