"""Many spectators over a hundred games, each of which makes a move a second."""

import asyncio
import multiprocessing
import random
import resource
import time
from concurrent.futures import ProcessPoolExecutor

import uvloop

from bench.figures import Figure, memory_mb, percentile, serving
from bench.wire import Stream, new_player, seat_people

SECONDS, GAMES, CROWDS = 20, 100, 2
_FORK = multiprocessing.get_context("fork")
_all_there, _all_done = _FORK.Barrier(CROWDS + 1), _FORK.Barrier(CROWDS + 1)


def measure():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    most_files = 65_536 if most_files == resource.RLIM_INFINITY else min(most_files, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for count, processes in ((2_000, 1), (19_000, 1), (20_000, 2)):  # a process may be held to 20,000 files
        with serving("--api-processes", processes) as server, ProcessPoolExecutor(CROWDS, _FORK) as crowds:
            crowds.submit(int).result()  # forks them before there is an event loop
            name = f"{count:,} spectators, API processes: {processes}"
            yield from uvloop.run(_measure(server, crowds, count, name))


async def _measure(server, crowds, count, name):
    tables = [await seat_people(server.port, 4) for _ in range(GAMES)]
    probe, sent, memory = await new_player(server.port), {id: [] for id, _ in tables}, memory_mb(server)
    watching = [crowds.submit(_crowd, server.port, [*sent], count // GAMES // CROWDS) for _ in range(CROWDS)]
    _all_there.wait(120)
    # The server may have closed the players' connections, which were idle while the crowd came.
    for line in [probe, *(line for _, lines in tables for line in lines)]:
        line.transport.close()
        await line.connect(server.port)
    end = time.monotonic() + SECONDS
    beside, *_ = await asyncio.gather(
        _probe(probe, tables[0][0], end), *(_play(id, lines, sent[id], end) for id, lines in tables)
    )
    memory = memory_mb(server) - memory
    _all_done.wait(60)
    # A spectator who misses a move fails the strict zip.
    delays = [
        1_000 * (heard - moved)
        for crowd in watching
        for id, times in crowd.result()
        for moved, heard in zip(sent[id], times, strict=True)
    ]
    return [
        Figure(f"{name}: a move to a spectator, p99", percentile(delays, 0.99), "ms", at_most=250),
        Figure(f"{name}: memory each", 1_000 * memory / count, "kB", at_most=50),
        Figure(f"{name}: another request, p99", percentile(beside, 0.99), "ms"),
    ]


def _crowd(port, ids, each):
    """For each spectator, their game and when they heard of each move."""

    async def watch():
        heard = []
        for id in ids:
            streams = [Stream() for _ in range(each)]
            heard += [(id, [], stream) for stream in streams]
            await asyncio.gather(*(stream.open(port, id) for stream in streams))
        for _, times, stream in heard:
            stream.on_data = lambda _, times=times: times.append(time.monotonic())
        await asyncio.to_thread(_all_there.wait, 120)
        await asyncio.to_thread(_all_done.wait, 120)
        await asyncio.sleep(1)
        return [(id, times) for id, times, _ in heard]

    return uvloop.run(watch())


async def _play(id, lines, sent, end):
    await asyncio.sleep(random.random())
    view = await lines[0].ask("GET", f"/v1/games/{id}")
    while time.monotonic() < end and view["turn"]:
        began, line = time.monotonic(), lines[view["turn"][0]]
        move = random.choice((await line.ask("GET", f"/v1/games/{id}"))["moves"])
        sent.append(time.monotonic())
        view = await line.ask("POST", f"/v1/games/{id}/moves", move)
        await asyncio.sleep(began + 1 - time.monotonic())


async def _probe(line, id, end):
    took = []
    while time.monotonic() < end:
        began = time.perf_counter()
        await line.ask("GET", f"/v1/games/{id}")
        took.append(1_000 * (time.perf_counter() - began))
        await asyncio.sleep(0.02)
    return took
