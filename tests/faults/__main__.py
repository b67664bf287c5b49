"""The long fault run: `make faults`."""

import shutil
import tempfile
from pathlib import Path

import click

from tests.faults.run import run


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=1, help="Fixes the faults and their order; deals and timing still vary.")
@click.option("--moves", default=100_000)
@click.option("--faults", default=100)
@click.option("--clients", default=24, type=click.IntRange(2))
@click.option("--database", default="postgresql", type=click.Choice(["postgresql", "sqlite"]))
@click.option("--redis", default="single", type=click.Choice(["single", "sentinel"]))
def main(**size):
    """Play games and tournaments while processes and both stores are killed, paused and failed over."""
    folder = Path(tempfile.mkdtemp(prefix="cardshed-faults-"))
    report = run(folder, pause=2, progress=click.echo, **size)
    click.echo(f"{report.games:,} games, {report.moves:,} moves, {report.ratings:,} changes of a rating")
    click.echo(f"Tournaments, with {report.tables:,} tables in all: {dict(report.tournaments)}")
    caught = ", ".join(f"{made} of {tables}" for made, tables in report.caught)
    click.echo(f"Tables that existed when a fault struck a stage's dealing: {caught or 'none struck'}")
    click.echo(f"{report.messages:,} messages and {report.rematches:,} rematches were sent to archived games")
    click.echo(f"{report.moves_without_database:,} moves were acknowledged while the database was down")
    click.echo(f"{report.faults.total()} faults: {dict(report.faults)}")
    click.echo("\n".join(report.problems) or "Nothing was lost, doubled, changed or stuck.")
    if report.problems:
        raise SystemExit(f"The logs are in {folder}.")
    shutil.rmtree(folder)


main()
