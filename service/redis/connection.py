"""Reaching Redis: one server, a Sentinel group or a Cluster."""

from typing import Any, TypeAlias
from urllib.parse import parse_qsl, urlencode, urlsplit

from redis import BlockingConnectionPool, Redis, RedisCluster
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.driver_info import DriverInfo
from redis.retry import Retry
from redis.sentinel import SentinelConnectionPool

from cardshed.service.redis import cluster, sentinel

Client: TypeAlias = Any
"""A Redis or a RedisCluster. redis-py types each reply as possibly awaitable, which helps no caller."""

TIMEOUT = 2.0
_DRIVER = DriverInfo()
"""Otherwise each new connection parses redis-py's package metadata, to tell the server its version."""


def connect(url: str, timeout: float = TIMEOUT, confirmed: bool = True) -> Client:
    """A client that never sends a command twice: after a lost reply, only the caller knows whether that is safe.

    In a Sentinel group each reply waits for the replicas, unless `confirmed` is off, as it can be for what may be lost.
    """
    options: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": TIMEOUT,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
        "driver_info": _DRIVER,
    }
    parts = urlsplit(url)
    scheme, _, mode = parts.scheme.partition("+")
    if not mode:
        redis = Redis.from_pool(
            BlockingConnectionPool.from_url(url, max_connections=64, timeout=TIMEOUT, **options)
        )
        # RQ asks for its own address, and redis-py cannot parse a socket's path that holds a space or `=`.
        redis.set_response_callback("CLIENT INFO", lambda reply: {"addr": _address_in(reply)})
        return redis
    login, _, hosts = parts.netloc.rpartition("@")
    options |= parse_url(f"{scheme}://{login}@?{parts.query}")  # type: ignore[no-untyped-call]
    options["ssl"] = options.pop("connection_class", None) is not None
    nodes = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if mode == "cluster":
        return cluster.connect([(node.hostname, node.port or 6379) for node in nodes], options)
    if mode == "sentinel" and (name := parts.path.strip("/")):
        addresses = [(node.hostname, node.port or 26379) for node in nodes]
        return sentinel.connect(addresses, name, options, confirmed)
    raise ValueError("write redis+cluster://HOST:PORT,… or redis+sentinel://HOST:PORT,…/NAME")


def connect_beside(url: str, host: str, port: int) -> Client:
    """Another server of the same deployment, with the same login and TLS settings."""
    parts = urlsplit(url)
    scheme = "rediss" if parts.scheme.startswith("rediss") else "redis"
    query = [(name, value) for name, value in parse_qsl(parts.query) if not name.startswith("sentinel_")]
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return connect(f"{scheme}://{parts.netloc.rpartition('@')[0]}@{address}?{urlencode(query)}")


def is_cluster(redis: Client) -> bool:
    return isinstance(redis, RedisCluster)


def is_one_server(redis: Client) -> bool:
    return not (is_cluster(redis) or isinstance(redis.connection_pool, SentinelConnectionPool))


def _address_in(client_info: bytes) -> str:
    return client_info.decode(errors="replace").partition(" addr=")[2].partition(" laddr=")[0]
