"""Flags that can also be set in the environment."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def option(flag: str, *names: str, **settings: Any) -> Callable[[F], F]:
    """Like `click.option`, and `--data-dir` also reads `CARDSHED_DATA_DIR`."""
    variable = "CARDSHED_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)
