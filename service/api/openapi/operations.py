"""Each route's entry in the reference."""

import inspect
import re
from http import HTTPStatus

from apispec import APISpec

from cardshed.domain.moves import Json
from cardshed.service import spreadsheets
from cardshed.service.api import blueprints, examples
from cardshed.service.api.openapi.converting import choice_of
from cardshed.service.games.schemas.view import View
from cardshed.service.http import problems
from cardshed.service.http.routing import JSON, VERSION_HEADER, Route
from cardshed.service.schemas.problems import Problem

_PARAMETER = re.compile(r"<(?:(\w+)[^:>]*:)?(\w+)>")
_RETRY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same key within a day does nothing again, and gets the same answer.",
    "schema": {"type": "string", "maxLength": 255},
}
_PREFER_HEADER = {
    "name": "Prefer",
    "in": "header",
    "description": "With `return=minimal` and no `wait`, the reply has no view. Take that from the game's stream.",
    "schema": {"type": "string"},
}
_MINIMAL = {
    "description": "Only with `Prefer: return=minimal`.",
    "headers": {
        VERSION_HEADER: {"description": "The version after the move.", "schema": {"type": "integer"}}
    },
}


def add_routes(spec: APISpec) -> None:
    spec.components.schema("ErrorCode", choice_of(list(problems.CODES)))
    for code in problems.CODES:
        spec.components.example(code, {"value": problems.body_of(problems.standard(code))})
    for subject, route in blueprints.documented():
        spec.path(
            _PARAMETER.sub(r"{\2}", route.rule), operations={route.method.lower(): _operation(route, subject)}
        )


def error_codes(route: Route) -> list[str]:
    codes = {*route.errors}
    if route.rule != "/healthz":
        codes |= {"unavailable", "internal_error"}
    if route.kind != "health":
        codes.add("rate_limited")
    if route.token != "none":
        codes |= {"unauthorized", "forbidden", "invalid_request"}
    if route.body:
        codes |= {"malformed_request", "too_large", "invalid_request"}
    if route.idempotent:
        codes.add("idempotency_key_reused")
    if "<" in route.rule:
        codes.add("not_found")
    return [code for code in problems.CODES if code in codes]


def _operation(route: Route, subject: str) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    operation: Json = {"operationId": route.handler.__name__, "tags": [subject], "summary": summary}
    if description:
        operation["description"] = description.replace("\n", " ")
    operation["security"] = {"optional": [{"token": []}, {}], "none": []}.get(route.token, [{"token": []}])
    operation["parameters"] = _parameters(route)
    if route.body:
        content = {"schema": route.body} | ({"example": route.example} if route.example else {})
        required = isinstance(route.body, str) or any(field.required for field in route.body.fields.values())
        operation["requestBody"] = {"required": required, "content": {JSON: content}}
    statuses = sorted((route.status, *route.also))
    operation["responses"] = {str(status): _success(route, status) for status in statuses}
    operation["responses"] |= ({"204": _MINIMAL} if route.minimal else {}) | _failures(route)
    return operation


def _parameters(route: Route) -> list[Json]:
    parameters: list[Json] = [
        {
            "name": name,
            "in": "path",
            "schema": {"type": "integer", "minimum": 0} if kind else {"type": "string"},
        }
        for kind, name in _PARAMETER.findall(route.rule)
    ]
    if route.query.fields:
        parameters.append({"in": "query", "schema": route.query})
    if route.minimal:
        parameters.append(dict(_PREFER_HEADER))
    return [*parameters, dict(_RETRY_HEADER)] if route.idempotent else parameters


def _success(route: Route, status: int) -> Json:
    success: Json = {"description": HTTPStatus(status).phrase}
    if status == HTTPStatus.NO_CONTENT:
        return success
    content: Json = {"schema": route.returns or {"type": "string"}}
    if route.returns and (example := examples.of(route.returns)):
        content["example"] = example
    if status == HTTPStatus.ACCEPTED or (status == HTTPStatus.CREATED and route.returns is View):
        success["headers"] = {"Location": {"schema": {"type": "string"}}}
    csv = {spreadsheets.MEDIA_TYPE: {"schema": {"type": "string"}}} if route.csv else {}
    return success | {"content": {route.media_type: content, **csv}}


def _failures(route: Route) -> Json:
    failures: Json = {}
    for code in error_codes(route):
        status = problems.CODES[code][0]
        failure = failures.setdefault(str(status), {"description": "", "content": {}})
        failure["description"] = f"{failure['description']}, `{code}`".lstrip(", ")
        content = failure["content"].setdefault(problems.MEDIA_TYPE, {"schema": Problem, "examples": {}})
        content["examples"][code] = code
        if status in (429, 503):
            failure["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
    return failures
