"""Appends that wait together share one round trip and one fsync."""

from collections.abc import Sequence
from typing import Any

import gevent
from gevent.event import AsyncResult
from redis.exceptions import NoScriptError

from cardshed.service.redis.connection import Client

_LONGEST_GATHERING = 0.005
"""A batch goes when the process has nothing else to do, or after this many seconds if it is never idle."""


class BatchedScript:
    """Called like a script of redis-py, from greenlets. Not for a Cluster, whose pipelines send commands again."""

    def __init__(self, redis: Client, source: str) -> None:
        self._redis = redis
        self._script = redis.register_script(source)
        self._waiting: list[tuple[tuple[Any, ...], AsyncResult[Any]]] = []
        self._sending = False

    def __call__(self, keys: Sequence[str], args: Sequence[Any]) -> Any:
        result: AsyncResult[Any] = AsyncResult()
        self._waiting.append((("EVALSHA", self._script.sha, len(keys), *keys, *args), result))
        if not self._sending:
            self._sending = True
            gevent.spawn(self._send_all)
        reply = result.get()
        if isinstance(reply, NoScriptError):
            return self._script(keys, args)
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _send_all(self) -> None:
        while self._waiting:
            with gevent.Timeout(_LONGEST_GATHERING, False):
                gevent.idle()
            batch, self._waiting = self._waiting, []
            pipeline = self._redis.pipeline(transaction=False)
            for command, _ in batch:
                pipeline.execute_command(*command)
            try:
                replies = pipeline.execute(raise_on_error=False)
            except Exception as error:
                # Those who came meanwhile would only wait out the same fault.
                batch, self._waiting = batch + self._waiting, []
                replies = [error] * len(batch)
            for (_, result), reply in zip(batch, replies, strict=True):
                result.set(reply)
        self._sending = False
