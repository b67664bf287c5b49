"""Years of games: whether a million make anything slower or larger, and how fast the admin commands go through them.

`python -m bench.scale --keep FOLDER` fills its stores only once, since that takes a quarter of an hour.
"""

import json
import random
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import click
import psutil

from bench import filling
from bench.figures import Figure, median_ms, settle, show
from bench.games import services_of
from cardshed.service.games.store.archive import GAMES
from tests.support.api import Caller, at, first_move, http_to, ok
from tests.support.processes import CARDSHED, Server

FEW, SOME, MANY = 1_000, 50_000, 1_000_000
REQUESTS = 300


def measure(folder=None, parts=("requests", "commands")):
    with ExitStack() as stack:
        folder = folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if "requests" in parts:
            yield from _requests(filled(folder, FEW), filled(folder, MANY))
        if "commands" in parts:
            yield from _commands(filled(folder, SOME), SOME)


def filled(folder, games):
    """A server that is not running. It has the same number of players, however many games it has."""
    server = Server(folder / str(games))
    if not (server.folder / "players.json").exists():
        with server:
            services = services_of(server)
            players, empty = filling.add_players(services), _redis_bytes(services)
            filling.fill(services, players, games, filling.originals())
            services.database.close()
            server.stop()
        (server.folder / "players.json").write_text(
            json.dumps([empty, list(players.items())[: filling.REGULARS]])
        )
    server.redis_bytes_when_empty, server.regulars = json.loads((server.folder / "players.json").read_text())
    return server


def _redis_bytes(services):
    return services.redis.info("memory")["used_memory"]


def _requests(small, large):
    yield Figure(
        f"With {MANY:,} games: until the server is ready", median_ms(large.start, 1), "ms", at_most=5_000
    )
    with ExitStack() as stack:
        stack.callback(large.kill)
        stack.enter_context(small)
        settle(large, 3)
        settle(small, 3)
        services = services_of(large)
        grown = (_redis_bytes(services) - large.redis_bytes_when_empty) / 1e6
        yield Figure("Redis memory, against the same players with no game", grown, "MB more", at_most=10)
        yield Figure("A game on disk, with all its rows", services.database.size() / MANY, "B", at_most=5_000)
        few, many = _actions(small), _actions(large)
        for name in few:
            # The two stores take turns, so that the machine's drift falls on both alike.
            pairs = [(few[name](), many[name]()) for _ in range(REQUESTS)]
            base, more = (statistics.median(times) for times in zip(*pairs, strict=True))
            yield Figure(f"With {FEW:,} games: {name}", base, "ms")
            yield Figure(f"With {MANY:,} games: {name}, against that", more / base, "×", at_most=1.2)
        spectator = Caller(http_to(large.url, checked=False))
        for what, rest in (("view", ""), ("replay", "replay")):
            paths = iter([at({"id": _any_archived(services)}, rest) for _ in range(REQUESTS)])
            took = median_ms(lambda paths=paths: ok(spectator.get(next(paths))), REQUESTS)
            yield Figure(f"An archived round's {what}, asked for the first time", took, "ms", at_most=10)


def _any_archived(services):
    above = GAMES.select().where(GAMES.c.id > f"{random.randrange(2**32 - 2**20):08x}")
    return services.database.read(above.order_by(GAMES.c.id).limit(1))[0].id


def _actions(server):
    http = http_to(server.url, checked=False)
    north, south, regular = Caller(http, "North"), Caller(http, "South"), Caller(http)
    game = south.join(north.create(["me", "open"], rounds=None))

    def move():
        player = (north, south)[north.view(game)["turn"][0]]
        chosen = first_move(player.view(game))
        return median_ms(lambda: ok(player.move(game, chosen)), 1)

    def get(path, items=20):
        def timed():
            id, regular.token = random.choice(server.regulars)
            replies = []
            took = median_ms(lambda: replies.append(ok(regular.get(path.format(id=id)))), 1)
            assert len(replies[0].get("items", ())) == items, path
            return took

        return timed

    return {
        "a move": move,
        "the public list": get("/v1/games?status=finished"),
        "a player's games": get("/v1/players/me/games"),
        "a player's results": get("/v1/players/me/results"),
        "a profile": get("/v1/players/{id}", items=0),
        "a leaderboard page": get("/v1/leaderboards/tienlen?limit=10", items=10),
    }


def _commands(server, games):
    with tempfile.TemporaryDirectory() as folder:
        backup, copy = Path(folder) / "backup.jsonl.gz", Path(folder) / "data"
        for name, arguments, target in (
            ("export", [backup, "--data-dir", server.data_dir], 1_000),
            ("import", [backup, "--data-dir", copy], 1_000),
            ("reindex", ["--data-dir", copy], 1_000),
            ("check", ["--data-dir", copy], None),
        ):
            seconds, memory, cores = _run(name, *arguments)
            yield Figure(f"cardshed admin {name}, {games:,} games", games / seconds, "games/s", target)
            yield Figure(f"cardshed admin {name}: peak memory of all its processes", memory / 1e6, "MB")
            yield Figure(f"cardshed admin {name}: cores in use", cores, "")


def _run(*arguments):
    began, peak, before = time.perf_counter(), 0, sum(psutil.Process().cpu_times()[2:4])
    with psutil.Popen([CARDSHED, "admin", *arguments], stdout=subprocess.DEVNULL) as command:
        while command.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = command, *command.children(recursive=True)
                peak = max(peak, sum(process.memory_full_info().pss for process in family))
            time.sleep(0.25)
    assert command.returncode == 0
    seconds = time.perf_counter() - began
    return seconds, peak, (sum(psutil.Process().cpu_times()[2:4]) - before) / seconds


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["requests", "commands"]))
@click.option(
    "--keep", type=click.Path(file_okay=False, path_type=Path), help="Where the filled stores are kept."
)
def main(parts, keep):
    for figure in measure(keep, parts or ("requests", "commands")):
        show(figure)


if __name__ == "__main__":
    main()
