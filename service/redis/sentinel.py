"""A Sentinel group in which a failover loses nothing that was acknowledged.

Sentinel promotes a replica without telling the old primary, which goes on taking writes for ten seconds or so. So
no reply counts until every replica that could be promoted holds all that the primary held when it replied. That goes
for reads too: a receipt or a view may rest on a write that another connection has not had confirmed.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import Any

from redis import ConnectionError, Redis, RedisError, Sentinel
from redis.client import Pipeline
from redis.sentinel import SentinelConnectionPool

from cardshed.service.redis.keys import PREFIX

_MARKS = f"{PREFIX}marks"
"""A channel that nobody listens to."""
_WAIT_MILLISECONDS = 1_000
_TRUSTED_SECONDS = 0.5
_SENTINEL_TIMEOUT = 0.5


def connect(
    addresses: Sequence[tuple[str | None, int]], name: str, options: dict[str, Any], confirmed: bool
) -> Any:
    login = {part: options.pop(f"sentinel_{part}", None) for part in ("username", "password")}
    sentinels: Any = Sentinel(  # type: ignore[no-untyped-call]
        addresses, sentinel_kwargs=options | login | {"db": 0, "socket_timeout": _SENTINEL_TIMEOUT}
    )
    if confirmed:
        options = options | {"redis_class": _Client, "connection_pool_class": _Pool}
    return sentinels.master_for(name, max_connections=10_000, **options)


class _Pool(SentinelConnectionPool):
    _primary: tuple[str, int] | None = None
    _replicas = 0
    _trusted_until = -inf

    def confirm(self, connection: Any) -> None:
        """Raise unless the replicas hold all that this connection has written or seen."""
        address = (connection.host, connection.port)
        try:
            if address != self._primary or time.monotonic() >= self._trusted_until:
                self._ask_sentinels()
            if address != self._primary:
                raise ConnectionError("the primary has changed")
            if (replicas := self._replicas) and _wait_for(replicas, connection) < replicas:
                raise ConnectionError("NOREPLICAS a replica did not confirm")
        except BaseException:
            connection.disconnect()
            raise

    def _ask_sentinels(self) -> None:
        """If none answers, none can fail over either, and what they last said stands."""
        self._trusted_until = time.monotonic() + _TRUSTED_SECONDS
        for sentinel in self.sentinel_manager.sentinels:
            with suppress(RedisError):
                both = sentinel.pipeline(transaction=False)
                both.execute_command("SENTINEL SLAVES", self.service_name)
                both.execute_command("SENTINEL MASTER", self.service_name)
                replicas, primary = both.execute()
                self._primary = primary["ip"], primary["port"]
                # One that is being promoted stays in this list, with its link last seen up, until the switch.
                self._replicas = sum(
                    one["master-link-status"] == "ok" and not one["is_sdown"] for one in replicas
                )
                return


def _wait_for(replicas: int, connection: Any) -> int:
    """How many replicas have caught up with the primary as it is now.

    Since Redis 7.2, and in Valkey, WAIT covers only what precedes this connection's own last write. A published message
    counts as one, since it is replicated, yet it needs neither the disk nor free memory.
    """
    commands = [("PUBLISH", _MARKS, ""), ("WAIT", replicas, _WAIT_MILLISECONDS)]
    connection.send_packed_command(connection.pack_commands(commands))
    connection.read_response()
    return int(connection.read_response())


class _Client(Redis):
    connection_pool: _Pool

    def parse_response(self, connection: Any, command_name: str, **options: Any) -> Any:
        reply = super().parse_response(connection, command_name, **options)  # type: ignore[no-untyped-call]
        self.connection_pool.confirm(connection)
        return reply

    def pipeline(self, transaction: bool = True, shard_hint: Any = None) -> Pipeline:
        return _Pipeline(self.connection_pool, self.response_callbacks, transaction, shard_hint)


class _Pipeline(Pipeline):
    connection_pool: _Pool

    def reset(self) -> None:  # type: ignore[override]
        """`execute` ends with this, once all replies are read."""
        try:
            if self.connection and self.connection.is_connected:  # else `execute` is raising already
                self.connection_pool.confirm(self.connection)
        finally:
            super().reset()
