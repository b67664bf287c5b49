"""A thousand programs play a tournament as fast as they can, while somebody else plays against a bot."""

import asyncio
import random
import resource
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime

import uvloop

from bench.figures import Figure, percentile, serving
from bench.tables import person
from bench.wire import Line, new_player
from cardshed.domain.tournament.seating import SWISS, seat
from cardshed.service import limits

ENTRANTS, STAGES, PAUSE_SECONDS = 1_000, 5, 2
ADDRESS = "127.0.0.2"
_FOR_ONE_ADDRESS = ("requests", "at_once", "streams", "players", "seats", "stored_bytes")
"""The limits that an operator raises for a contest whose programs all run on one machine."""


def measure():
    yield Figure("Seating 2,000 entrants, the slowest of 50 stages", _slowest_seating(), "s", at_most=2)
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    raised = [f"--limit={name}={100 * limits.defaults()[name]}" for name in _FOR_ONE_ADDRESS]
    for name, flags, addresses in (
        ("from one address", raised, [ADDRESS] * ENTRANTS),
        ("each from its own address", [], [f"127.1.{n // 250}.{1 + n % 250}" for n in range(ENTRANTS)]),
    ):
        with serving(*flags, rate_limits=True) as server, ProcessPoolExecutor(1) as pool:
            tournament, moves = pool.submit(_run, server.port, addresses), []
            while not tournament.done():
                uvloop.run(person(server.port, ["bot:normal"], 0.03, time.monotonic() + 5, [], moves))
            dealt, told, seconds = tournament.result()
        name = f"{ENTRANTS:,} programs {name}"
        yield Figure(f"{name}: {STAGES} stages", seconds, "s")
        yield Figure(f"{name}: until the next tables are dealt", dealt, "s", at_most=3)
        yield Figure(f"{name}: until all know their table", told, "s")
        yield Figure(f"{name}: another's move, p99", percentile(moves, 0.99), "ms", at_most=50)


def _slowest_seating():
    chance, order, slowest = random.Random(1), list(range(2_000)), 0
    met, scores = {entrant: [] for entrant in order}, dict.fromkeys(order, 0)
    for _ in range(50):
        began = time.perf_counter()
        tables = seat(SWISS, order, 4, met, dict.fromkeys(order, 0)).tables
        slowest = max(slowest, time.perf_counter() - began)
        for table in tables:
            for beaten, entrant in enumerate(chance.sample(table, len(table))):
                scores[entrant] += beaten
                met[entrant] += (other for other in table if other != entrant)
        order.sort(key=scores.get, reverse=True)
    return slowest


def _run(port, addresses):
    return uvloop.run(_tournament(port, addresses))


async def _tournament(port, addresses):
    """From a stage's last move, beyond the pause and at worst: until all is dealt, and until all know of it."""
    organiser = await new_player(port, ADDRESS)
    settings = {"name": "Contest", "game": "tienlen", "stages": STAGES, "pause_seconds": PAUSE_SECONDS}
    created = await organiser.ask("POST", "/v1/tournaments", settings)
    path, tokens = f"/v1/tournaments/{created['id']}", []
    for address in addresses:
        line = await new_player(port, address)
        await line.ask("POST", f"{path}/entrants", {"invite": created["invite"]})
        tokens.append(line.token)
        line.transport.close()  # the server would close it before the last has entered
    lines = [
        await Line(token).connect(port, address) for token, address in zip(tokens, addresses, strict=True)
    ]
    times = defaultdict(lambda: defaultdict(list))
    programs = asyncio.gather(*(_program(line, path, times) for line in lines))
    began = time.monotonic()
    await (await Line(organiser.token).connect(port, ADDRESS)).ask("POST", f"{path}/start", {})
    views = await programs
    assert all(view["you"]["played"] == STAGES and not view["you"]["paused"] for view in views)

    def longest_until(what):
        gaps = (max(times[what][stage + 1]) - max(times["ended"][stage]) for stage in range(1, STAGES))
        return max(gaps) - PAUSE_SECONDS

    return longest_until("dealt"), longest_until("told"), time.monotonic() - began


async def _program(line, path, times):
    while (tournament := await line.ask("GET", f"{path}?wait=50"))["status"] != "finished":
        if not tournament["your_game"]:
            continue
        game, stage = f"/v1/games/{tournament['your_game']}", tournament["stage"]
        times["told"][stage].append(time.time())
        view = await line.ask("GET", f"{game}?wait=50")
        while view["status"] != "finished":
            move = view["moves"] and view["moves"][0]
            view = await (
                line.ask("POST", f"{game}/moves?wait=50", move)
                if move
                else line.ask("GET", f"{game}?wait=50")
            )
        times["dealt"][stage].append(datetime.fromisoformat(view["created_at"]).timestamp())
        times["ended"][stage].append(datetime.fromisoformat(view["updated_at"]).timestamp())
    return tournament
