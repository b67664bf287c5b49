"""Requests that are tried again when that is safe, and streams that pick up where they broke."""

import random
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from ipaddress import ip_address
from typing import Any
from uuid import uuid4

import httpx
from httpx_sse import EventSource, ServerSentEvent, SSEError

from cardshed.client.errors import CardshedError, Unreachable, error_of, not_cardshed

_SILENCE = 20
"""Seconds without a byte after which a connection counts as dead. Streams send a comment far more often."""
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 3.0
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_OUT_OF_ORDER = (502, 503, 504)


class Connection:
    def __init__(
        self,
        url: str,
        token: str | None,
        patience: float,
        transport: httpx.BaseTransport | None,
        language: str | None,
    ) -> None:
        url = url.strip()
        self.url = (url if "://" in url else f"http://{url}").partition("#")[0].rstrip("/")
        self.token = token
        self._patience = patience
        self._has_answered = False
        # Each open stream holds a connection, so a cap would block the other calls.
        limits = httpx.Limits(max_connections=None)
        headers = {"Accept-Language": language} if language else {}
        try:
            if transport is None and _is_this_machine(httpx.URL(self.url).host):
                transport = httpx.HTTPTransport(limits=limits)  # with a transport, httpx uses no proxy
            self._http = httpx.Client(base_url=self.url, headers=headers, transport=transport, limits=limits)
        except httpx.InvalidURL as error:
            raise Unreachable(url, f"this is not a server's address: {error}") from None

    def close(self) -> None:
        self._http.close()

    def json(self, method: str, path: str, body: Any = None, *, keyed: bool = False, **query: Any) -> Any:
        """Leaves out what is None in `query`. A `keyed` request can be repeated without acting twice."""
        return read_json(
            self.send(method, path, new_key() if keyed else {}, json=body, params=given(**query))
        )

    def items(self, path: str, **query: Any) -> Iterator[Any]:
        """A list's items, page after page."""
        while True:
            page = self.json("GET", path, **query)
            yield from page["items"]
            if page["next"] is None:
                return
            query["cursor"] = page["next"]

    def path_to(self, response: httpx.Response) -> str:
        """Where a reply's `Location` leads. Only its path in the API counts, so a token never goes elsewhere."""
        _, found, rest = response.url.join(response.headers.get("Location", "/")).path.rpartition("/v1/")
        if not found:
            raise not_cardshed(response)
        return found + rest

    def send(
        self, method: str, path: str, headers: dict[str, str], *, stream: bool = False, **parts: Any
    ) -> httpx.Response:
        sent = httpx.Headers(
            bearer(self.token) | headers, "utf-8"
        )  # a mistyped key is for the server to refuse
        timeout = _SILENCE + parts.get("params", {}).get("wait", 0)
        request = self._http.build_request(method, path, headers=sent, timeout=timeout, **parts)
        repeatable = method == "GET" or "Idempotency-Key" in headers
        give_up, pause = None, _FIRST_PAUSE
        while True:
            error: CardshedError
            try:
                response = self._try(request, stream)
            except httpx.RequestError as failure:
                error = Unreachable(self.url, str(failure) or type(failure).__name__)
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

    def messages(self, path: str, last_id: str | None = None, **query: Any) -> Iterator[ServerSentEvent]:
        """Each server-sent event, until one says `end` or there is no more to say."""
        while True:
            headers = {} if last_id is None else {"Last-Event-ID": last_id}
            with closing(self.send("GET", path, headers, stream=True, params=given(**query))) as response:
                if response.status_code == httpx.codes.NO_CONTENT:
                    return
                for message in _until_the_line_breaks(response):
                    if message.event == "end":
                        return
                    last_id = message.id or last_id
                    yield message
            time.sleep(_FIRST_PAUSE * random.uniform(1, 3))

    def _try(self, request: httpx.Request, stream: bool) -> httpx.Response:
        response = self._http.send(request, stream=stream)
        self._has_answered = True
        if not response.is_success:
            response.read()
        return response


def given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def new_key() -> dict[str, str]:
    return {"Idempotency-Key": uuid4().hex}


def bearer(token: str | None) -> dict[str, str]:
    """Without the line breaks and invisible marks that may have been pasted with it."""
    token = "".join(filter(str.isprintable, token or "")).strip()
    return {"Authorization": f"Bearer {token}"} if token else {}


def read_json(response: httpx.Response) -> Any:
    try:
        return None if response.status_code == httpx.codes.NO_CONTENT else response.json()
    except ValueError:
        raise not_cardshed(response) from None


def _retry_after(response: httpx.Response) -> int:
    seconds = response.headers.get("Retry-After", "")
    return int(seconds) if seconds.isdecimal() else 0


def _until_the_line_breaks(response: httpx.Response) -> Iterator[ServerSentEvent]:
    with suppress(httpx.RequestError):
        try:
            # httpx-sse gives an empty message for a comment that keeps the connection alive.
            yield from (message for message in EventSource(response).iter_sse() if message.data)
        except SSEError:
            raise not_cardshed(response) from None


def _is_this_machine(host: str) -> bool:
    with suppress(ValueError):
        address = ip_address(host.removeprefix("::ffff:"))
        return address.is_loopback or address.is_unspecified
    return host.rstrip(".").rpartition(".")[2] == "localhost"
