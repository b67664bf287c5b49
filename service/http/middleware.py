"""What every request gets: an id, the headers that keep a reply safe, its time in the metrics and a log line."""

import logging
import re
import secrets
import time
from itertools import count
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request, Response, g, request

from cardshed.service.logs import log
from cardshed.service.metrics import Metrics
from cardshed.service.settings import Settings

_SAFE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_ids = map(f"{secrets.token_hex(4)}-{{:x}}".format, count(1))


class TracedRequest(Request):
    def __init__(self, environ: WSGIEnvironment) -> None:
        super().__init__(environ, populate_request=False)
        given = environ.get("HTTP_X_REQUEST_ID")
        self.id: str = given if given and _SAFE_ID.fullmatch(given) else next(_ids)
        self.began = time.perf_counter()


def this_request() -> TracedRequest:
    """The request itself. Each use of Flask's proxy would look it up anew."""
    return request._get_current_object()  # type: ignore[attr-defined,no-any-return]


def install(app: Flask, settings: Settings, metrics: Metrics) -> None:
    app.request_class = TracedRequest
    least_logged = 0 if settings.access_log else 500

    @app.after_request
    def finish(response: Response) -> Response:
        request, status, headers = this_request(), response.status_code, response.headers
        # The operation stands in for the address, which is the caller's text and holds the game's id.
        subject, _, operation = (request.endpoint or "pages.").rpartition(".")
        headers.add("X-Request-ID", request.id)
        headers.add("X-Content-Type-Options", "nosniff")
        if subject in ("pages", "reference"):
            operation = "other"
        else:
            headers.add("Cache-Control", "no-store")
        seconds = time.perf_counter() - request.began
        metrics.time_request(operation, status, seconds)
        if status >= least_logged and operation != "get_readiness":
            level = logging.WARNING if status >= 500 else logging.INFO
            log(
                level,
                "request",
                request_id=request.id,
                operation=operation,
                status=status,
                code=g.get("code"),
                cause=g.get("cause"),
                ms=round(seconds * 1_000, 1),
            )
        return response
