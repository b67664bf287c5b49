"""The browser page and its files."""

from io import BytesIO

import segno
from flask import Blueprint, Response, abort

from cardshed.service import page_files
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.page_files import WEB, listing
from cardshed.service.pages.sending import send, send_file
from cardshed.service.words import LANGUAGES
from cardshed.service.words.page import words_for_page

_LONGEST_LINK = 512

blueprint = Blueprint("pages", __name__)
_file = operation(token="none", kind="file")


@blueprint.get("/")
@_file
def table(call: Call) -> Response:
    return send_file(WEB / "index.html")


@blueprint.get("/web/<path:name>")
@_file
def web(call: Call, name: str) -> Response:
    return send_file(listing(WEB).get(name))


@blueprint.get("/web/styles.css")
@_file
def styles(call: Call) -> Response:
    return send(page_files.styles(), "text/css")


@blueprint.get("/web/words/languages.json")
@_file
def languages(call: Call) -> Response:
    return send(page_files.languages(), "application/json")


@blueprint.get("/web/words/<language>.ftl")
@blueprint.get("/web/words/later/<language>.ftl", defaults={"later": True})
@_file
def words(call: Call, language: str, later: bool = False) -> Response:
    if language not in LANGUAGES:
        abort(404)
    return send(words_for_page(language, later).encode(), "text/plain")


@blueprint.post("/web/qr.svg")
@operation(token="none", kind="heavy")
def qr_code(call: Call) -> Response:
    """The link is posted, since an invite must not be in an address that proxies log."""
    image = BytesIO()
    segno.make_qr(call.read(_LONGEST_LINK), mask=0).save(image, "svg", light="white", omitsize=True)
    return Response(image.getvalue(), mimetype="image/svg+xml")
