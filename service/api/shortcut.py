"""Moves go straight to their route: Flask's context, router and response would add a sixth to the cost of each."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from service.api import problems
from service.api.call import Api, Call
from service.api.routes.play import make_move
from service.api.routing import JSON, ROUTES


def with_shortcut(flask: WSGIApplication, api: Api) -> WSGIApplication:
    route = next(route for route in ROUTES if route.handler is make_move)
    address = re.compile(route.rule.replace("<id>", "([^/]+)"))

    def app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        found = environ["REQUEST_METHOD"] == route.method and address.fullmatch(environ["PATH_INFO"])
        if not found:
            return flask(environ, start_response)
        try:
            body = orjson.dumps(route.handle(Call(api, environ), id=found[1]))
        except Exception as error:
            return problems.answer(error, environ)(environ, start_response)
        start_response("200 OK", [("Content-Type", JSON), ("Content-Length", str(len(body)))])
        return [body]

    return app
