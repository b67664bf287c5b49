"""What a view takes and gives is declared once. That drives both the checking of requests and openapi.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Literal
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Response
from marshmallow import Schema

from service.api.call import Call
from service.schemas.fields import load, read_json
from service.schemas.queries import Nothing
from service.schemas.text import plain_code

JSON = "application/json"
Handler = Callable[..., Any]


@dataclass(frozen=True)
class Route:
    handler: Handler
    """Its name is the operation's id, and its docstring the summary and description."""
    returns: type[Schema] | None = None
    status: int = 200
    also: tuple[int, ...] = ()
    """Other statuses of success."""
    media_type: str = JSON
    token: Literal["required", "optional", "unchecked", "none"] = "optional"
    """An unchecked token is required, and the handler judges it."""
    query: Schema = field(default_factory=Nothing)
    body: Schema | Literal["Move", "Replay"] | None = None
    """A name stands for a body that the handler reads itself."""
    example: Any = None
    idempotent: bool = False
    errors: tuple[str, ...] = ()
    """Beyond those that follow from the fields above."""
    method: str = ""
    rule: str = ""
    """These two are the blueprint's, and are filled in for the reference."""

    def read(self, call: Call) -> None:
        request = call.request
        if self.token in ("required", "optional"):
            call.authenticate()
            if self.token == "required":
                _ = call.player
            if request.query_string or request.method != "POST":
                call.query = load(self.query, {name: text for name, text in request.args.items() if text})
        if isinstance(self.body, Schema):
            data = call.read()
            call.body = load(self.body, read_json(data) if data else {})


def operation(returns: type[Schema] | None = None, **details: Any) -> Callable[[Handler], Handler]:
    """Check a view's token, query and body, and hand them to it as a `Call`. What it returns is sent as JSON."""

    def declare(handler: Handler) -> Handler:
        route = Route(handler, returns, **details)

        @wraps(handler)
        def view(**arguments: Any) -> Response:
            call = Call()
            route.read(call)
            if "id" in arguments:
                arguments["id"] = plain_code(arguments["id"])
            result = handler(call, **arguments)
            return result if isinstance(result, Response) else reply(result, route.status)

        view.route = route  # type: ignore[attr-defined]
        return view

    return declare


class Reply(Response):
    """JSON, handed to the server as a list. Flask's usual iterator would be streamed, piece by piece."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response


def reply(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Reply(orjson.dumps(data), status, headers, content_type=JSON)
