"""A route is declared once. That drives the checking and limiting of requests, and openapi.yaml."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import wraps
from inspect import getfullargspec
from typing import Any, Literal
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Request, Response
from marshmallow import Schema
from werkzeug.http import parse_dict_header

from cardshed.domain.refusals import Refused
from cardshed.service import spreadsheets
from cardshed.service.http.call import Call
from cardshed.service.http.guard import Kind
from cardshed.service.http.middleware import this_request
from cardshed.service.schemas.fields import load, read_json
from cardshed.service.schemas.queries import Nothing
from cardshed.service.schemas.text import plain_code

JSON = "application/json"
VERSION_HEADER = "X-Game-Version"
Handler = Callable[..., Any]
_CALL = "cardshed.call"


@dataclass(frozen=True)
class Route:
    handler: Handler
    """Its name is the operation's id, and its docstring the summary and description."""
    returns: type[Schema] | None = None
    status: int = 200
    also: tuple[int, ...] = ()
    """Other statuses of success."""
    media_type: str = JSON
    csv: bool = False
    """It also answers `Accept: text/csv`, with `csv_reply`."""
    minimal: bool = False
    """It also answers `Prefer: return=minimal`, with `minimal_reply`."""
    token: Literal["required", "optional", "none"] = "optional"
    query: Schema = field(default_factory=Nothing)
    body: Schema | Literal["Move", "Replay"] | None = None
    """A name stands for a body that the handler reads itself."""
    example: Any = None
    idempotent: bool = False
    errors: tuple[str, ...] = ()
    """Beyond those that follow from the fields above."""
    kind: Kind | Callable[[Request], Kind] = "quick"
    """A `heavy` route waits until the process is idle, and whatever it returns as an iterator, in a field or as the
    body, is made in slices. A `stream` stays open. A `file` has a rate of its own, and `health` has no limit."""
    cost: Mapping[str, int | Callable[..., int]] = field(default_factory=dict)
    """What it spends of the rates in `cardshed.service.limits`. A function takes what the handler does."""
    method: str = ""
    rule: str = ""
    """These two are the blueprint's, and are filled in for the reference."""

    def kind_of(self, request: Request) -> Kind:
        return self.kind(request) if callable(self.kind) else self.kind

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
            # The HTTP server does not tell chunks that never came from a body without any.
            if not data and self.body.fields and "HTTP_TRANSFER_ENCODING" in request.environ:
                raise Refused("malformed_request", "body-cut-short")
            call.body = load(self.body, read_json(data) if data else {})

    def charge(self, call: Call, arguments: Mapping[str, Any]) -> None:
        """Before the handler runs, because a refused request must change nothing."""
        if call.ticket.kind == "stream" or call.query.get("wait"):
            call.ticket.stay_open(call.origin)
        if self.cost:
            amounts = {
                rate: amount(call, **arguments) if callable(amount) else amount
                for rate, amount in self.cost.items()
            }
            call.spend(amounts)

    def run_heavy(self, call: Call, arguments: Mapping[str, Any]) -> Any:
        shares, caller = call.api.shares, call.origin
        call.ticket.pause()
        # One that waits must not hold up the caller's next.
        with nullcontext() if call.query.get("wait") else shares.one_at_a_time(caller, self.handler):
            with shares.turn(caller):
                pass  # the handler holds no turn, since it may wait or take turns of its own
            call.ticket.resume()
            result = self.handler(call, **arguments)
            call.ticket.pause()
            if not isinstance(result, Response):
                return {
                    name: list(call.in_turns(part)) if isinstance(part, Iterator) else part
                    for name, part in result.items()
                }
        if result.is_streamed:
            result.response = filter(None, call.in_turns(result.iter_encoded()))
        return result


def operation(returns: type[Schema] | None = None, **details: Any) -> Callable[[Handler], Handler]:
    """Check a view's token, query and body, and hand them to it as a `Call`. What it returns is sent as JSON.

    Each keyword-only parameter of the view gets the part of that name in `wiring.py`.
    """

    def declare(handler: Handler) -> Handler:
        route, needs = Route(handler, returns, **details), getfullargspec(handler).kwonlyargs

        @wraps(handler)
        def view(**arguments: Any) -> Response:
            call: Call = this_request().environ[_CALL]
            route.read(call)
            if "id" in arguments:
                arguments["id"] = plain_code(arguments["id"])
            route.charge(call, arguments)
            arguments.update((name, call.api.parts[name]) for name in needs)
            is_heavy = call.ticket.kind == "heavy"
            result = route.run_heavy(call, arguments) if is_heavy else handler(call, **arguments)
            return result if isinstance(result, Response) else reply(result, route.status, call.headers)

        view.route = route  # type: ignore[attr-defined]
        return view

    return declare


def guard_every_request(app: Flask) -> None:
    """Also one that matches no route, or whose route declares nothing."""

    @app.before_request
    def admit() -> None:
        request = this_request()
        route: Route | None = getattr(app.view_functions.get(request.endpoint or ""), "route", None)
        call = request.environ[_CALL] = Call(route.kind_of(request) if route else "quick")
        call.ticket.admit_address()

    @app.after_request
    def settle(response: Response) -> Response:
        if call := this_request().environ.get(_CALL):
            if response.status_code == 429:
                call.ticket.refuse()
            elif response.is_streamed:  # it keeps its places until its last byte is sent
                response.call_on_close(call.ticket.held.pop_all().close)
        return response

    @app.teardown_request
    def release(error: BaseException | None) -> None:
        if call := this_request().environ.pop(_CALL, None):
            call.ticket.close()


class Reply(Response):
    """JSON, handed to the server as a list, which wins 5% of a move. Flask's usual iterator would be streamed."""

    default_mimetype = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response


def reply(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Reply(orjson.dumps(data), status, headers, content_type=JSON)


def wants_minimal(call: Call) -> bool:
    preferences = call.request.environ.get("HTTP_PREFER", "")
    return bool(preferences) and parse_dict_header(preferences.lower()).get("return") == "minimal"


def minimal_reply(version: int) -> Response:
    return Reply([], 204, [("Preference-Applied", "return=minimal"), (VERSION_HEADER, str(version))])


def wants_csv(call: Call) -> bool:
    return call.request.accept_mimetypes.best_match([JSON, spreadsheets.MEDIA_TYPE], JSON) != JSON


def csv_reply(name: str, columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> Response:
    headers = {"Content-Disposition": f"attachment; filename={name}.csv", "Vary": "Accept"}
    return Response(spreadsheets.lines(columns, rows), mimetype=spreadsheets.MEDIA_TYPE, headers=headers)
