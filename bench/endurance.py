"""Whether memory stays bounded: a long time at full load, with short games that end all the while."""

import asyncio
import random
import time

import click
import uvloop

from bench.figures import Figure, memory_mb, serving, show
from bench.games import services_of
from bench.serving import GAMES, Table, waves
from bench.wire import new_player
from tests.support.processes import eventually

TABLES_WITH_BOTS = 4


def measure(minutes=60):
    with serving() as server:
        games, peak = uvloop.run(_load(server, time.monotonic() + 60 * minutes))
        yield Figure(f"Games played in {minutes:g} minutes", games, "games")
        yield Figure("Memory of all processes under that load, at its peak", peak, "MB", at_most=400)
        services = services_of(server)
        eventually(lambda: not any(services.whole_games.ids()), seconds=600)
        archived = sum(map(len, services.archive.ids(1_000)))
        assert archived == games, f"{archived} games are archived"
        yield Figure("The same once every game is archived", memory_mb(server), "MB", at_most=400)


async def _load(server, end):
    bots = asyncio.gather(*(_against_bots(server.port, end) for _ in range(TABLES_WITH_BOTS)))
    tables, games, peak = [Table(server.port) for _ in range(GAMES)], 0, 0
    while time.monotonic() < end:
        games += (await waves(server, 20, tables))[1]
        peak = max(peak, memory_mb(server))
    return games + sum(await bots), peak


async def _against_bots(port, end):
    line, games = await new_player(port), 0
    while time.monotonic() < end:
        game = {"game": random.choice(["tienlen", "vandtia"]), "seats": ["me", "bot:normal", "bot:normal"]}
        view, games = await line.ask("POST", "/v1/games", game), games + 1
        while view["status"] != "finished":
            path = f"/v1/games/{view['id']}"
            request = (
                ("POST", f"{path}/moves?wait=5", view["moves"][0])
                if view["moves"]
                else ("GET", f"{path}?wait=5")
            )
            view = await line.ask(*request)
    return games


@click.command()
@click.option("--minutes", default=60.0)
def main(minutes):
    for figure in measure(minutes):
        show(figure)


if __name__ == "__main__":
    main()
