"""The headline: boardgame.io's load test, move for move, on both servers in turn."""

import asyncio
import json
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import orjson
import psutil
import uvloop

from bench.figures import Figure, cpu_seconds, percentile, serving, settle
from bench.games import services_of
from bench.wire import Stream, seat_people
from cardshed.service.redis import keys
from tests.support.processes import RedisServer, Server

GAMES, WARM_UP_SECONDS, MEASURED_SECONDS, RUNS = 32, 3, 10, 3
WAYS = {
    "Cardshed": (1, False),
    "Cardshed, lean": (1, True),
    "Cardshed, two processes": (2, False),
    "Cardshed, four processes": (4, False),
}
"""How many API processes each has, and whether its streams are lean and its replies minimal."""
PEER = Path(__file__).with_name("boardgameio")


class Table:
    """Four seats on their streams, playing random singles and passes. A move is done when all four have it."""

    def __init__(self, port, lean=False):
        self.port, self.lean = port, lean
        self.received = 0
        self.tokens = []
        """Its players, who stay for the next game."""

    async def open(self):
        self.id, self.lines = await seat_people(self.port, 4, self.tokens, rules={"pass_locks_out": True})
        self.tokens = [line.token for line in self.lines]
        self.streams = [Stream(line.token) for line in self.lines]
        self.views = [await stream.open(self.port, self.id, self.lean) for stream in self.streams]
        return self

    async def play(self, latencies):
        over, sent, seen = asyncio.get_running_loop().create_future(), {}, {}

        def act(view):
            if view and view["moves"]:
                sent[view["version"]] = time.perf_counter()
                move = random.choice([move for move in view["moves"] if len(move.get("cards", "")) < 2])
                self.lines[view["you"]].move(view, move, lean=self.lean)

        def on_data(data):
            message = orjson.loads(data)
            view, before = message.get("view"), message["events"][0]["version"] - 1
            if view and sum(seat["hand"] is not None for seat in view["seats"]) != 1:
                raise SystemExit("a message shows another hand")
            seen[before] = seen.get(before, 0) + 1
            if seen[before] == 4:
                latencies.append(1_000 * (time.perf_counter() - sent[before]))
                if view and view["status"] == "finished":
                    over.set_result(None)
            act(view)

        for stream, view in zip(self.streams, self.views, strict=True):
            stream.on_data = on_data
            act(view)
        await asyncio.wait_for(over, 60)

    def close(self):
        for line in (*self.lines, *self.streams):
            line.transport.close()
            self.received += line.received


async def waves(server, seconds, tables=()):
    """Latencies, the number of games, and the seconds, server CPU and generator CPU spent playing."""
    latencies, games, spent, end = [], 0, [0, 0, 0], time.monotonic() + seconds
    family, tables = server.family(), tables or [Table(server.port) for _ in range(GAMES)]

    def clocks():
        return time.perf_counter(), cpu_seconds(family), cpu_seconds([psutil.Process()])

    while time.monotonic() < end:
        await asyncio.gather(*(table.open() for table in tables))
        before = clocks()
        await asyncio.gather(*(table.play(latencies) for table in tables))
        spent = [total + after - then for total, after, then in zip(spent, clocks(), before, strict=True)]
        games += GAMES
        for table in tables:
            table.close()
    return latencies, games, spent


def cardshed(processes, lean):
    with serving("--api-processes", str(processes)) as server:
        services, tables = services_of(server), [Table(server.port, lean) for _ in range(GAMES)]
        warm, warm_games, _ = uvloop.run(waves(server, WARM_UP_SECONDS, tables))
        settle(server)
        latencies, games, (seconds, cpu, generator) = uvloop.run(waves(server, MEASURED_SECONDS, tables))
        moves, in_players = len(latencies), _data_bytes(services.redis, keys.player("*"))
        in_receipts = _memory_freed_by_deleting(services.redis, keys.every("retry"))
        # Each game has an entry for its creation, one for each seat taken, and one a move.
        ids = set(services.whole_games.ids())
        stored = sum(len(list(services.streams.stored.forwards(id))) - 5 for id in ids)
        assert stored == moves + len(warm), (
            f"the store disagrees with the clients in {warm_games + games} games"
        )
    return {
        "movesPerS": moves / seconds,
        "p50Ms": percentile(latencies, 0.5),
        "p99Ms": percentile(latencies, 0.99),
        "cpuMsPerMove": 1_000 * cpu / moves,
        "genCpuMsPerMove": 1_000 * generator / moves,
        "bytesPerPlayer": in_players / (4 * GAMES),
        "bytesPerKey": in_receipts / stored,
        "bytesSentPerMove": sum(table.received for table in tables) / stored,
    }


def routed_by_game(processes):
    """The CPU of a move when each table has all its connections at one process, as a proxy could arrange."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        redis = running.enter_context(RedisServer(Path(folder, "redis")))
        flags = (*redis.store_flags, "--api-processes", "1")
        apis = [
            running.enter_context(Server(Path(folder, str(n)), *flags, role="api")) for n in range(processes)
        ]
        everything = SimpleNamespace(family=partial(psutil.Process().children, recursive=True))
        tables = [Table(apis[number % processes].port) for number in range(GAMES)]
        uvloop.run(waves(everything, WARM_UP_SECONDS, tables))
        latencies, _, (_, cpu, _) = uvloop.run(waves(everything, MEASURED_SECONDS, tables))
    return cpu / len(latencies)


def peer(store):
    return json.loads(
        subprocess.run(["bash", PEER / "run.sh", store], check=True, stdout=subprocess.PIPE).stdout
    )


def measure():
    stores = _peer_stores()
    runs = [
        {name: cardshed(*way) for name, way in WAYS.items()} | {store: peer(store) for store in stores}
        for _ in range(RUNS)
    ]

    def median(side, key):
        return statistics.median(run[side][key] for run in runs)

    def ratio(side, other, key):
        return median(side, key) / median(other, key)

    for side in (*WAYS, *stores):
        name = side if side in WAYS else f"boardgame.io, {side}"
        yield Figure(name, median(side, "movesPerS"), "moves/s")
        for key, what in [("p50Ms", "p50"), ("p99Ms", "p99"), ("cpuMsPerMove", "server CPU a move")]:
            yield Figure(f"{name}: {what}", median(side, key), "ms")
        yield Figure(f"{name}: generator CPU a move", median(side, "genCpuMsPerMove"), "ms")
    for side, target in [("Cardshed", 2), ("Cardshed, lean", 3)]:
        yield Figure(f"{side}: sent to the four players a move", median(side, "bytesSentPerMove"), "B")
        for store in stores:
            faster = ratio(side, store, "movesPerS")
            yield Figure(
                f"{side}: moves/s against {store}", faster, "×", target if store == "flatfile" else None
            )
    if stores:
        yield Figure("p99 against flatfile", ratio("Cardshed", "flatfile", "p99Ms"), "×", at_most=0.5)
    for side, target in [("Cardshed, two processes", 1.25), ("Cardshed, four processes", 1.4)]:
        costlier = ratio(side, "Cardshed", "cpuMsPerMove")
        yield Figure(f"{side}: CPU a move against one", costlier, "×", at_most=target)
    alone = routed_by_game(1)
    for count in (2, 4):
        yield Figure(
            f"Routed by game, {count} processes: CPU a move against one", routed_by_game(count) / alone, "×"
        )
    yield Figure(
        "Redis memory of a move's idempotency key", median("Cardshed", "bytesPerKey"), "B", at_most=40
    )
    yield Figure("Redis memory of a player", median("Cardshed", "bytesPerPlayer"), "B")


def _peer_stores():
    """Those that can run here: all need Node, and PostgreSQL needs root to become its user."""
    if not shutil.which("npm"):
        return []
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=PEER, check=True)
    return ["flatfile", "memory", *(["postgres"] if shutil.which("pg_config") and os.geteuid() == 0 else [])]


def _data_bytes(redis, pattern="*"):
    return sum(redis.memory_usage(key, samples=0) or 0 for key in set(redis.scan_iter(pattern, count=1_000)))


def _memory_freed_by_deleting(redis, pattern):
    """Unlike `MEMORY USAGE`, this counts the expiry times too."""
    names = set(redis.scan_iter(pattern, count=1_000))
    before, _, after = redis.pipeline().info("memory").delete(*names).info("memory").execute()
    return before["used_memory"] - after["used_memory"]
