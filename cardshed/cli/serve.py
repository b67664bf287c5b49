"""`cardshed serve`, and its two halves `api` and `worker`."""

import os
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any

import click

from cardshed.cli.options import data_dir_option, flags, option, redis_options, retention_options

_CORES = os.cpu_count() or 1


def _networks(context: click.Context, flag: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(value, strict=False)) for value in values)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


_http_options = flags(
    option("--host", default="127.0.0.1", help="Where to listen; 0.0.0.0 lets other devices in."),
    option(
        "--port", default=8000, type=click.IntRange(0, 65535), metavar="PORT", help="0 takes any free port."
    ),
    option("--api-processes", default=max(1, _CORES // 2), type=click.IntRange(1), metavar="N"),
    option("--no-rate-limits", is_flag=True, help="Lift the limits per player and address, for load tests."),
    option(
        "--cors-origin", "cors_origins", multiple=True, help="Let pages on this origin, or *, call the API."
    ),
    option(
        "--trusted-proxy",
        "trusted_proxies",
        multiple=True,
        callback=_networks,
        help="Believe X-Forwarded-For from this address or network.",
    ),
    option("--access-log", is_flag=True, help="Log every request, not only failures."),
)
_workers_option = option(
    "--workers",
    default=min(_CORES, 4),
    type=click.IntRange(1),
    metavar="N",
    help="Processes that play bots' turns.",
)


def _store_options(required: bool) -> Callable[[Any], Any]:
    accept = option("--accept-data-loss", is_flag=True, help="Use a Redis whose settings can lose games.")
    return flags(redis_options(required), accept, retention_options)


@click.command()
@_http_options
@data_dir_option
@_store_options(required=False)
@_workers_option
def serve(**chosen: Any) -> None:
    """Run the whole server: API, bots and storage.

    Without --redis-url it starts a private, durable Redis in the data folder.
    """
    _run(api=True, **chosen)


@click.command()
@_http_options
@_store_options(required=True)
def api(**chosen: Any) -> None:
    """Run only the HTTP API, on a shared Redis."""
    _run(api=True, **chosen)


@click.command()
@_store_options(required=True)
@_workers_option
def worker(**chosen: Any) -> None:
    """Run only the workers, on a shared Redis."""
    _run(api=False, **chosen)


def _run(
    api: bool,
    accept_data_loss: bool,
    workers: int = 0,
    data_dir: Path | None = None,
    no_rate_limits: bool = False,
    **chosen: Any,
) -> None:
    from cardshed.launch.roles import run
    from service.settings import Settings

    settings = Settings(rate_limits=not no_rate_limits, **chosen)
    run(settings, api=api, workers=workers, data_dir=data_dir, accept_data_loss=accept_data_loss)
