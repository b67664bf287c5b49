"""Can a person tell from the time alone whether a bot had a choice?"""

import asyncio
import random
import time

import orjson
import uvloop
from scipy.stats import mannwhitneyu

from bench.figures import Figure, percentile, serving
from bench.games import services_of
from bench.wire import Stream, new_player
from cardshed.domain.table.view import seat_view

TURNS = 500
BUSY_TABLES = 300
SETTLING_SECONDS = 15
"""Tables that start together are all early in their rounds, where few moves are forced."""


def measure():
    for state, tables in (("idle", 1), ("busy", BUSY_TABLES)):
        with serving() as server:
            for level, delays in uvloop.run(_both_levels(server.port, tables)).items():
                forced, considered = _by_choice(services_of(server).streams, delays)
                test, name = mannwhitneyu(forced, considered), f"{level}, {state}"
                yield Figure(f"{name}: {len(forced)} forced moves, p50", percentile(forced, 0.5), "ms")
                yield Figure(
                    f"{name}: {len(considered)} considered moves, p50", percentile(considered, 0.5), "ms"
                )
                slower = 100 * test.statistic / len(forced) / len(considered)
                yield Figure(f"{name}: a forced move is the slower of a pair", slower, "%")
                yield Figure(f"{name}: Mann-Whitney p", test.pvalue, "", at_least=0.01)


async def _both_levels(port, tables):
    delays = {"hard": {}, "expert": {}}
    start = time.monotonic() + (SETTLING_SECONDS if tables > 1 else 0)

    def enough(level):
        return all(len(delays[each]) >= TURNS for each in (delays if tables > 1 else [level]))

    async def person(level):
        line, views = await new_player(port), asyncio.Queue()
        settings = {
            "game": "tienlen",
            "seats": ["me", f"bot:{level}"],
            "rounds": None,
            "rules": {"hand_size": 13},
        }
        id, stream = (await line.ask("POST", "/v1/games", settings))["id"], Stream(line.token)
        view = await stream.open(port, id)
        stream.on_data = lambda data: views.put_nowait((time.perf_counter(), orjson.loads(data)["view"]))
        while not enough(level):
            while not view["moves"]:
                _, view = await views.get()
            line.send("POST", f"/v1/games/{id}/moves", random.choice(view["moves"]))
            began, view = await views.get()
            if view["status"] == "playing" and view["turn"] == [1]:
                version, (ended, view) = view["version"], await views.get()
                if time.monotonic() > start:
                    delays[level][id, version] = 1_000 * (ended - began)

    await asyncio.gather(*(person(level) for level in delays for _ in range(tables)))
    return delays


def _by_choice(streams, delays):
    forced, considered = [], []
    for (id, version), delay in delays.items():
        (forced if len(seat_view(streams.table_at(id, version), 1)["moves"]) == 1 else considered).append(
            delay
        )
    return forced, considered
