"""What every request gets: an id, the headers that keep a reply safe, its time in the metrics and a log line."""

import logging
import re
import secrets
import time
from itertools import count

from flask import Flask, Response, g, request

from service.logs import log
from service.services import Services

_SAFE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)


def install(app: Flask, services: Services) -> None:
    ids = map(f"{secrets.token_hex(4)}-{{:x}}".format, count(1))
    least_logged = 0 if services.settings.access_log else 500

    @app.before_request
    def begin() -> None:
        given = request.environ.get("HTTP_X_REQUEST_ID")
        g.began = time.perf_counter(), given if given and _SAFE_ID.fullmatch(given) else next(ids)

    @app.after_request
    def finish(response: Response) -> Response:
        (began, id), status, headers = g.began, response.status_code, response.headers
        # The operation stands in for the address, which is the caller's text and holds the game's id.
        subject, _, operation = (request.endpoint or "pages.").rpartition(".")
        headers.add("X-Request-ID", id)
        headers.add("X-Content-Type-Options", "nosniff")
        if subject == "pages":
            operation = "other"
        else:
            headers.add("Cache-Control", "no-store")
        seconds = time.perf_counter() - began
        services.metrics.time_request(operation, status, seconds)
        if status >= least_logged and operation != "get_readiness":
            level = logging.WARNING if status >= 500 else logging.INFO
            about = {"request_id": id, "operation": operation, "status": status}
            log(
                level,
                "request",
                **about,
                code=g.get("code"),
                cause=g.get("cause"),
                ms=round(seconds * 1_000, 1),
            )
        return response
