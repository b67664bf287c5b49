"""`cardshed serve`, and its two halves `api` and `worker`."""

import re
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from cardshed.cli.limits import limit_options
from cardshed.cli.options import (
    Port,
    Secret,
    data_dir_option,
    database_option,
    database_url,
    flags,
    hide_secrets,
    option,
    redis_options,
    require_unix,
    retention_options,
)
from cardshed.launch.machine import usable_cores
from cardshed.launch.memory import MB, MIN_LIMIT

_CORES = usable_cores()


def _networks(context: click.Context, flag: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(value, strict=False)) for value in values)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _memory(context: click.Context, flag: click.Parameter, size: str | None) -> int | None:
    if size is None:
        return None
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?([MG])B?", size.strip().upper())
    if found and (limit := int(float(found[1]) * MB * (1_000 if found[2] == "G" else 1))) >= MIN_LIMIT:
        return limit
    raise click.BadParameter(f"write a size of at least {MIN_LIMIT // MB}MB, such as 500MB or 1.5GB.")


def _sign_up_key(context: click.Context, flag: click.Parameter, key: str | None) -> str | None:
    if key is not None and not re.fullmatch("[!-~]+", key := key.strip()):
        raise click.BadParameter("it is sent as a bearer token, so write it in ASCII without spaces.")
    return key


def _origins(context: click.Context, flag: click.Parameter, origins: tuple[str, ...]) -> tuple[str, ...]:
    from cardshed.service.api.origins import pattern_for

    for origin in origins:
        try:
            pattern_for(origin)
        except ValueError:
            raise click.BadParameter(
                f"{origin!r} is no origin: write https://example.org, http://localhost:3000, "
                "https://*.example.org for its subdomains, or * for all."
            ) from None
    return origins


def _webhook(context: click.Context, flag: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url := url.strip())
        host = (parts.hostname or "").encode("idna")
        is_whole = parts.scheme in ("http", "https") and re.fullmatch(rb"[\w.:%-]+", host)
        if is_whole and parts.port != 0 and url.isprintable():
            return url
    raise click.BadParameter(
        "write a whole address, such as https://example.org/cardshed. If it has a port, that is from 1 to 65535."
    )


def _webhook_secret(context: click.Context, flag: click.Parameter, secret: str | None) -> str | None:
    if secret is None:
        return None
    # Without the line breaks that base64 tools put in a long secret.
    secret = "".join(secret.split())
    digits = secret.removeprefix("whsec_").rstrip("=")
    with suppress(ValueError):
        if 24 <= len(b64decode(digits + "=" * (-len(digits) % 4), validate=True)) <= 64:
            return secret
    raise click.BadParameter(
        "it must be base64 of 24 to 64 bytes, with or without whsec_ in front: `openssl rand -base64 32` makes one."
    )


_http_options = flags(
    option("--host", default="127.0.0.1", help="Where to listen; 0.0.0.0 lets other devices in."),
    option(
        "--port",
        cls=Port,
        default=8000,
        type=click.IntRange(0, 65535),
        metavar="PORT",
        help="0 takes any free port.",
    ),
    option("--api-processes", default=max(1, _CORES // 2), type=click.IntRange(1), metavar="N"),
    option(
        "--cors-origin",
        "cors_origins",
        multiple=True,
        callback=_origins,
        metavar="ORIGIN",
        help="Let pages on this origin call the API. https://*.example.org means subdomains, and * means all.",
    ),
    option(
        "--trusted-proxy",
        "trusted_proxies",
        multiple=True,
        callback=_networks,
        help="Believe X-Forwarded-For from this address or network.",
    ),
    option("--access-log", is_flag=True, help="Log every request, not only failures."),
    option(
        "--sign-up-key",
        cls=Secret,
        callback=_sign_up_key,
        metavar="KEY",
        help="Only those who send this key can become players.",
    ),
)
_webhook_options = flags(
    option(
        "--webhook", cls=Secret, callback=_webhook, metavar="URL", help="Post the feed of all games here."
    ),
    option(
        "--webhook-secret",
        cls=Secret,
        callback=_webhook_secret,
        metavar="SECRET",
        help="Sign those posts with this base64 secret.",
    ),
)
_workers_option = option(
    "--workers",
    default=min(_CORES, 4),
    type=click.IntRange(1),
    metavar="N",
    help="Processes that play bots' turns.",
)


def _store_options(required: bool) -> Callable[[Any], Any]:
    accept = option(
        "--accept-data-loss", is_flag=True, help="Use a Redis or a database whose settings can lose games."
    )
    return flags(
        redis_options(required), database_option, accept, retention_options, limit_options, _webhook_options
    )


@click.command()
@_http_options
@data_dir_option
@option(
    "--redis-memory",
    callback=_memory,
    metavar="SIZE",
    help="The private Redis's memory limit, such as 500MB. By default, what fits this machine.",
)
@_store_options(required=False)
@_workers_option
def serve(**chosen: Any) -> None:
    """Run the whole server: API, bots and storage.

    Without --redis-url it starts a private, durable Redis in the data folder, beside a SQLite database.
    """
    _run(api=True, **chosen)


@click.command()
@_http_options
@_store_options(required=True)
def api(**chosen: Any) -> None:
    """Run only the HTTP API, on a shared Redis and database."""
    _run(api=True, **chosen)


@click.command()
@_store_options(required=True)
@_workers_option
def worker(**chosen: Any) -> None:
    """Run only the workers, on a shared Redis and database."""
    _run(api=False, **chosen)


def _run(
    api: bool,
    accept_data_loss: bool,
    idle_days: float | None,
    keep_days: float | None,
    workers: int = 0,
    data_dir: Path | None = None,
    redis_memory: int | None = None,
    no_rate_limits: bool = False,
    **chosen: Any,
) -> None:
    require_unix()
    if bool(chosen["webhook"]) != bool(chosen["webhook_secret"]):
        raise click.UsageError("--webhook and --webhook-secret go together.")
    if redis_memory and chosen["redis_url"]:
        raise click.UsageError(
            "--redis-memory is for the private Redis: with --redis-url, set maxmemory there."
        )
    chosen["database_url"] = database_url(chosen["database_url"], chosen["redis_url"], data_dir)
    hide_secrets()

    from cardshed.launch.roles import run
    from cardshed.service.settings import Settings

    private = None if chosen["redis_url"] or data_dir is None else str(data_dir.resolve())
    settings = Settings(rate_limits=not no_rate_limits, data_dir=private, **chosen)
    run(
        settings,
        api=api,
        workers=workers,
        accept_data_loss=accept_data_loss,
        days=(idle_days, keep_days),
        redis_memory=redis_memory,
    )
