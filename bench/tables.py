"""What people feel: a bot's answer, many tables at once, and many spectators."""

import asyncio
import random
import resource
import time

import orjson
import uvloop

from bench.figures import Figure, cpu_seconds, percentile, serving
from bench.wire import Stream, new_player, seat_people

SECONDS = 30


def measure():
    resource.setrlimit(resource.RLIMIT_NOFILE, (20_000, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for scenario in (idle_table, busy_tables, spectators):
        with serving() as server:
            yield from uvloop.run(scenario(server))


async def person(port, bots, pause, end, waits, moves=None):
    """Play until `end`, noting the milliseconds from each move until the person's next turn, and until its reply."""
    line, views = await new_player(port), asyncio.Queue()
    game = await line.ask("POST", "/v1/games", {"game": "tienlen", "seats": ["me", *bots], "rounds": None})
    stream = Stream(line.token)
    view = await stream.open(port, game["id"])
    stream.on_data = lambda data: views.put_nowait(orjson.loads(data)["view"])
    sent = None
    while time.monotonic() < end:
        while not view["moves"]:
            view = await asyncio.wait_for(views.get(), 60)
        waited = 0 if sent is None else time.perf_counter() - sent
        waits += [] if sent is None else [1_000 * waited]
        await asyncio.sleep(random.uniform(0, pause) if sent is None else max(0, pause - waited))
        sent = time.perf_counter()
        await line.ask("POST", f"/v1/games/{game['id']}/moves", random.choice(view["moves"]))
        if moves is not None:
            moves.append(1_000 * (time.perf_counter() - sent))
        view = await views.get()


async def idle_table(server):
    waits, family = [], server.family()
    before = cpu_seconds(family)
    await person(server.port, ["bot:normal"], 0.05, time.monotonic() + 10, waits)
    cpu = 1_000 * (cpu_seconds(family) - before) / len(waits)
    return [
        Figure(
            "One idle table, a move to the normal bot's answer: p50", percentile(waits, 0.5), "ms", at_most=10
        ),
        Figure("One idle table, a move and the answer: CPU of all processes", cpu, "ms"),
    ]


async def busy_tables(server):
    waits, end = [], time.monotonic() + SECONDS
    await asyncio.gather(*(person(server.port, ["bot:hard"] * 3, 2, end, waits) for _ in range(200)))
    return [
        Figure("200 tables with three hard bots, until the next turn: p50", percentile(waits, 0.5), "ms"),
        Figure(
            "200 tables with three hard bots, until the next turn: p99",
            percentile(waits, 0.99),
            "ms",
            at_most=1_000,
        ),
    ]


async def spectators(server):
    (api,) = server.family("spawn_main")[:1]
    tables = [await seat_people(server.port, 4) for _ in range(100)]
    probe, delays, sent = await new_player(server.port), [], {}
    alone = await _probe(probe, tables[0][0], time.monotonic() + 3)
    memory, streams = api.memory_info().rss, []
    for id, _ in tables:
        watchers = [Stream() for _ in range(50)]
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
    assert len(delays) == 50 * sum(moves), "a spectator missed a move"
    return [
        Figure("5,000 spectators, a move to a spectator: p99", percentile(delays, 0.99), "ms", at_most=250),
        Figure(
            "5,000 spectators: memory each",
            (api.memory_info().rss - memory) / len(streams) / 1_000,
            "kB",
            at_most=50,
        ),
        Figure("Another request, without spectators: p99", percentile(alone, 0.99), "ms"),
        Figure("Another request, beside 5,000 spectators: p99", percentile(beside, 0.99), "ms"),
    ]


async def _probe(line, id, end):
    took = []
    while time.monotonic() < end:
        began = time.perf_counter()
        await line.ask("GET", f"/v1/games/{id}")
        took.append(1_000 * (time.perf_counter() - began))
        await asyncio.sleep(0.02)
    return took
