"""Flags that can also be set in the environment."""

import os
import sys
from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import Any, TypeVar

import click
from click.core import ParameterSource
from platformdirs import user_data_path

F = TypeVar("F", bound=Callable[..., Any])
DATABASE_FILE = "cardshed.sqlite3"


class Flag(click.Option):
    def get_error_hint(self, ctx: click.Context | None) -> str:
        """A value that came from the environment is blamed on its variable."""
        hint = super().get_error_hint(ctx)  # type: ignore[arg-type,unused-ignore]
        source = ctx and self.name and ctx.get_parameter_source(self.name)
        return f"{hint} (set by {self.envvar})" if source == ParameterSource.ENVIRONMENT else hint


class Secret(Flag):
    """A flag whose value the server moves out of its command line, where `ps` would show it."""


class Port(Flag):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        """Kubernetes sets CARDSHED_PORT=tcp://… in every pod that can reach a service named cardshed."""
        value = super().resolve_envvar_value(ctx)
        return None if value and "://" in value else value


class _Days(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        if param and param.name == "keep_days" and str(value).lower().replace(" ", "") == "forever":
            return inf
        days: float = super().convert(value, param, ctx)
        return days if days > 0 else self.fail(f"{value} is not a number of days.", param, ctx)


def option(flag: str, *names: str, **settings: Any) -> Callable[[F], F]:
    """Like `click.option`, and `--data-dir` also reads `CARDSHED_DATA_DIR`."""
    variable = "CARDSHED_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, **{"cls": Flag, "envvar": variable, **settings})


def require_unix() -> None:
    if sys.platform == "win32":
        raise click.ClickException(
            "The server and its admin commands need Linux or macOS: on Windows, run them in WSL or Docker."
        )


def hide_secrets() -> None:
    """If the command line holds secrets, start again in this process with them in the environment instead."""
    command = click.get_current_context().command
    variables = {flag.opts[0]: str(flag.envvar) for flag in command.params if isinstance(flag, Secret)}
    kept, moved, arguments = [], {}, iter(sys.orig_argv)
    for argument in arguments:
        flag, equals, value = argument.partition("=")
        if flag in variables:
            moved[variables[flag]] = value if equals else next(arguments, "")
        else:
            kept.append(argument)
    if moved:
        os.execve(sys.executable, [sys.executable, *kept[1:]], os.environ | moved)


def flags(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    """Several options as one, in the order given."""

    def add(command: F) -> F:
        for one in reversed(options):
            command = one(command)
        return command

    return add


def redis_url_option(required: bool) -> Callable[[F], F]:
    return option(
        "--redis-url", cls=Secret, required=required, metavar="URL", help="The Redis that holds the games."
    )


def redis_options(required: bool) -> Callable[[F], F]:
    return flags(
        redis_url_option(required),
        option(
            "--queue-url",
            cls=Secret,
            metavar="URL",
            help="Another Redis for the job queue; a Cluster needs one.",
        ),
    )


database_option = option(
    "--database-url",
    cls=Secret,
    metavar="URL",
    help="sqlite:///PATH or postgresql://…, for finished games. With a private Redis, a file in the data folder.",
)


def database_url(named: str | None, redis_url: str | None, data_dir: Path | None) -> str:
    if named:
        return named
    if redis_url or data_dir is None:  # a data folder may not outlast its container
        raise click.ClickException(
            "Finished games are now kept in a database, so --redis-url needs --database-url too: give every server, "
            "worker and admin command the same postgresql://USER:PASSWORD@HOST/NAME or, on one machine, "
            "sqlite:////PATH/TO/FILE, and the stored games move there by themselves."
        )
    return f"sqlite:///{data_dir.resolve() / DATABASE_FILE}"


data_dir_option = option(
    "--data-dir",
    default=user_data_path("cardshed"),
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the private Redis and the database keep the games.",
)
_DAYS = _Days(0, 36_500, min_open=True)
retention_options = flags(
    option(
        "--idle-days",
        type=_DAYS,
        metavar="DAYS",
        help="Abandon a table left idle this long. The store remembers it, and starts with 7.",
    ),
    option(
        "--keep-days",
        type=_DAYS,
        metavar="DAYS",
        help="Delete games this long after they end. The store remembers it, and starts with forever.",
    ),
)


def typed_flags() -> dict[str, str]:
    """Those on this command's line, and not from the environment: each one's name, and how it is written."""
    context = click.get_current_context()
    return {
        parameter.name: parameter.opts[0]
        for parameter in context.command.params
        if parameter.name and context.get_parameter_source(parameter.name) == ParameterSource.COMMANDLINE
    }
