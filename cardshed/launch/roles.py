"""Running the API, the workers or both until told to stop."""

import sys
import time
from contextlib import ExitStack
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import click

from cardshed.launch.checks import cause_in_words, check_redis, free_port
from cardshed.launch.private_redis import private_redis
from cardshed.launch.supervisor import Child, exit_on_signals, stop
from service import logs
from service.settings import Settings
from service.store.connection import UNAVAILABLE, connect
from service.store.retention import Days, Retention

_DRAIN_SECONDS = 3.5
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(
    settings: Settings,
    *,
    api: bool,
    workers: int,
    accept_data_loss: bool,
    days: tuple[float | None, float | None],
) -> None:
    """`days` are the idle days and the days to keep games, where the operator changes them."""
    exit_on_signals()
    logs.configure()
    if api:
        host, port = free_port(settings.host, settings.port)
        settings = replace(settings, host=host, port=port)
    with ExitStack() as cleanup:
        store: list[Child] = []
        if settings.data_dir:
            url, redis = cleanup.enter_context(private_redis(Path(settings.data_dir)))
            settings, store = replace(settings, redis_url=url), [redis]
        else:
            check_redis(settings.redis_url, settings.queue_url, accept_data_loss)
        retention = _settle_retention(settings, days)
        children = _children(settings, api, workers)
        cleanup.callback(stop, children, _DRAIN_SECONDS)
        for child in children:
            child.start()
        announced = False
        while True:
            if not announced and (not api or _answers(settings, "/readyz" if workers else "/healthz")):
                click.echo(_greeting(settings, retention) if api else "The workers are running.")
                announced = True
            time.sleep(0.2 if announced else 0.05)
            for child in (*store, *children):
                child.revive()


def _settle_retention(settings: Settings, days: tuple[float | None, float | None]) -> Days:
    try:
        retention = Retention(connect(settings.redis_url))
        retention.change(*days)
        return retention.current()
    except UNAVAILABLE as error:
        cause = cause_in_words(error, settings.data_dir)
        raise click.ClickException(f"Cannot store --idle-days and --keep-days: {cause}.") from None


def _children(settings: Settings, api: bool, workers: int) -> list[Child]:
    modules = {"api": ["service.api.server"]} if api else {}
    if workers:
        modules["workers"] = ["workers", str(workers)]
    return [
        Child(name, [sys.executable, "-m", *args], settings.to_environment())
        for name, args in modules.items()
    ]


def _answers(settings: Settings, path: str) -> bool:
    connection = HTTPConnection(_ANY_ADDRESS.get(settings.host, settings.host), settings.port, timeout=1)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == 200
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()


def _greeting(settings: Settings, retention: Days) -> str:
    host = _ANY_ADDRESS.get(settings.host, settings.host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
    lines = [f"Cardshed is ready at {url}", f"  API reference  {url}/docs"]
    if settings.host in _ANY_ADDRESS:
        lines.append(f"  Other devices  this machine's address, port {settings.port}")
    if settings.data_dir:
        lines.append(f"  Games kept in  {settings.data_dir}")
    if retention.keep_days:
        lines.append(
            f"  Games deleted  {retention.keep_days:g} days after they end (--keep-days forever stops that)"
        )
    return "\n".join([*lines, "Press Ctrl-C to stop."])
