"""A route is declared once. The declaration drives both the checking of requests and openapi.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import parse_qsl
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response, request
from marshmallow import Schema

from service.api.call import Api, Call
from service.schemas.fields import load, read_json
from service.schemas.requests import Nothing

JSON = "application/json"
Handler = Callable[..., Any]


@dataclass(frozen=True)
class Route:
    method: str
    rule: str
    handler: Handler
    """Its name is the operation's id, and its docstring the summary and description."""
    returns: type[Schema] | None = None
    status: int = 200
    media_type: str = JSON
    token: Literal["required", "optional", "none"] = "optional"
    query: Schema = field(default_factory=Nothing)
    body: Schema | Literal["Move", "Replay"] | None = None
    """A name stands for a body that the handler reads itself."""
    example: Any = None
    idempotent: bool = False
    errors: tuple[str, ...] = ()
    """Beyond those that follow from the fields above."""

    def view_for(self, api: Api) -> Handler:
        def view(**arguments: Any) -> Response:
            result = self.handle(Call(api, request.environ), **arguments)
            return result if isinstance(result, Response) else reply(result, self.status)

        return view

    def handle(self, call: Call, **arguments: Any) -> Any:
        call.environ["cardshed.operation"] = self.handler.__name__
        self._read(call)
        if "id" in arguments:
            arguments["id"] = arguments["id"].strip().lower()
        return self.handler(call, **arguments)

    def _read(self, call: Call) -> None:
        if self.token != "none":
            call.authenticate()
        if self.token == "required":
            _ = call.player
        if self.token != "none" and ((text := call.environ.get("QUERY_STRING")) or self.method == "GET"):
            call.query = load(self.query, dict(parse_qsl(text or "")))
        if isinstance(self.body, Schema):
            data = call.read()
            call.body = load(self.body, read_json(data) if data else {})


ROUTES: list[Route] = []


def route(
    method: str, rule: str, returns: type[Schema] | None = None, **details: Any
) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        ROUTES.append(Route(method, rule, handler, returns, **details))
        return handler

    return declare


class Reply(Response):
    """JSON, handed to the server as a list. Flask's usual iterator would be streamed, piece by piece."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return [self.get_data()]


def reply(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Reply(orjson.dumps(data), status, headers, content_type=JSON)
