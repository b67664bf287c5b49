"""The addresses that are handed on: short links with previews, and the table that other sites may frame."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from flask import Blueprint, Request, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.view import public_view
from cardshed.domain.tournament.state import Tournament
from cardshed.service.games import history
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.http.call import Call
from cardshed.service.http.guard import Kind
from cardshed.service.http.routing import operation
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.page_files import WEB
from cardshed.service.pages import previews
from cardshed.service.pages.previews import Preview
from cardshed.service.pages.sending import DOCUMENT, send_file

# With no `frame-ancestors`, any page may frame it, even one in a file. Its `<base>` leads up from /embed.
_FRAMED = "default-src 'self'; img-src 'self' data:; base-uri 'self'; form-action 'none'"

blueprint = Blueprint("links", __name__)


class Tournaments(Protocol):
    def get(self, id: str) -> Tournament: ...


class TournamentViews(Protocol):
    def view(self, tournament: Tournament, player: str | None) -> Json: ...
    def is_listed(self, tournament: Tournament) -> bool: ...


def _heavy_if_past(request: Request) -> Kind:
    return "heavy" if "at" in request.args else "quick"


@blueprint.get("/g/<id>")
@operation(token="none", kind=_heavy_if_past)
def open_game(call: Call, id: str) -> Response:
    def preview() -> Preview:
        now, at = call.games.table(id), call.request.args.get("at", 0, int)
        with suppress(Refused):  # the game has no such version
            then = history.table_at(call.games.streams, now, at) if at > 0 else None
            if then and 0 < then.number <= now.rounds_finished:
                return previews.of_position(public_view(then), call.language)
        return previews.of_game(public_view(now), call.language)

    return _page(call, preview)


@blueprint.get("/t/<id>")
@operation(token="none")
def open_tournament(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews
) -> Response:
    def preview() -> Preview:
        tournament = tournaments.get(id)
        view, is_named = tournament_views.view(tournament, None), tournament_views.is_listed(tournament)
        return previews.of_tournament(view, is_named, call.language)

    return _page(call, preview)


@blueprint.get("/embed/<id>")
@operation(token="none", kind="file")
def embed_game(call: Call, id: str) -> Response:
    response = send_file(WEB / "embed.html")
    response.headers["Content-Security-Policy"] = _FRAMED
    return response


def _page(call: Call, describe: Callable[[], Preview]) -> Response:
    """Without a preview the link still opens the page, which says what is wrong."""
    try:
        preview, status = describe(), 200
    except Refused as refusal:
        preview, status = previews.of_nothing(call.language), 404 if refusal.code == "not_found" else 200
    except (*UNAVAILABLE, Unreadable):
        preview, status = previews.of_nothing(call.language), 200
    headers = DOCUMENT | {"Vary": "Accept-Language"}
    return Response(preview.page(call.language), status, headers, mimetype="text/html")
