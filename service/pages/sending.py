"""Sending a file: compressed, revalidated by its tag, and under the policy that documents get."""

import gzip
import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Response, abort, request

from cardshed.service.page_files import read

POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
DOCUMENT = {"Content-Security-Policy": POLICY, "Referrer-Policy": "no-referrer"}


def send_file(path: Path | None) -> Response:
    if path is None:
        abort(404)
    return send(read(path), mimetypes.guess_type(path)[0] or "application/octet-stream")


def send(data: bytes, media_type: str) -> Response:
    """For what never changes while the server runs."""
    compressed = bool(request.accept_encodings["gzip"])
    sent, tag = _encoded(data, compressed)
    response = Response(sent, mimetype=media_type)
    # Only documents heed these, and on every small module they would add up to a tenth of the page.
    if media_type in ("text/html", "image/svg+xml"):
        response.headers.update(DOCUMENT)
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    if compressed:
        response.content_encoding = "gzip"
    response.set_etag(tag)
    response.make_conditional(request)
    return response


@cache
def _encoded(data: bytes, compressed: bool) -> tuple[bytes, str]:
    sent = gzip.compress(data, mtime=0) if compressed else data
    return sent, sha256(sent).hexdigest()[:16]
