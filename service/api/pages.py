"""What is served to people: the browser table and the API reference. Links are relative, for proxies' sub-paths."""

import gzip
import mimetypes
import re
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from pathlib import Path

import orjson
import segno
from babel import Locale
from flask import Blueprint, Response, abort, request

from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.words import LANGUAGES
from cardshed.service.words.page import words_for_page

POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_WEB = Path(str(files("cardshed"))) / "web"
_DOCS = Path(__file__).parent / "docs"
_SWAGGER = Path(str(files("flask_swagger_ui"))) / "dist"
_STYLES = ("base", "controls", "cards", "table", "seats", "tienlen", "vandtia", "pages", "lobby", "study")
_LONGEST_LINK = 512
_COMMENT = re.compile(rb"/\*\*.*?\*/|^ *//[^\n]*", re.DOTALL | re.MULTILINE)

pages = Blueprint("pages", __name__)
_file = operation(token="none", kind="file")


@pages.get("/")
@_file
def table(call: Call) -> Response:
    return _send_file(_WEB / "index.html")


@pages.get("/g/<id>")
@pages.get("/t/<id>")
@_file
def short_link(call: Call, id: str) -> Response:
    return _send_file(_WEB / "short-link.html")


@pages.get("/web/<path:name>")
@_file
def web(call: Call, name: str) -> Response:
    return _send_file(_listing(_WEB).get(name))


@pages.get("/web/styles.css")
@_file
def styles(call: Call) -> Response:
    """In one reply the sheets weigh half as much. Later ones override earlier ones."""
    return _send(b"".join(_read(_WEB / "css" / f"{name}.css") for name in _STYLES), "text/css")


@pages.get("/web/words/languages.json")
@_file
def languages(call: Call) -> Response:
    names = {code: Locale(code).language_name or code for code in LANGUAGES}
    named = [{"code": code, "name": name[0].upper() + name[1:]} for code, name in names.items()]
    return _send(orjson.dumps(named), "application/json")


@pages.get("/web/words/<language>.ftl")
@pages.get("/web/words/later/<language>.ftl", defaults={"later": True})
@_file
def words(call: Call, language: str, later: bool = False) -> Response:
    if language not in LANGUAGES:
        abort(404)
    return _send(words_for_page(language, later).encode(), "text/plain")


@pages.post("/web/qr.svg")
@operation(token="none", kind="heavy")
def qr_code(call: Call) -> Response:
    """The link is posted, since an invite must not be in an address that proxies log."""
    image = BytesIO()
    segno.make_qr(call.read(_LONGEST_LINK), mask=0).save(image, "svg", light="white", omitsize=True)
    return Response(image.getvalue(), mimetype="image/svg+xml")


@pages.get("/docs")
@pages.get("/docs/<name>")
@_file
def docs(call: Call, name: str = "index.html") -> Response:
    response = _send_file(_listing(_DOCS).get(name) or _listing(_SWAGGER).get(name))
    response.headers["Content-Security-Policy"] = f"{POLICY}; style-src 'self' 'unsafe-inline'"
    return response


@pages.get("/docs/")
@_file
def docs_with_slash(call: Call) -> Response:
    return Response(status=308, headers={"Location": "../docs"})


@pages.get("/openapi.yaml")
@_file
def reference(call: Call) -> Response:
    from cardshed.service.api import (
        openapi,  # most servers are never asked, and keep its libraries out of memory
    )

    return _send(openapi.document().encode(), "application/yaml")


@cache
def _listing(folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}


def _send_file(path: Path | None) -> Response:
    if path is None:
        abort(404)
    return _send(_read(path), mimetypes.guess_type(path)[0] or "application/octet-stream")


@cache
def _read(path: Path) -> bytes:
    """Comments are a fifth of the page's own code, and a browser has no use for them."""
    data = path.read_bytes()
    return _COMMENT.sub(b"", data) if path.is_relative_to(_WEB / "js") else data


@cache
def _encoded(data: bytes, compressed: bool) -> tuple[bytes, str]:
    sent = gzip.compress(data, mtime=0) if compressed else data
    return sent, sha256(sent).hexdigest()[:16]


def _send(data: bytes, media_type: str) -> Response:
    compressed = bool(request.accept_encodings["gzip"])
    sent, tag = _encoded(data, compressed)
    response = Response(sent, mimetype=media_type)
    # Only documents heed these, and on every small module they would add up to a tenth of the page.
    if media_type in ("text/html", "image/svg+xml"):
        response.headers.update({"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"})
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    if compressed:
        response.content_encoding = "gzip"
    response.set_etag(tag)
    response.make_conditional(request)
    return response
