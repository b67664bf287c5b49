"""Finding out whether a Redis, or a replica that may take its place, can lose what it has acknowledged."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from redis import ResponseError

from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.connection import Client, connect_beside, is_cluster
from cardshed.service.settings import SAFE_SETTINGS


class Finding(NamedTuple):
    server: str
    to_set: dict[str, str]
    """The settings that are unsafe, each with its safe value."""
    unknown: list[str]
    """The settings that the server would not show."""


def inspect(redis: Client, url: str) -> Iterator[Finding]:
    for name, server in _servers(redis, url):
        shown = _settings(server)
        to_set = {
            setting: safe for setting, safe in SAFE_SETTINGS.items() if shown.get(setting, safe) != safe
        }
        yield Finding(name, to_set, [setting for setting in SAFE_SETTINGS if setting not in shown])


def _servers(redis: Client, url: str) -> Iterator[tuple[str, Client]]:
    if is_cluster(redis):
        yield from (
            (f"the node at {node.name}", redis.get_redis_connection(node)) for node in redis.get_nodes()
        )
        return
    yield "this Redis", redis
    with suppress(ResponseError):
        replication = redis.info("replication")
        for number in range(replication.get("connected_slaves", 0)):
            if replica := replication.get(f"slave{number}"):
                host, port = replica["ip"], replica["port"]
                yield f"the replica at {host}:{port}", connect_beside(url, host, port)


def _settings(server: Client) -> dict[str, str]:
    """Hosted servers often refuse CONFIG, but INFO tells the two settings that matter most."""
    shown: dict[str, str] = {}
    with suppress(*UNAVAILABLE):
        info = server.info()
        if "maxmemory_policy" in info:
            shown["maxmemory-policy"] = info["maxmemory_policy"]
        if "aof_enabled" in info:
            shown["appendonly"] = "yes" if info["aof_enabled"] else "no"
    with suppress(*UNAVAILABLE):
        for setting in SAFE_SETTINGS:
            shown |= server.config_get(setting)
    return shown
