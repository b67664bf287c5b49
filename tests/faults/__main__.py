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
def main(**size):
    """Play many games while processes and both stores are killed and paused, and Redis's replies are dropped."""
    folder = Path(tempfile.mkdtemp(prefix="cardshed-faults-"))
    report = run(folder, pause=2, progress=click.echo, **size)
    click.echo(f"{report.games:,} games, {report.moves:,} moves, {report.ratings:,} changes of a rating")
    click.echo(f"{report.messages:,} messages and {report.rematches:,} rematches were sent to archived games")
    click.echo(f"{report.moves_without_database:,} moves were acknowledged while the database was down")
    click.echo(f"{report.faults.total()} faults: {dict(report.faults)}")
    click.echo("\n".join(report.problems) or "Nothing was lost, doubled, changed or stuck.")
    if report.problems:
        raise SystemExit(f"The logs are in {folder}.")
    shutil.rmtree(folder)


main()
