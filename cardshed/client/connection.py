"""Requests that are tried again when that is safe, and streams that pick up where they broke."""

import json
import random
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import Any
from uuid import uuid4

import httpx

from cardshed.client.errors import CardshedError, Unreachable, error_of, not_cardshed

_SILENCE = 20
"""Seconds without a byte after which a line counts as dead. Streams send a comment far more often."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 3.0
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_OUT_OF_ORDER = (502, 503, 504)


class Connection:
    def __init__(
        self, url: str, token: str | None, patience: float, transport: httpx.BaseTransport | None
    ) -> None:
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self.token = token
        self._patience = patience
        self._has_answered = False
        # Each open stream holds a connection, so a cap would block the other calls.
        limits = httpx.Limits(max_connections=None)
        try:
            self._http = httpx.Client(base_url=self.url, transport=transport, limits=limits)
        except httpx.InvalidURL as error:
            raise Unreachable(f"{url!r} is not a server's address: {error}") from None

    def close(self) -> None:
        self._http.close()

    def json(self, method: str, path: str, body: Any = None, *, keyed: bool = False, **query: Any) -> Any:
        """Leaves out what is None in `query`. A `keyed` request can be repeated without acting twice."""
        params = {name: value for name, value in query.items() if value is not None}
        headers = {"Idempotency-Key": uuid4().hex} if keyed else {}
        response = self.send(method, path, headers, json=body, params=params)
        return read_json(response)

    def send(
        self, method: str, path: str, headers: dict[str, str], *, stream: bool = False, **parts: Any
    ) -> httpx.Response:
        if self.token:
            headers = headers | {"Authorization": f"Bearer {self.token}"}
        timeout = _SILENCE + parts.get("params", {}).get("wait", 0)
        request = self._http.build_request(method, path, headers=headers, timeout=timeout, **parts)
        repeatable = method == "GET" or "Idempotency-Key" in headers
        give_up, pause = None, _FIRST_PAUSE
        while True:
            error: CardshedError
            try:
                response = self._try(request, stream)
            except httpx.RequestError as failure:
                error = Unreachable(f"cannot reach {self.url}: {str(failure) or type(failure).__name__}")
                # A server that has never been there is a wrong address, not an outage to sit out.
                again = self._has_answered if isinstance(failure, _NEVER_SENT) else repeatable
                again, asked = again and not isinstance(failure, httpx.UnsupportedProtocol), 0
            else:
                if response.is_success:
                    return response
                error, asked = error_of(response), _retry_after(response)
                again = response.status_code == 429 or (repeatable and response.status_code in _OUT_OF_ORDER)
            give_up = give_up or time.monotonic() + self._patience
            delay = asked + pause * random.uniform(0.5, 1)
            if not again or time.monotonic() + delay > give_up:
                raise error
            time.sleep(delay)
            pause = min(2 * pause, _LONGEST_PAUSE)

    def messages(self, path: str, last_id: str | None = None) -> Iterator[Any]:
        """The data of each server-sent event, until one says `end`."""
        while True:
            headers = {} if last_id is None else {"Last-Event-ID": last_id}
            with (
                closing(self.send("GET", path, headers, stream=True)) as response,
                suppress(httpx.RequestError),
            ):
                if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
                    raise not_cardshed(response)
                for message in _server_sent(response.iter_lines()):
                    if message.get("event") == "end":
                        return
                    last_id = message.get("id", last_id)
                    yield json.loads(message["data"])
            time.sleep(_FIRST_PAUSE * random.uniform(1, 3))

    def _try(self, request: httpx.Request, stream: bool) -> httpx.Response:
        response = self._http.send(request, stream=stream)
        self._has_answered = True
        if not response.is_success:
            response.read()
        return response


def read_json(response: httpx.Response) -> Any:
    try:
        return response.json()
    except ValueError:
        raise not_cardshed(response) from None


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def _server_sent(lines: Iterable[str]) -> Iterator[dict[str, str]]:
    """Only whole messages: one that a broken line cut short lacks its closing blank line."""
    fields: dict[str, str] = {}
    for line in lines:
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.removeprefix(" ")
        else:
            if "data" in fields:
                yield fields
            fields = {}
