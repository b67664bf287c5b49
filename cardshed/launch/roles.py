"""Running the API, the workers or both until told to stop."""

import socket
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from cardshed.launch import memory
from cardshed.launch.private_redis import private_redis
from cardshed.launch.supervisor import Program, context, exit_on_signals, stop, stop_with_parent
from cardshed.service import logs
from cardshed.service.settings import Settings

_DRAIN_SECONDS = 3.5
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(
    settings: Settings,
    *,
    api: bool,
    workers: int,
    accept_data_loss: bool,
    days: tuple[float | None, float | None],
    redis_memory: int | None,
) -> None:
    """`days` are the idle days and the days to keep games, where the operator changes them."""
    asked_to_stop = exit_on_signals()
    logs.configure()
    if api:
        host, port = _free_port(settings.host, settings.port)
        settings = replace(settings, host=host, port=port)
    with ExitStack() as cleanup:
        store: list[Program] = []
        if settings.data_dir:
            url, redis = cleanup.enter_context(private_redis(Path(settings.data_dir)))
            settings, store = replace(settings, redis_url=url), [redis]
        processes = settings.api_processes + workers + max(1, workers // 2) + bool(settings.webhook)
        wanted = redis_memory or memory.fitting_limit(processes)
        # In a passing process, since this one lives as long as the server and should stay small.
        with ProcessPoolExecutor(1, context(), stop_with_parent) as passing:
            keep_days, limit = passing.submit(
                _prepare_store, settings, accept_data_loss, days, wanted
            ).result()
        for redis in store:  # for when it is restarted
            redis.command = [*redis.command, "--maxmemory", str(limit)]
        children = _children(settings, api, workers)
        cleanup.callback(stop, children, _DRAIN_SECONDS)
        for child in children:
            child.start()
        announced = False
        while not asked_to_stop.is_set():
            if not announced and (not api or _answers(settings, "/readyz" if workers else "/healthz")):
                click.echo(_greeting(settings, keep_days, limit) if api else "The workers are running.")
                announced = True
            time.sleep(0.2 if announced else 0.05)
            for child in (*store, *children):
                child.revive()


def _free_port(host: str, port: int) -> tuple[str, int]:
    """The numeric address to listen on. The HTTP server would share a taken port without a word."""
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address, family=family) as probe:
            return probe.getsockname()[:2]  # type: ignore[no-any-return]
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0].lower()
        raise click.ClickException(
            f"Cannot listen on {host} port {port} ({cause}): choose another --port or --host."
        ) from None


def _prepare_store(*arguments: Any) -> tuple[float | None, int | None]:
    from cardshed.launch.checks import prepare_store

    logs.configure()
    return prepare_store(*arguments)


def _children(settings: Settings, api: bool, workers: int) -> list[Program]:
    modules = {"api": ["cardshed.service.api.server"]} if api else {}
    if workers:
        modules["workers"] = ["cardshed.launch.workers", str(workers)]
    return [
        Program(name, [sys.executable, "-m", *args], settings.to_environment())
        for name, args in modules.items()
    ]


def _answers(settings: Settings, path: str) -> bool:
    """Not by http.client, which would keep OpenSSL and the email package in the launcher's memory."""
    address = _ANY_ADDRESS.get(settings.host, settings.host), settings.port
    with suppress(OSError), socket.create_connection(address, timeout=1) as connection:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        return connection.recv(1_024).startswith(b"HTTP/1.1 200")
    return False


def _greeting(settings: Settings, keep_days: float | None, memory_limit: int | None) -> str:
    host = _ANY_ADDRESS.get(settings.host, settings.host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"
    lines = [f"Cardshed is ready at {url}", f"  API reference  {url}/docs"]
    if settings.host in _ANY_ADDRESS:
        lines.append(f"  Other devices  this machine's address, port {settings.port}")
    if settings.data_dir:
        lines.append(f"  Games kept in  {settings.data_dir}")
    if memory_limit:
        lines.append(
            f"  Room for games {memory_limit // memory.MB:,} MB of memory (--redis-memory changes that)"
        )
    if keep_days:
        lines.append(f"  Games deleted  {keep_days:g} days after they end (--keep-days forever stops that)")
    return "\n".join([*lines, "Press Ctrl-C to stop."])
