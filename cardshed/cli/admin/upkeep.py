"""Checking, backing up and mending the stores."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

import click

from cardshed.cli import backup_files
from cardshed.cli.admin.progress import Progress
from cardshed.cli.admin.stores import on_store, store_and_queue_options, store_options, without_queue
from cardshed.cli.options import retention_options
from cardshed.launch.machine import usable_cores

if TYPE_CHECKING:
    from cardshed.service.wiring import Services


@click.command()
@on_store(store_options)
def check(services: "Services") -> None:
    """Prove that every game still folds and verifies, and that every tournament can be read.

    If some are bad, it names them and exits with 1.
    """
    from cardshed.service.admin import checking

    games, bad_games = _name_the_bad("games", checking.check(services, usable_cores()))
    click.echo(f"{games:,} games checked, {bad_games:,} bad.")
    findings = checking.check_tournaments(services, usable_cores())
    tournaments, bad = _name_the_bad(
        "tournaments", ((f"tournament {id}", problem) for id, problem in findings)
    )
    if tournaments:
        click.echo(f"{tournaments:,} tournaments checked, {bad:,} bad.")
    if bad_games or bad:
        raise SystemExit(1)


def _name_the_bad(what: str, findings: Iterable[tuple[str, str | None]]) -> tuple[int, int]:
    """Returns how many were checked, and how many were bad."""
    checked = bad = 0
    with Progress(f"Checking {what}") as progress:
        for name, problem in progress.counted(findings):
            checked += 1
            if problem:
                bad += 1
                click.echo(f"{name}: {problem}", sys.stdout)  # as it is now, which prints above the progress
    return checked, bad


@click.command()
@click.argument(
    "file", type=click.Path(dir_okay=False, allow_dash=True), default="-", callback=backup_files.check_name
)
@on_store(store_options)
def export(services: "Services", file: str) -> None:
    """Back up all that cannot be rebuilt to FILE, or to standard output.

    It is JSON lines, compressed if FILE ends with .gz. It holds hidden cards, seeds and invites, so keep it as
    you would the store.
    """
    from cardshed.service.admin import backup

    output = sys.stdout.buffer
    with Progress("Exporting records", hidden=file == "-" and output.isatty()) as progress:
        lines = progress.counted(backup.export(services))
        if file == "-":
            output.writelines(lines)
            return
        backup_files.write(file, lines)
    click.echo(f"Exported to {file}.")


@click.command("import")
@click.argument("file", type=click.File("rb"), default="-")
@on_store(store_and_queue_options, retention_options, creates=True)
def restore(services: "Services", file: BinaryIO) -> None:
    """Restore a backup from FILE, or from standard input. What is already stored is left alone."""
    from cardshed.service.admin import restoring

    with Progress("Importing games") as progress:
        ids = restoring.restore(services, backup_files.read(file), progress.show)
        games = sum(1 for _ in progress.counted(ids))
    click.echo(f"The store now holds the file's {games:,} games.")


@click.command()
@on_store(store_options, retention_options)
def reindex(services: "Services") -> None:
    """Rebuild the lists of games, the statistics and the ratings.

    It also rebuilds the workers' schedule and the lists of tournaments in play, and archives finished games. The
    server may keep running.
    """
    from cardshed.service.admin import reindexing

    with Progress("Indexing games") as progress:
        games = sum(1 for _ in progress.counted(reindexing.reindex(services, usable_cores(), progress.show)))
    click.echo(f"{games:,} games indexed.")


@click.command()
@on_store(without_queue(required=True))
def spread(services: "Services") -> None:
    """Give each primary of a Redis Cluster an equal share of the games, by moving slots."""
    from cardshed.service.redis import cluster
    from cardshed.service.redis.connection import connect, is_cluster

    if not is_cluster(services.redis):
        raise click.ClickException("Only a Cluster has primaries to spread over: pass its --redis-url.")
    for shard, source, target in cluster.spread(connect(services.settings.redis_url, timeout=60)):
        click.echo(f"Moved shard {shard} from {source} to {target}.")
    click.echo("The games are spread evenly.")


@click.command()
@click.confirmation_option(
    prompt="This Redis and this database will belong to each other, and to no other. Go on?"
)
@on_store(store_options, creates=True, pairs_anew=True)
def pair(services: "Services") -> None:
    """Make this Redis and this database belong together, after one of a pair has been lost.

    Redis holds the players and the games in play, and the database holds all that is over. Stop the server, pair the
    half that is left with an empty one, and import your latest backup, which adds what the two lack.
    """
    click.echo("The two now belong together. Import a backup to get back what was lost.")
