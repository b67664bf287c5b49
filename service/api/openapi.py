"""The API reference, generated from the routes. `python -m service.api.openapi` prints it."""

import inspect
import re
from functools import cache
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.yaml_utils import dict_to_yaml
from marshmallow import Schema

from domain.moves import Json
from domain.rulesets import RULESETS
from service.api import examples, problems, routes
from service.api.routing import JSON, ROUTES, Route
from service.schemas import requests, responses
from service.schemas.moves import MOVE_SCHEMAS

_PARAMETER = re.compile(r"<(?:(\w+)[^:>]*:)?(\w+)>")
_DESCRIPTION = """\
Vändtia and Tiến Lên over HTTP. Cards are written `3S`, `10H`, `QC`. Seats and positions count from 0; rounds, \
places and versions from 1. Without a token you are a spectator, and whoever has a game's id may watch it."""
_RETRY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A retry with the same key within a day does nothing again, and gets the same answer.",
    "schema": {"type": "string", "maxLength": 255},
}


@cache
def document() -> str:
    return dict_to_yaml(reference(), {"allow_unicode": True, "width": 110})


@cache
def reference() -> Json:
    plugin = MarshmallowPlugin(schema_name_resolver=_name)
    spec = APISpec("Cardshed", version("cardshed"), "3.1.0", [plugin], info={"description": _DESCRIPTION})
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    _add_choice(spec, "Move", list(MOVE_SCHEMAS.values()))
    _add_choice(spec, "Table", [responses.TienlenTable(), responses.VandtiaTable()])
    _add_choice(spec, "Rules", [requests.rules_schema(game) for game in RULESETS])
    _add_choice(spec, "Deal", [requests.deal_schema(game) for game in RULESETS])
    for code in problems.CODES:
        spec.components.example(code, {"value": problems.body_of(problems.standard(code))})
    for route in sorted(ROUTES, key=lambda route: routes.SUBJECTS.index(_subject(route))):
        spec.path(_PARAMETER.sub(r"{\2}", route.rule), operations={route.method.lower(): _operation(route)})
    described = spec.to_dict()
    shapes = described["components"]["schemas"]
    asked = {_name(route.body) for route in ROUTES}
    for name, shape in shapes.items():
        if name not in asked and not name.endswith(("Move", "Deal")):
            shape.pop("additionalProperties", None)  # replies may gain fields
    return described


def error_codes(route: Route) -> list[str]:
    codes = {*route.errors}
    if route.rule != "/healthz":
        codes |= {"unavailable", "internal_error"}
    if route.token != "none":
        codes |= {"unauthorized", "invalid_request"}
    if route.body:
        codes |= {"malformed_request", "too_large", "invalid_request"}
    if route.idempotent:
        codes.add("idempotency_key_reused")
    if "<" in route.rule:
        codes.add("not_found")
    return [code for code in problems.CODES if code in codes]


def _name(schema: Any) -> str:
    return (schema if isinstance(schema, type) else type(schema)).__name__


def _subject(route: Route) -> str:
    return route.handler.__module__.rpartition(".")[2]


def _add_choice(spec: APISpec, name: str, schemas: list[Schema]) -> None:
    for schema in schemas:
        spec.components.schema(_name(schema), schema=schema)
    spec.components.schema(
        name, {"anyOf": [{"$ref": f"#/components/schemas/{_name(one)}"} for one in schemas]}
    )


def _operation(route: Route) -> Json:
    summary, _, description = (inspect.getdoc(route.handler) or "").partition("\n\n")
    operation: Json = {"operationId": route.handler.__name__, "tags": [_subject(route)], "summary": summary}
    if description:
        operation["description"] = description.replace("\n", " ")
    operation["security"] = {"required": [{"token": []}], "optional": [{"token": []}, {}], "none": []}[
        route.token
    ]
    operation["parameters"] = _parameters(route)
    if route.body:
        schema = responses.Replay if route.body == "Replay" else route.body
        content = {"schema": schema} | ({"example": route.example} if route.example else {})
        required = isinstance(route.body, str) or any(field.required for field in route.body.fields.values())
        operation["requestBody"] = {"required": required, "content": {JSON: content}}
    operation["responses"] = {str(route.status): _success(route)} | _failures(route)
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
    return [*parameters, dict(_RETRY_HEADER)] if route.idempotent else parameters


def _success(route: Route) -> Json:
    content: Json = {"schema": route.returns or {"type": "string"}}
    if route.returns and (example := examples.of(route.returns)):
        content["example"] = example
    success: Json = {"description": HTTPStatus(route.status).phrase, "content": {route.media_type: content}}
    if route.status > 200 and route.returns is not responses.PlayerWithToken:
        success["headers"] = {"Location": {"schema": {"type": "string"}}}
    return success


def _failures(route: Route) -> Json:
    failures: Json = {}
    for code in error_codes(route):
        status = problems.CODES[code][0]
        failure = failures.setdefault(str(status), {"description": "", "content": {}})
        failure["description"] = f"{failure['description']}, `{code}`".lstrip(", ")
        content = failure["content"].setdefault(
            problems.MEDIA_TYPE, {"schema": responses.Problem, "examples": {}}
        )
        content["examples"][code] = code
        if status in (429, 503):
            failure["headers"] = {"Retry-After": {"schema": {"type": "integer"}}}
    return failures


if __name__ == "__main__":
    print(document(), end="")
