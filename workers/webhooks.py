"""Posting the feed to the operator's URL, signed as https://www.standardwebhooks.com lays down."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import httpx
import orjson
from standardwebhooks.webhooks import Webhook

from domain.moves import Json
from service import clock
from service.ladder import shown
from service.logs import log
from service.services import Services
from service.settings import DAY
from service.store.ladder.webhook_queue import Message

TIMEOUT_SECONDS = 10
_LEASE = 3 * TIMEOUT_SECONDS * 1_000
"""After this long a message counts as lost with its worker, and is sent again."""
_AT_ONCE = 8
_FIRST_PAUSE, _LONGEST_PAUSE, _PATIENCE = 1_000, 600_000, DAY * 1_000
_LONGEST_REPLY = 65_536


class Sender:
    def __init__(self, services: Services, transport: httpx.BaseTransport | None = None) -> None:
        self._services, self._queue = services, services.ladder.webhooks
        self._url = services.settings.webhook or ""
        self._signer = Webhook(services.settings.webhook_secret or "")
        # With a transport of its own, httpx takes no proxy from the environment.
        self._http = httpx.Client(transport=transport or httpx.HTTPTransport(), timeout=TIMEOUT_SECONDS)
        self._threads = ThreadPoolExecutor(_AT_ONCE)

    def keep_sending(self, queued: threading.Event) -> None:
        with self._http, self._threads:
            while True:
                queued.clear()
                if not (delivered := self.send_due()):
                    queued.wait(_FIRST_PAUSE / 1_000)
                elif not any(delivered):  # a dead receiver costs a few tries a second, whatever the backlog
                    time.sleep(_FIRST_PAUSE / 1_000)

    def send_due(self) -> list[bool]:
        """Try some messages, each of another game, and say which arrived."""
        now = clock.now()
        messages = self._queue.claim(now, now + _LEASE, _AT_ONCE)
        items = shown.news(self._services, [message.news for message in messages])
        faults = list(self._threads.map(self._post, messages, items))
        for message, fault in zip(messages, faults, strict=True):
            self._services.metrics.count(f"webhooks {self._settle(message, fault)}")
        if cause := next(filter(None, faults), None):
            log(logging.WARNING, "a webhook was not delivered", cause=cause)
        return [fault is None for fault in faults]

    def _post(self, message: Message, item: Json) -> str | None:
        """What went wrong, in words that do not hold the URL."""
        metadata = message.metadata and orjson.Fragment(message.metadata)
        body, now = orjson.dumps(item | {"metadata": metadata}).decode(), datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": item["id"],
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": self._signer.sign(item["id"], now, body),
        }
        try:
            with self._http.stream("POST", self._url, content=body, headers=headers) as reply:
                # Reading a short reply keeps the connection open. Any other is not waited for.
                if int(reply.headers.get("content-length", _LONGEST_REPLY)) < _LONGEST_REPLY:
                    reply.read()
                return None if reply.is_success else f"status {reply.status_code}"
        except httpx.HTTPError as error:
            return type(error).__name__

    def _settle(self, message: Message, fault: str | None) -> str:
        now = clock.now()
        age = now - message.queued_at
        if fault and age < _PATIENCE:
            self._queue.put_off(message, now + min(max(_FIRST_PAUSE, age // 2), _LONGEST_PAUSE))
            return "failed"
        self._queue.remove(message, now)
        if fault:
            log(logging.ERROR, "a webhook was given up", id=message.news.id)
        return "given_up" if fault else "delivered"
