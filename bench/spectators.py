"""Many spectators over a hundred games, each of which makes a move a second."""

import asyncio
import random
import resource
import time

import uvloop

from bench.figures import Figure, percentile, serving
from bench.wire import Stream, new_player, seat_people

SECONDS, GAMES = 20, 100


def measure():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    for count in (2_000, 20_000):
        with serving() as server:
            yield from uvloop.run(spectators(server, count))


async def spectators(server, count):
    (api,) = server.family("spawn_main")[:1]
    tables = [await seat_people(server.port, 4) for _ in range(GAMES)]
    probe, delays, sent = await new_player(server.port), [], {}
    memory, streams = api.memory_info().rss, []
    for id, _ in tables:
        watchers = [Stream() for _ in range(count // GAMES)]
        await asyncio.gather(*(stream.open(server.port, id) for stream in watchers))
        for stream in watchers:
            stream.on_data = lambda _, id=id: delays.append(1_000 * (time.perf_counter() - sent[id]))
        streams += watchers
    end = time.monotonic() + SECONDS

    async def play(id, lines):
        await asyncio.sleep(random.random())
        view, moves = await lines[0].ask("GET", f"/v1/games/{id}"), 0
        while time.monotonic() < end and view["turn"]:
            line = lines[view["turn"][0]]
            move = random.choice((await line.ask("GET", f"/v1/games/{id}"))["moves"])
            sent[id], moves = time.perf_counter(), moves + 1
            view = await line.ask("POST", f"/v1/games/{id}/moves", move)
            await asyncio.sleep(1 - (time.perf_counter() - sent[id]))
        return moves

    beside, *moves = await asyncio.gather(
        _probe(probe, tables[0][0], end), *(play(*table) for table in tables)
    )
    assert len(delays) == count // GAMES * sum(moves), "a spectator missed a move"
    return [
        Figure(
            f"{count:,} spectators, a move to a spectator: p99", percentile(delays, 0.99), "ms", at_most=250
        ),
        Figure(
            f"{count:,} spectators: memory each",
            (api.memory_info().rss - memory) / len(streams) / 1_000,
            "kB",
            at_most=50,
        ),
        Figure(f"Another request, beside {count:,} spectators: p99", percentile(beside, 0.99), "ms"),
    ]


async def _probe(line, id, end):
    took = []
    while time.monotonic() < end:
        began = time.perf_counter()
        await line.ask("GET", f"/v1/games/{id}")
        took.append(1_000 * (time.perf_counter() - began))
        await asyncio.sleep(0.02)
    return took
