"""Reaching Redis: one server, a Sentinel group or a Cluster."""

from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisCluster, RedisError, ResponseError, Sentinel
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.connection import parse_url
from redis.exceptions import RedisClusterException
from redis.retry import Retry

Client: TypeAlias = Any
"""A Redis or a RedisCluster. redis-py types each reply as possibly awaitable, which helps no caller."""

UNAVAILABLE = (RedisError, RedisClusterException)
TIMEOUT = 2.0
SAFE_SETTINGS = {
    "maxmemory-policy": "noeviction",
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
}


def connect(url: str, timeout: float = TIMEOUT) -> Client:
    """A client that never sends a command twice: after a lost reply, only the caller knows whether that is safe."""
    options: dict[str, Any] = {
        "socket_timeout": timeout,
        "socket_connect_timeout": TIMEOUT,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    scheme, _, mode = urlsplit(url).scheme.partition("+")
    if not mode:
        return Redis.from_pool(
            BlockingConnectionPool.from_url(url, max_connections=64, timeout=TIMEOUT, **options)
        )
    parts = urlsplit(url)
    login, _, hosts = parts.netloc.rpartition("@")
    options |= parse_url(f"{scheme}://{login}@?{parts.query}")  # type: ignore[no-untyped-call]
    options["ssl"] = options.pop("connection_class", None) is not None
    nodes = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if mode == "cluster":
        startup = [ClusterNode(node.hostname, node.port or 6379) for node in nodes]  # type: ignore[no-untyped-call]
        return RedisCluster(startup_nodes=startup, max_connections=10_000, **options)
    if mode == "sentinel" and parts.path.strip("/"):
        login_there = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        sentinels: Any = Sentinel(  # type: ignore[no-untyped-call]
            [(node.hostname, node.port or 26379) for node in nodes],
            sentinel_kwargs=options | login_there | {"db": 0, "socket_timeout": TIMEOUT / 4},
        )
        return sentinels.master_for(parts.path.strip("/"), max_connections=10_000, **options)
    raise ValueError("write redis+cluster://HOST:PORT,… or redis+sentinel://HOST:PORT,…/NAME")


def is_cluster(redis: Client) -> bool:
    return isinstance(redis, RedisCluster)


def unsafe_settings(redis: Client) -> dict[str, str]:
    """The settings to change so that Redis can neither evict nor forget a move. Empty if it will not tell."""
    servers = [node.redis_connection for node in redis.get_primaries()] if is_cluster(redis) else [redis]
    try:
        return {
            name: safe
            for server in servers
            for name, safe in SAFE_SETTINGS.items()
            if server.config_get(name).get(name, safe) != safe
        }
    except ResponseError:
        return {}
