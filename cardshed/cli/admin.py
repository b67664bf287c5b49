"""`cardshed admin`: checking, backing up and mending a store, and seeing to its players."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

import click

from cardshed.cli import backup_files
from cardshed.cli.options import (
    Secret,
    data_dir_option,
    database_option,
    database_url,
    flags,
    hide_secrets,
    option,
    redis_options,
    redis_url_option,
    require_unix,
    retention_options,
)
from cardshed.launch.machine import usable_cores

if TYPE_CHECKING:
    from cardshed.service.wiring import Services

T = TypeVar("T")


def _without_queue(required: bool = False) -> Callable[[Any], Any]:
    """For a command that gives the workers no job. It ignores --queue-url, so that one set of flags serves all."""
    return flags(redis_url_option(required), option("--queue-url", cls=Secret, hidden=True))


_store_options = flags(data_dir_option, _without_queue())
_store_and_queue_options = flags(data_dir_option, redis_options(required=False))


@click.group()
def admin() -> None:
    """Check, back up and mend the stored games, and ban or delete players.

    Each command works on --redis-url and --database-url, or else on the data folder. A server may be running there.
    """


def _on_store(
    *options: Callable[[Any], Any], creates: bool = False, pairs_anew: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the store that its flags name."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @flags(*options, database_option)
        @wraps(command)
        def run(redis_url: str | None, queue_url: str | None, data_dir: Path = Path(), **chosen: Any) -> None:
            require_unix()
            database_at = database_url(chosen.pop("database_url"), redis_url, data_dir)
            hide_secrets()

            from cardshed.domain.refusals import Refused
            from cardshed.launch.checks import cause_in_words, reach
            from cardshed.launch.database import open_database
            from cardshed.launch.private_redis import FolderInUse, private_redis
            from cardshed.service.database.connection import PATIENT
            from cardshed.service.outages import UNAVAILABLE
            from cardshed.service.settings import Settings
            from cardshed.service.wiring import Services
            from cardshed.service.words import word

            if not (redis_url or creates or (data_dir / "redis").is_dir()):
                raise click.ClickException(
                    f"{data_dir} holds no games: check --data-dir, or pass --redis-url."
                )
            with ExitStack() as cleanup:
                try:
                    url = redis_url or cleanup.enter_context(private_redis(data_dir))[0]
                except FolderInUse as running:
                    url = running.url
                settings = Settings(
                    url, database_at, queue_url, data_dir=None if redis_url else str(data_dir)
                )
                try:
                    redis = reach(url)
                    database = cleanup.enter_context(
                        closing(open_database(database_at, redis, PATIENT, pairs_anew))
                    )
                    services = Services(settings, redis, database)
                    services.retention.change(chosen.pop("idle_days", None), chosen.pop("keep_days", None))
                    command(services, **chosen)
                except Refused as refusal:
                    raise click.ClickException(word(refusal.message)) from None
                except UNAVAILABLE as error:
                    cause = cause_in_words(error, settings.data_dir)
                    raise click.ClickException(
                        f"Stopped because {cause}: mend that, and run this again."
                    ) from None
                except OSError as error:
                    raise click.ClickException(str(error)) from None

        return run

    return decorate


@admin.command()
@_on_store(_store_options)
def check(services: "Services") -> None:
    """Prove that every game still folds and verifies. Exits with 1 if one does not."""
    from cardshed.service.admin import checking

    games = bad = 0
    for id, problem in _progress(checking.check(services, usable_cores()), "Checking games"):
        games += 1
        if problem:
            bad += 1
            click.echo(f"{id}: {problem}")
    click.echo(f"{games:,} games checked, {bad:,} bad.")
    if bad:
        raise SystemExit(1)


@admin.command()
@click.argument(
    "file", type=click.Path(dir_okay=False, allow_dash=True), default="-", callback=backup_files.check_name
)
@_on_store(_store_options)
def export(services: "Services", file: str) -> None:
    """Back up all that cannot be rebuilt to FILE, or to standard output.

    It is JSON lines, compressed if FILE ends with .gz. It holds hidden cards, seeds and invites, so keep it as
    you would the store.
    """
    from cardshed.service.admin import backup

    lines = _progress(backup.export(services), "Exporting records")
    if file == "-":
        sys.stdout.buffer.writelines(lines)
        return
    backup_files.write(file, lines)
    click.echo(f"Exported to {file}.")


@admin.command("import")
@click.argument("file", type=click.File("rb"), default="-")
@_on_store(_store_and_queue_options, retention_options, creates=True)
def restore(services: "Services", file: BinaryIO) -> None:
    """Restore a backup from FILE, or from standard input. What is already stored is left alone."""
    from cardshed.service.admin import restoring

    games = sum(
        1 for _ in _progress(restoring.restore(services, backup_files.read(file), _show), "Importing games")
    )
    click.echo(f"The store now holds the file's {games:,} games.")


@admin.command()
@_on_store(_store_options, retention_options)
def reindex(services: "Services") -> None:
    """Rebuild the lists of games, the statistics and the ratings.

    It also rebuilds the workers' schedule and archives finished games. The server may keep running.
    """
    from cardshed.service.admin import reindexing

    games = sum(1 for _ in _progress(reindexing.reindex(services, usable_cores(), _show), "Indexing games"))
    click.echo(f"{games:,} games indexed.")


@admin.command()
@click.argument("id")
@_on_store(_store_and_queue_options)
def close(services: "Services", id: str) -> None:
    """End the game with this ID, as its host could."""
    from cardshed.domain.table.commands import Close

    services.games.execute(_as_id(id), lambda table: Close(table.host))
    click.echo("The game is closed.")


@admin.command()
@click.argument("id")
@_on_store(_store_and_queue_options)
def ban(services: "Services", id: str) -> None:
    """Refuse every request of the player with this ID, give up their seats, and hide their name and chat."""
    services.deletion.set_banned(_as_id(id), True)
    click.echo("The player is banned.")


@admin.command()
@click.argument("id")
@_on_store(_store_options)
def unban(services: "Services", id: str) -> None:
    """Let the player with this ID in again, with their tokens, name and chat."""
    services.deletion.set_banned(_as_id(id), False)
    click.echo("The player is no longer banned.")


@admin.command("delete-player")
@click.argument("id")
@_on_store(_store_and_queue_options)
def delete_player(services: "Services", id: str) -> None:
    """Delete the player with this ID for good, and take their name and chat out of every game."""
    services.deletion.delete_now(_as_id(id))
    click.echo("The player is deleted.")


@admin.command()
@_on_store(_without_queue(required=True))
def spread(services: "Services") -> None:
    """Give each primary of a Redis Cluster an equal share of the games, by moving slots."""
    from cardshed.service.redis import cluster
    from cardshed.service.redis.connection import connect, is_cluster

    if not is_cluster(services.redis):
        raise click.ClickException("Only a Cluster has primaries to spread over: pass its --redis-url.")
    for shard, source, target in cluster.spread(connect(services.settings.redis_url, timeout=60)):
        click.echo(f"Moved shard {shard} from {source} to {target}.")
    click.echo("The games are spread evenly.")


@admin.command()
@click.confirmation_option(
    prompt="This Redis and this database will belong to each other, and to no other. Go on?"
)
@_on_store(_store_options, creates=True, pairs_anew=True)
def pair(services: "Services") -> None:
    """Make this Redis and this database belong together, after one of a pair has been lost.

    Redis holds the players and the games in play, and the database holds all that is over. Stop the server, pair the
    half that is left with an empty one, and import your latest backup, which adds what the two lack.
    """
    click.echo("The two now belong together. Import a backup to get back what was lost.")


def _as_id(typed: str) -> str:
    from cardshed.service.schemas.text import plain_code, printable

    return printable(plain_code(typed))


def _progress(items: Iterable[T], label: str) -> Iterator[T]:
    stderr = sys.stderr
    with click.progressbar(
        items, label=label, show_pos=True, file=stderr, hidden=not stderr.isatty(), update_min_steps=20
    ) as bar:
        yield from bar


def _show(label: str, steps: Iterable[None]) -> None:
    """A part of a command, on a line of its own once it has something to do."""
    steps = iter(steps)
    for _ in steps:
        if sys.stderr.isatty():
            click.echo(err=True)
        deque(_progress(steps, label), maxlen=0)
