"""What surrounds every request: its id, CORS, a log line and its time."""

import logging
import re
import secrets
import time
from collections.abc import Iterable
from itertools import count
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.logs import log
from service.services import Services

_SAFE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_CORS = [
    ("Access-Control-Allow-Methods", "GET, POST, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-Request-ID",
    ),
    ("Access-Control-Expose-Headers", "Location, Retry-After, X-Request-ID"),
    ("Access-Control-Max-Age", "7200"),
]


class Envelope:
    def __init__(self, app: WSGIApplication, services: Services) -> None:
        self._app = app
        self._metrics = services.metrics
        self._origins = {origin.lower().rstrip("/") for origin in services.settings.cors_origins}
        self._least_logged = 0 if services.settings.access_log else 500
        self._ids = map(f"{secrets.token_hex(4)}-{{:x}}".format, count(1))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID")
        id = environ["cardshed.request_id"] = (
            given if given and _SAFE_ID.fullmatch(given) else next(self._ids)
        )

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            headers += [("X-Request-ID", id), ("X-Content-Type-Options", "nosniff")]
            if "cardshed.operation" in environ:
                headers.append(("Cache-Control", "no-store"))
            if self._origins:
                headers += self._cors(environ.get("HTTP_ORIGIN", ""))
            self._record(environ, int(status[:3]), time.perf_counter() - began)
            return start_response(status, headers, exc_info)

        return self._app(environ, start)

    def _cors(self, origin: str) -> list[tuple[str, str]]:
        if "*" in self._origins:
            return [("Access-Control-Allow-Origin", "*"), *_CORS]
        allowed = [("Access-Control-Allow-Origin", origin), *_CORS] if origin in self._origins else []
        return [("Vary", "Origin"), *allowed]

    def _record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        # The operation stands in for the address, which is the caller's text and holds the game's id.
        operation = environ.get("cardshed.operation", "other")
        self._metrics.time_request(operation, status, seconds)
        if status >= self._least_logged and operation != "get_readiness":
            log(
                logging.WARNING if status >= 500 else logging.INFO,
                "request",
                request_id=environ["cardshed.request_id"],
                operation=operation,
                status=status,
                code=environ.get("cardshed.code"),
                cause=environ.get("cardshed.cause"),
                ms=round(seconds * 1_000, 1),
            )
