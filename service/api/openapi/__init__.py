"""The API reference, generated from the routes and schemas."""

import json
from functools import cache

import yaml
from apispec import APISpec

from cardshed.domain.moves import Json
from cardshed.service.api.openapi import games, operations
from cardshed.service.api.openapi.converting import Plugin, finish_shapes, name_of

_DESCRIPTION = """\
Vändtia and Tiến Lên over HTTP. Cards are written `3S`, `10H`, `QC`. Seats and positions count from 0; rounds, \
places and versions from 1. Without a token you are a spectator, and whoever has a game's id may watch it. \
A later server may add fields to replies, and new types of event; requests refuse fields that they do not know."""


@cache
def reference() -> Json:
    # The address is relative to this document's, so it holds wherever a proxy mounts the service.
    details: Json = {"info": {"description": _DESCRIPTION}, "servers": [{"url": "."}]}
    spec = APISpec("Cardshed", "1", "3.1.0", [Plugin(name_of)], **details)
    spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    games.add_shapes(spec)
    operations.add_routes(spec)
    described: Json = json.loads(json.dumps(spec.to_dict()))  # so that no two places share an object
    games.tell_apart(described["components"]["schemas"])
    finish_shapes(described)
    return {key: described[key] for key in ("openapi", "info", "servers", "paths", "components")}


@cache
def document() -> str:
    return yaml.safe_dump(reference(), allow_unicode=True, sort_keys=False, width=110)
