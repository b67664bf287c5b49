"""Posting the feed to the operator's URL, signed as https://www.standardwebhooks.com lays down."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple

import httpx
import orjson
from standardwebhooks.webhooks import Webhook

from cardshed.domain.moves import Json
from cardshed.service import clock
from cardshed.service.feed.telling import Feed
from cardshed.service.feed.webhook_queue import Message
from cardshed.service.logs import log
from cardshed.service.metrics import Metrics
from cardshed.service.settings import DAY

TIMEOUT_SECONDS = 10
_LEASE = 3 * TIMEOUT_SECONDS * 1_000
"""After this long a message counts as lost with its worker, and is sent again."""
_AT_ONCE = 8
_FIRST_PAUSE, _LONGEST_PAUSE, _PATIENCE = 1_000, 600_000, DAY * 1_000
_LONGEST_REPLY = 65_536
_MAX_RETRY_AFTER = 3_600_000


class _Fault(NamedTuple):
    cause: str
    """In words that do not hold the URL."""
    retry_after: int = 0
    """The milliseconds for which the receiver asked to be left alone."""


class Sender:
    def __init__(self, feed: Feed, metrics: Metrics, transport: httpx.BaseTransport | None = None) -> None:
        self._feed, self._queue, self._metrics = feed, feed.webhooks, metrics
        self._url = feed.settings.webhook or ""
        self._signer = Webhook(feed.settings.webhook_secret or "")
        # With a transport of its own, httpx takes no proxy from the environment.
        self._http = httpx.Client(transport=transport or httpx.HTTPTransport(), timeout=TIMEOUT_SECONDS)
        self._threads = ThreadPoolExecutor(_AT_ONCE)

    def send_for(self, seconds: float) -> None:
        """Or until nothing is due."""
        end = time.monotonic() + seconds
        while time.monotonic() < end and (delivered := self.send_due()):
            if not any(delivered):  # a dead receiver costs a few tries a second, whatever the backlog
                time.sleep(_FIRST_PAUSE / 1_000)

    def send_due(self) -> list[bool]:
        """Try some messages, each of another game, and say which arrived."""
        now = clock.now()
        messages = self._queue.claim(now, now + _LEASE, _AT_ONCE)
        items = self._feed.shown([message.news for message in messages])
        faults = list(self._threads.map(self._post, messages, items))
        if pause := max((fault.retry_after for fault in faults if fault), default=0):
            self._queue.pause(clock.now() + pause)
        self._queue.settle(
            list(zip(messages, map(self._next_try, messages, faults), strict=True)), clock.now()
        )
        if first := next(filter(None, faults), None):
            log(logging.WARNING, "a webhook was not delivered", cause=first.cause)
        return [fault is None for fault in faults]

    def _post(self, message: Message, item: Json) -> _Fault | None:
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
                if reply.is_success:
                    return None
                return _Fault(f"status {reply.status_code}", _retry_after(reply))
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            return _Fault(type(error).__name__)

    def _next_try(self, message: Message, fault: _Fault | None) -> int | None:
        now = clock.now()
        age = now - message.queued_at
        if fault and age < _PATIENCE:
            self._metrics.count("webhooks failed")
            return now + min(max(_FIRST_PAUSE, age // 2), _LONGEST_PAUSE)
        if fault:
            log(logging.ERROR, "a webhook was given up", id=message.news.id)
        self._metrics.count(f"webhooks {'given_up' if fault else 'delivered'}")
        return None


def _retry_after(reply: httpx.Response) -> int:
    """In milliseconds. The header holds seconds or a date, and anything else is passed over."""
    text, asked = reply.headers.get("retry-after", ""), 0
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(text)
        asked = mktime_tz(date) * 1_000 - clock.now() if date else int(text) * 1_000
    return max(0, min(asked, _MAX_RETRY_AFTER))
