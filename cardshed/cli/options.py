"""Flags that can also be set in the environment."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click
from platformdirs import user_data_path

F = TypeVar("F", bound=Callable[..., Any])


def option(flag: str, *names: str, **settings: Any) -> Callable[[F], F]:
    """Like `click.option`, and `--data-dir` also reads `CARDSHED_DATA_DIR`."""
    variable = "CARDSHED_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


def flags(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one, in the order given."""

    def add(command: F) -> F:
        for one in reversed(options):
            command = one(command)
        return command

    return add


def redis_options(required: bool) -> Callable[[F], F]:
    return flags(
        option("--redis-url", required=required, metavar="URL", help="The Redis that holds the games."),
        option("--queue-url", metavar="URL", help="Another Redis for the job queue; a Cluster needs one."),
    )


data_dir_option = option(
    "--data-dir",
    default=user_data_path("cardshed"),
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the private Redis keeps the games.",
)
_DAYS = click.FloatRange(0, 36_500, min_open=True)
retention_options = flags(
    option(
        "--idle-days", default=7.0, type=_DAYS, metavar="DAYS", help="Abandon a table left idle this long."
    ),
    option(
        "--keep-days",
        type=_DAYS,
        metavar="DAYS",
        help="Delete games this long after they end. [default: never]",
    ),
)
