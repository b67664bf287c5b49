"""What is served to people: the browser table and the API reference."""

import gzip
import mimetypes
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort, request

from service.api import openapi

POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_SERVICE = Path(__file__).parent.parent
_SWAGGER = Path(str(files("flask_swagger_ui"))) / "dist"

pages = Blueprint("pages", __name__)


@pages.get("/")
def table() -> Response:
    return web("index.html")


@pages.get("/web/<path:name>")
def web(name: str) -> Response:
    return _send(_listing(Path(str(files("cardshed"))) / "web").get(name))


@pages.get("/docs")
@pages.get("/docs/<name>")
def docs(name: str = "index.html") -> Response:
    response = _send(_listing(_SERVICE / "api" / "docs").get(name) or _listing(_SWAGGER).get(name))
    response.headers["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response


@pages.get("/openapi.yaml")
def reference() -> Response:
    return Response(openapi.document(), content_type="application/yaml")


@cache
def _listing(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


@cache
def _contents(path: Path, compressed: bool) -> tuple[bytes, str]:
    data = gzip.compress(path.read_bytes(), mtime=0) if compressed else path.read_bytes()
    return data, sha256(data).hexdigest()[:16]


def _send(path: Path | None) -> Response:
    if path is None:
        abort(404)
    compressed = bool(request.accept_encodings["gzip"])
    data, tag = _contents(path, compressed)
    response = Response(data, mimetype=mimetypes.guess_type(path)[0] or "application/octet-stream")
    response.headers.update(
        {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer", "Vary": "Accept-Encoding"}
    )
    response.cache_control.no_cache = True
    if compressed:
        response.content_encoding = "gzip"
    response.set_etag(tag)
    response.make_conditional(request)
    return response
