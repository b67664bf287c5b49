"""`python -m cardshed.workers.lab.training`: train the search's weights, and write them into the package."""

from math import isfinite

import click

from cardshed.workers.lab.training import train
from cardshed.workers.lab.training.deals import PLAYERS


@click.command(context_settings={"show_default": True})
@click.option("--game", type=click.Choice(list(PLAYERS)), help="Only this game.")
@click.option("--tables", is_flag=True, help="First learn the tables that the networks build on.")
@click.option("--resume", is_flag=True, help="Go on from the networks in the package.")
@click.option(
    "--length", type=click.FloatRange(0.0001), default=1.0, help="Times the usual number of rounds."
)
def main(game: str | None, tables: bool, resume: bool, length: float) -> None:
    """Learn the search's networks by self-play. A run is seeded, and takes two cores."""
    if not isfinite(length):
        raise click.BadParameter("it must be a number.", param_hint="--length")
    if tables and resume:
        raise click.UsageError(
            "--resume cannot go with --tables, as the networks only fit the tables that they learned on."
        )
    for chosen in [game] if game else PLAYERS:
        train(chosen, tables, length, resume)


if __name__ == "__main__":
    main()
