"""`cardshed admin`: checking, backing up and mending a store, and seeing to its players."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

import click

from cardshed.cli import backup_files
from cardshed.cli.options import (
    Secret,
    data_dir_option,
    flags,
    hide_secrets,
    option,
    redis_options,
    redis_url_option,
    require_unix,
    retention_options,
)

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

    Each command works on --redis-url or else on the data folder, whether or not a server is running there.
    """


def _on_store(
    *options: Callable[[Any], Any], creates: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the store that its flags name."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @flags(*options)
        @wraps(command)
        def run(redis_url: str | None, queue_url: str | None, data_dir: Path = Path(), **chosen: Any) -> None:
            require_unix()
            hide_secrets()

            from cardshed.domain.refusals import Refused
            from cardshed.launch.checks import cause_in_words, reach
            from cardshed.launch.private_redis import FolderInUse, private_redis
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
                settings = Settings(url, queue_url, data_dir=None if redis_url else str(data_dir))
                try:
                    services = Services(settings, reach(url))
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
    from cardshed.service.admin import maintenance

    games = bad = 0
    for id, problem in _progress(maintenance.check(services), "Checking games"):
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
    from cardshed.service.admin import maintenance

    lines = _progress(maintenance.export(services), "Exporting records")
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
    from cardshed.service.admin import maintenance

    games = sum(
        1 for _ in _progress(maintenance.restore(services, backup_files.read(file)), "Importing games")
    )
    click.echo(f"The store now holds the file's {games:,} games.")


@admin.command()
@_on_store(_store_options, retention_options)
def reindex(services: "Services") -> None:
    """Rebuild the lists of games, the statistics and the ratings.

    It also rebuilds the workers' schedule and packs finished games. The server may keep running.
    """
    from cardshed.service.admin import maintenance

    click.echo(
        f"{sum(1 for _ in _progress(maintenance.reindex(services), 'Indexing games')):,} games indexed."
    )


@admin.command()
@click.argument("id")
@_on_store(_store_and_queue_options)
def close(services: "Services", id: str) -> None:
    """End the game with this ID, as its host could."""
    from cardshed.service.admin import maintenance

    maintenance.close(services, _as_id(id))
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


def _as_id(typed: str) -> str:
    from cardshed.service.schemas.text import plain_code, printable

    return printable(plain_code(typed))


def _progress(items: Iterable[T], label: str) -> Iterator[T]:
    stderr = sys.stderr
    with click.progressbar(
        items, label=label, show_pos=True, file=stderr, hidden=not stderr.isatty(), update_min_steps=20
    ) as bar:
        yield from bar
