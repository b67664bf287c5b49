"""Everything else, at a usual size and at ten times that."""

import os
import subprocess
import tempfile
import time

from bench.figures import Figure, cpu_seconds, median_ms, memory_mb, serving
from bench.games import add, played, services_of
from cardshed.service.redis import keys
from cardshed.service.wiring import Services
from tests.support.api import Caller, at, first_move, http_to, ok
from tests.support.processes import CARDSHED, Server


def measure():
    yield Figure("cardshed --help", median_ms(lambda: _command("--help")), "ms", at_most=300)
    yield _first_start()
    with serving() as server:
        north = Caller(http_to(server.url, checked=False), "North")
        _play_expert(north)
        yield from _idle(server)
        services = services_of(server)
        yield from _moves(north)
        yield _idempotency_key(services, north)
        for game, seats in [("tienlen", 4), ("vandtia", 8)]:
            for rounds in (10, 100):
                yield from _match(server, services, north, game, seats, rounds)
            yield from _review(services, north, game, seats)


def _first_start():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, env=os.environ | {"NUMBA_CACHE_DIR": folder})
        took = median_ms(server.start, 1)
        server.kill()
    return Figure("cardshed serve until ready, with nothing compiled", took, "ms", at_most=5_000)


def _idempotency_key(services, north):
    ok(north.post("/v1/games", {"game": "tienlen", "seats": ["me", "open"]}, key="bench"))
    (key,) = services.redis.scan_iter(keys.every("retry"))
    return Figure("Redis memory of a new game's idempotency key", services.redis.memory_usage(key), "B")


def _play_expert(north):
    for game in ("tienlen", "vandtia"):
        table = north.create(["me", "bot:expert"], game)
        while (view := north.view(table, wait=30))["status"] != "finished":
            ok(north.move(table, first_move(view)))


def _idle(server):
    family = server.family()
    before = cpu_seconds(family)
    time.sleep(10)
    yield Figure("Idle: CPU of all processes", 10 * (cpu_seconds(family) - before), "% of a core")
    yield Figure(
        "Idle, after expert has played: memory of all processes", memory_mb(server), "MB", at_most=300
    )


def _moves(north):
    for game, seats in [("tienlen", 4), ("tienlen", 2), ("vandtia", 2), ("vandtia", 8)]:
        table = north.create(["open"] * seats, game, rounds=None)
        players = [Caller(north.http, "Bench") for _ in range(seats)]
        for player in players:
            player.join(table)
        took = sorted(_one_move(table, players) for _ in range(300))
        yield Figure(f"A move over HTTP, {game} for {seats}", took[len(took) // 2], "ms")


def _one_move(table, players):
    player = players[players[0].view(table)["turn"][0]]
    move = first_move(player.view(table))
    return median_ms(lambda: ok(player.move(table, move)), 1)


def _match(server, services, north, game, seats, rounds):
    entries, table = played(game, seats, rounds)
    add(services, entries, table)
    assert services.archiver.archive([table.id])
    stored, name = {"id": table.id}, f"{game} for {seats}, {rounds} rounds ({table.version:,} events)"
    file = server.folder / "replay.json"
    file.write_bytes(north.get(at(stored, "replay")).content)
    versions = iter([table.version - 1 - step for step in range(0, 400, 8)])
    cold = iter([Services(services.settings, services.redis, services.database) for _ in range(20)])
    yield Figure(f"{name}: cold load", median_ms(lambda: next(cold).streams.head(table.id), 20), "ms")
    yield Figure(f"{name}: ?at=", median_ms(lambda: north.view(stored, at=next(versions)), 50), "ms")
    yield Figure(f"{name}: download", median_ms(lambda: north.get(at(stored, "replay")), 3), "ms")
    yield Figure(
        f"{name}: import",
        median_ms(lambda: ok(north.post("/v1/replays", content=file.read_bytes())), 1),
        "ms",
    )
    yield Figure(f"{name}: cardshed verify", median_ms(lambda: _command("verify", file), 1), "ms")
    yield Figure(
        f"{name}: download as a page",
        median_ms(lambda: north.get(at(stored, "replay.html")).raise_for_status(), 3),
        "ms",
    )


def _review(services, north, game, seats):
    entries, table = played(game, seats, 1)
    add(services, entries, table)

    def review():
        location = north.post(at({"id": table.id}, "reviews")).headers["location"]
        assert ok(north.get(location, wait=60))["status"] == "done"

    yield Figure(f"A review, {game} for {seats} ({len(entries) - 1} moves)", median_ms(review, 1), "ms")


def _command(*arguments):
    subprocess.run([CARDSHED, *arguments], check=True, stdout=subprocess.DEVNULL)
