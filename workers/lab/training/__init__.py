"""Learning the search's weights by self-play on the compiled rules."""

import click

from cardshed.workers.bots.search import weights
from cardshed.workers.lab.training import networks, tables


def train(game: str, with_tables: bool, length: float, resume: bool = False) -> None:
    if with_tables:
        weights.save_tables(game, tables.train(game, length))
        click.echo(f"Wrote {weights.tables_file(game)}")
    start = weights.networks_of(game) if resume else None
    for stage, learned in enumerate(networks.train(game, weights.weights_of(game), length, start), 1):
        weights.save_networks(game, learned)
        click.echo(f"Wrote {weights.networks_file(game)} ({stage} of {networks.STAGES})")
