"""From marshmallow to JSON Schema, in the forms that client generators understand."""

import json
from collections.abc import Iterator
from typing import Any

from apispec.ext.marshmallow import MarshmallowPlugin
from apispec.ext.marshmallow.openapi import OpenAPIConverter
from marshmallow import fields

from cardshed.domain.moves import Json
from cardshed.service.schemas.fields import Choice
from cardshed.service.schemas.shapes import SHAPES, Either, Field

_JSON_TYPES = {bool: "boolean", int: "integer", str: "string", type(None): "null"}


def link(name: str) -> Json:
    return {"$ref": SHAPES + name}


def links_in(part: Any) -> Iterator[Json]:
    if isinstance(part, dict) and "$ref" in part:
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from links_in(inner)


def linked(link: Json) -> str:
    return str(link["$ref"]).removeprefix(SHAPES)


def name_of(schema: Any) -> str:
    return (schema if isinstance(schema, type) else type(schema)).__name__


def choice_of(choices: list[Any]) -> Json:
    types = list(dict.fromkeys(_JSON_TYPES[type(choice)] for choice in choices)) or ["null"]
    typed: Json = {"type": types[0] if len(types) == 1 else types}
    if len(choices) == 1:
        return typed | {"const": choices[0]}
    return typed | {"enum": choices} if {*types} - {"boolean", "null"} else typed


class _Converter(OpenAPIConverter):
    def field2property(self, field: Field) -> Json:
        described = super().field2property(field)
        notes = {key: described[key] for key in ("description", "default") if key in described}
        if isinstance(field, Choice):
            return choice_of(list(dict.fromkeys(field.choices + [None] * field.allow_none))) | notes
        if isinstance(field, fields.Dict) and field.value_field is None:
            return described | {"additionalProperties": True}  # apispec's releases write this in two ways
        if isinstance(field, Either):
            kinds = [{"type": kind} if kind.islower() else link(kind) for kind in field.kinds]
        elif isinstance(field, fields.Nested):
            kinds = [self.resolve_nested_schema(field.schema)]  # type: ignore[no-untyped-call]
        else:
            return described
        kinds += [{"type": "null"}] * field.allow_none
        return (kinds[0] if len(kinds) == 1 else {"anyOf": kinds}) | notes


class Plugin(MarshmallowPlugin):
    Converter = _Converter


def finish_shapes(reference: Json) -> None:
    """Close the shapes of requests, and leave those of replies open to new fields."""
    shapes = reference["components"]["schemas"]
    bodies = [
        operation.get("requestBody") for path in reference["paths"].values() for operation in path.values()
    ]
    asked: set[str] = set()
    _follow(bodies, shapes, asked)
    for name, shape in shapes.items():
        shape.pop("additionalProperties", None)
        if name in asked and "properties" in shape:
            shape["additionalProperties"] = False
        for field in shape.get("properties", {}).values():
            _tell_default(field)
    reference["components"]["schemas"] = dict(sorted(shapes.items()))


def _follow(part: Any, shapes: Json, reached: set[str]) -> None:
    # A replay file is a reply that is sent back.
    for name in {*map(linked, links_in(part))} - reached - {"Replay"}:
        reached.add(name)
        _follow(shapes[name], shapes, reached)


def _tell_default(field: Json) -> None:
    """In words, since TypeScript's generator makes a field with a `default` required."""
    if (default := field.pop("default", None)) is not None:
        field["description"] = (
            f"{field.get('description', '')} The default is {json.dumps(default)}.".lstrip()
        )
