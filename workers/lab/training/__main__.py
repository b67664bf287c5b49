"""`python -m cardshed.workers.lab.training`: learn the search's weights anew, and write them into the package."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import click

from cardshed.workers.lab.training import train
from cardshed.workers.lab.training.deals import PLAYERS


@click.command(context_settings={"show_default": True})
@click.option("--game", type=click.Choice(list(PLAYERS)), help="Only this game.")
@click.option("--tables", is_flag=True, help="First learn the tables that the networks build on.")
@click.option(
    "--length", type=click.FloatRange(0.0001), default=1.0, help="Times the usual number of rounds."
)
def main(game: str | None, tables: bool, length: float) -> None:
    """Learn the search's networks by self-play. A run is seeded, and takes one core for each game."""
    chosen = [game] if game else list(PLAYERS)
    with ProcessPoolExecutor(len(chosen), get_context("spawn")) as pool:
        list(pool.map(partial(train, with_tables=tables, length=length), chosen))


if __name__ == "__main__":
    main()
