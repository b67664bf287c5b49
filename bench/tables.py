"""What people feel: a bot's answer, and many tables at once."""

import asyncio
import random
import time

import orjson
import uvloop

from bench.figures import Figure, cpu_seconds, percentile, serving
from bench.games import services_of
from bench.wire import Stream, new_player

SECONDS = 20
HARD_TABLES = (5, 100, 150, 200, 250, 300, 400)
ARRIVALS = {"all dealt at once": 0, "dealt over a round's time": 25}
"""In seconds. A round's first moves cost the most thought, and at once every table makes those together."""


def measure():
    for scenario in (idle_table, busy_tables, bot_tables):
        with serving() as server:
            yield from uvloop.run(scenario(server))
    for arrival in ARRIVALS:
        yield from most_hard_tables(arrival)


async def person(port, bots, pause, end, waits, moves=None):
    """Play until `end`, noting the milliseconds from each move until the person's next turn, and until its reply."""
    line, views = await new_player(port), asyncio.Queue()
    game = await line.ask("POST", "/v1/games", {"game": "tienlen", "seats": ["me", *bots], "rounds": None})
    stream = Stream(line.token)
    view = await stream.open(port, game["id"])
    stream.on_data = lambda data: views.put_nowait(orjson.loads(data)["view"])
    for data in stream.early:
        stream.on_data(data)
    sent = None
    while time.monotonic() < end:
        while not view["moves"]:
            view = await asyncio.wait_for(views.get(), 60)
        waited = 0 if sent is None else time.perf_counter() - sent
        waits += [] if sent is None else [1_000 * waited]
        await asyncio.sleep(random.uniform(0, pause) if sent is None else max(0, pause - waited))
        sent = time.perf_counter()
        line.move(view, random.choice(view["moves"]), answer := asyncio.get_running_loop().create_future())
        await answer
        if moves is not None:
            moves.append(1_000 * (time.perf_counter() - sent))
        view = await views.get()


async def idle_table(server):
    await person(
        server.port, ["bot:normal"], 0.05, time.monotonic() + 2, []
    )  # a first request loads the words
    waits, family = [], server.family()
    before = cpu_seconds(family)
    await person(server.port, ["bot:normal"], 0.05, time.monotonic() + 10, waits)
    cpu = 1_000 * (cpu_seconds(family) - before) / len(waits)
    return [
        Figure(
            "One idle table, a move to the normal bot's answer: p50", percentile(waits, 0.5), "ms", at_most=10
        ),
        Figure("One idle table, a move and the answer: CPU of all processes", cpu, "ms", at_most=3),
    ]


async def busy_tables(server):
    await person(server.port, ["bot:normal"], 0.05, time.monotonic() + 2, [])
    waits, family, end = [], server.family(), time.monotonic() + 10
    before = cpu_seconds(family)
    await asyncio.gather(*(person(server.port, ["bot:normal"], 0, end, waits) for _ in range(32)))
    cpu = 1_000 * (cpu_seconds(family) - before) / len(waits)
    return [
        Figure("32 tables without pause, a move and the answer: CPU of all processes", cpu, "ms", at_most=3)
    ]


async def bot_tables(server):
    line, games = await new_player(server.port), []
    for _ in range(8):
        game = {"game": "tienlen", "seats": ["bot:normal"] * 4, "rounds": None}
        games.append((await line.ask("POST", "/v1/games", game))["id"])

    async def rounds_so_far():
        views = [await line.ask("GET", f"/v1/games/{id}") for id in games]
        assert all(view["status"] != "finished" for view in views), "a table has run out of rounds"
        return sum(view["rounds_finished"] for view in views), time.perf_counter()

    before, began = await rounds_so_far()
    await asyncio.sleep(10)
    after, ended = await rounds_so_far()
    return [
        Figure(
            "Eight tables of four normal bots", (after - before) / (ended - began), "rounds/s", at_least=124
        )
    ]


def most_hard_tables(arrival):
    """The most tables at which 99% of bots' moves had their full time, and the p99 was within a second of idle."""
    most, idle, name = 0, None, f"A person and three hard bots, {arrival}"
    for count in HARD_TABLES:
        with serving() as server:
            p99, hurried = uvloop.run(_hard_tables(server, count, ARRIVALS[arrival] * (idle is not None)))
        idle = idle or p99
        yield Figure(f"{name}, {count} tables: p99 until the next turn", p99, "ms")
        yield Figure(f"{name}, {count} tables: moves made in a hurry", hurried, "%")
        if hurried > 1 or p99 > idle + 1_000:
            break
        most = count
    yield Figure(f"{name}: tables at full strength", most, "tables", at_least=200)


async def _hard_tables(server, count, arriving):
    """The p99 of the waits, and the percentage of moves that were hurried, once all the tables have come."""
    waits, end, metrics = [], time.monotonic() + arriving + SECONDS, services_of(server).metrics

    async def table(number):
        await asyncio.sleep(arriving * number / count)
        await person(server.port, ["bot:hard"] * 3, 2, end, waits)

    def moves():
        totals = metrics.totals()
        made = sum(level.buckets[-1][1] for level in totals.histogram("bot_lateness_seconds"))
        return made, totals.counts.get("bot_hurried hard", 0)

    playing = asyncio.gather(*map(table, range(count)))
    await asyncio.sleep(arriving)
    waits.clear()
    before = moves()
    await playing
    made, hurried = (after - then for after, then in zip(moves(), before, strict=True))
    return percentile(waits, 0.99), 100 * hurried / made
