"""The API's reference, for people and for programs."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response

from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.page_files import listing
from cardshed.service.pages.sending import POLICY, send, send_file

_DOCS = Path(__file__).parent / "docs"
_SWAGGER = Path(str(files("flask_swagger_ui"))) / "dist"

reference = Blueprint("reference", __name__)
_file = operation(token="none", kind="file")


@reference.get("/docs")
@reference.get("/docs/<name>")
@_file
def docs(call: Call, name: str = "index.html") -> Response:
    response = send_file(listing(_DOCS).get(name) or listing(_SWAGGER).get(name))
    response.headers["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response


@reference.get("/docs/")
@_file
def docs_with_slash(call: Call) -> Response:
    return Response(status=308, headers={"Location": "../docs"})


@reference.get("/openapi.yaml")
@_file
def contract(call: Call) -> Response:
    from cardshed.service.api import (
        openapi,  # most servers are never asked, and keep its libraries out of memory
    )

    return send(openapi.document().encode(), "application/yaml")
