"""What the commands share: the flags that name the stores, and opening them."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, closing
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardshed.cli.options import (
    DATABASE_FILE,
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
)

if TYPE_CHECKING:
    from cardshed.service.database.connection import Database
    from cardshed.service.redis.connection import Client

_LOOKING_SECONDS = 10
"""Long enough to count a large table, and short enough to say soon that the database is down."""


def without_queue(required: bool = False) -> Callable[[Any], Any]:
    """For a command that gives the workers no job. It ignores --queue-url, so that one set of flags serves all."""
    return flags(redis_url_option(required), option("--queue-url", cls=Secret, hidden=True))


store_options = flags(data_dir_option, without_queue())
store_and_queue_options = flags(data_dir_option, redis_options(required=False))


def on_store(
    *options: Callable[[Any], Any], creates: bool = False, pairs_anew: bool = False, only_looks: bool = False
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the store that its flags name.

    One that `only_looks` runs even if the database cannot be used, and is told why as `database_problem`.
    """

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
            from cardshed.service.games.store.codec import Unreadable
            from cardshed.service.outages import UNAVAILABLE
            from cardshed.service.settings import Settings
            from cardshed.service.wiring import Services
            from cardshed.service.words import word

            if not (redis_url or creates or _holds_a_store(data_dir)):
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
                    if only_looks:
                        database, chosen["database_problem"] = _open_if_possible(database_at, redis)
                    else:
                        database = open_database(database_at, redis, PATIENT, pairs_anew)
                    services = Services(settings, redis, cleanup.enter_context(closing(database)))
                    services.retention.change(chosen.pop("idle_days", None), chosen.pop("keep_days", None))
                    command(services, **chosen)
                except Refused as refusal:
                    raise click.ClickException(word(refusal.message)) from None
                except Unreadable as error:
                    raise click.ClickException(f"It is damaged, or needs a newer release: {error}.") from None
                except UNAVAILABLE as error:
                    cause = cause_in_words(error, settings.data_dir)
                    raise click.ClickException(
                        f"Stopped because {cause}: mend that, and run this again."
                    ) from None
                except BrokenExecutor:
                    raise click.ClickException(
                        "Stopped because one of its processes was killed, perhaps for lack of memory: run this again."
                    ) from None
                except OSError as error:
                    raise click.ClickException(str(error)) from None

        return run

    return decorate


def _holds_a_store(data_dir: Path) -> bool:
    return (data_dir / "redis").is_dir() or (data_dir / DATABASE_FILE).exists()


def _open_if_possible(url: str, redis: "Client") -> tuple["Database", str | None]:
    from cardshed.launch.database import open_database
    from cardshed.service.database.backend import BadUrl
    from cardshed.service.database.connection import Database

    try:
        return open_database(url, redis, _LOOKING_SECONDS), None
    except click.ClickException as problem:
        try:
            return Database(url), problem.message
        except BadUrl:
            raise problem from None


def as_id(typed: str) -> str:
    from cardshed.service.schemas.text import plain_code, printable

    return printable(plain_code(typed))
