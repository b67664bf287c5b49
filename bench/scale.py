"""Whether a big store makes anything slower."""

import statistics
import time
from contextlib import ExitStack

from bench.figures import Figure, median_ms, serving
from bench.games import services_of
from cardshed.domain.table.commands import Close, Occupant
from cardshed.domain.table.events import Created
from cardshed.service.games.store.appends import new_game_id
from cardshed.workers.runtime.sweeper import Sweeper
from tests.support.api import Caller, first_move, http_to, ok

SIZES = (1_000, 100_000)


def fill(server, games):
    """Store dealt public games, half of them closed and half still waiting for a move."""
    services = services_of(server)
    pipeline, script, store = (
        services.redis.pipeline(transaction=False),
        services.appends.run,
        services.games,
    )
    services.appends.run = lambda keys, args: [script(keys, args, pipeline)]
    for number in range(games):
        people = [Occupant("Bench", f"{number:x}-{seat}") for seat in range(4)]
        table = store.create(Created(new_game_id(), "tienlen", {}, 4, "bench", "", public=True), people).table
        if number % 2:
            store.execute(table.id, lambda _: Close("bench"))
        if number % 500 == 0 or number == games - 1:
            pipeline.execute()
    while services.redis.info("persistence")["aof_rewrite_in_progress"]:
        time.sleep(0.2)
    return services


def actions(server, services):
    north, south = (Caller(http_to(server.url, checked=False), name) for name in ("North", "South"))
    game = north.create(["me", "open"], rounds=None)
    south.join(game)

    def move():
        player = (north, south)[north.view(game)["turn"][0]]
        chosen = first_move(player.view(game))
        return median_ms(lambda: ok(player.move(game, chosen)), 1)

    return {
        "a move": move,
        "a list page": lambda: median_ms(lambda: ok(north.get("/v1/games", status="playing")), 1),
        "a sweep": lambda: median_ms(Sweeper(services).sweep, 1),
    }


def measure():
    with ExitStack() as stack:
        servers = [stack.enter_context(serving()) for _ in SIZES]
        small, large = (
            actions(server, fill(server, size)) for server, size in zip(servers, SIZES, strict=True)
        )
        for name in small:
            # The two stores take turns, so that the machine's drift falls on both alike.
            pairs = [(small[name](), large[name]()) for _ in range(400)]
            few, many = (statistics.median(times) for times in zip(*pairs, strict=True))
            yield Figure(f"With 1,000 games: {name}", few, "ms")
            yield Figure(f"With 100,000 games: {name}, against 1,000", many / few, "×", at_most=1.2)
