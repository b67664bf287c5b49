"""Finding tournaments, looking at one, and following it."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress

import orjson
from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.tournament.state import Tournament
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.live.channel import KEEP_ALIVE
from cardshed.service.games.live.game_stream import END
from cardshed.service.games.routes.games import page_of_games
from cardshed.service.games.schemas.requests import MyGamesQuery
from cardshed.service.games.schemas.view import ViewPage
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.lists import Lists, of_club, of_player, of_tournament, public
from cardshed.service.http.call import Call
from cardshed.service.http.routing import csv_reply, operation, wants_csv
from cardshed.service.http.sse import EVENT_STREAM, event_stream
from cardshed.service.http.waiting import looks
from cardshed.service.redis.wake_ups import QUIET_SECONDS
from cardshed.service.schemas.queries import PageQuery, page_from
from cardshed.service.tournaments import schemas
from cardshed.service.tournaments.commands import Tournaments
from cardshed.service.tournaments.director import Director
from cardshed.service.tournaments.shown import TournamentViews

blueprint = Blueprint("following_tournaments", __name__)

_COLUMNS = ("rank", "name", "score", "points", "opponents_score", "played", "wins", "byes", "paused")
_VIEWS_A_SECOND = 200
"""If every entrant follows a tournament, its streams send about this many in all."""


@blueprint.get("/v1/tournaments")
@operation(schemas.TournamentPage, query=schemas.TournamentsQuery(), kind="heavy")
def list_tournaments(call: Call, *, tournaments: Tournaments, tournament_views: TournamentViews) -> Json:
    """Public tournaments, newest first"""
    return _page(
        call, tournaments, tournament_views, public(call.query.get("status")), tournament_views.is_listed
    )


@blueprint.get("/v1/players/me/tournaments")
@operation(schemas.TournamentPage, token="required", query=MyGamesQuery(), kind="heavy")
def list_my_tournaments(call: Call, *, tournaments: Tournaments, tournament_views: TournamentViews) -> Json:
    """The tournaments that you organise or have entered, newest first"""
    return _page(call, tournaments, tournament_views, of_player(call.player.id, "status" in call.query))


@blueprint.get("/v1/clubs/<id>/tournaments")
@operation(schemas.TournamentPage, token="required", query=PageQuery(), kind="heavy")
def list_club_tournaments(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews, hooks: Hooks
) -> Json:
    """A club's tournaments, newest first"""
    hooks.require_member(id or "-", call.player.id)
    return _page(call, tournaments, tournament_views, of_club(id))


@blueprint.get("/v1/tournaments/<id>")
@operation(schemas.Tournament, query=schemas.TournamentQuery())
def get_tournament(call: Call, id: str, *, director: Director, tournament_views: TournamentViews) -> Json:
    """Your view of a tournament"""
    call.ticket.wake_with(id)
    with call.api.hub.inbox(call.caller or id) as inbox:
        for _ in looks(call, inbox.wait):
            tournament = director.tournaments.get(id)
            if tournament.is_over or _has_table(director, tournament, call.caller):
                return tournament_views.view(tournament, call.caller)
    return tournament_views.view(tournament, call.caller) | {"your_game": None}


@blueprint.get("/v1/tournaments/<id>/standings")
@operation(schemas.EntrantPage, query=PageQuery(), csv=True, kind="heavy")
def list_tournament_standings(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews
) -> Json | Response:
    """A tournament's standings, best first

    With `Accept: text/csv`, all of them for a spreadsheet.
    """
    tournament = tournaments.get(id)
    placings = tournament_views.placings(tournament)
    if wants_csv(call):
        return csv_reply("standings", _COLUMNS, tournament_views.rows(tournament, placings, call.in_turns))
    page = page_from(placings, call.query)
    return page | {"items": tournament_views.rows(tournament, page["items"], call.in_turns)}


@blueprint.get("/v1/tournaments/<id>/seating")
@operation(schemas.StageTablePage, query=PageQuery(), kind="heavy")
def list_tournament_seating(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews
) -> Json:
    """Who sits where in a tournament's latest stage

    The tables come by their numbers. Those that have ended give each entrant's rank.
    """
    tournament = tournaments.get(id)
    page = page_from(range(tournament.stage.dealt), call.query)
    return page | {"items": tournament_views.tables(tournament, page["items"], call.in_turns)}


@blueprint.get("/v1/tournaments/<id>/games")
@operation(ViewPage, query=schemas.TablesQuery(), kind="heavy")
def list_tournament_games(call: Call, id: str, *, tournaments: Tournaments, lists: Lists) -> Json:
    """A tournament's tables, newest first"""
    return page_of_games(call, lists, [of_tournament(tournaments.get(id).id, call.query.get("stage"))])


@blueprint.get("/v1/tournaments/<id>/stream")
@operation(media_type=EVENT_STREAM, also=(204,), kind="stream")
def stream_tournament(
    call: Call, id: str, *, tournaments: Tournaments, tournament_views: TournamentViews
) -> Response:
    """Follow a tournament

    Server-sent events: `id: VERSION`, and as `data` your view, at once and then whenever it changes. In a large
    tournament several changes come as one. `event: end` closes one that is over, and a client that reconnects with
    its last id gets 204.
    """
    tournament = tournaments.get(id)
    if tournament.is_over and call.header("Last-Event-ID") == str(tournament.version):
        return Response(status=204)
    call.ticket.wake_with(id)
    return event_stream(call, _views(call, id, tournaments, tournament_views))


def _views(
    call: Call, id: str, tournaments: Tournaments, views: TournamentViews
) -> Generator[bytes, None, None]:
    hub, sent = call.api.hub, b""
    with hub.inbox(id) as changes, hub.inbox(call.caller or "") as own, suppress(Refused, Unreadable):
        while not hub.closed:
            call.ticket.resume()
            tournament = tournaments.get(id)
            view = orjson.dumps(views.view(tournament, call.caller))
            call.ticket.pause()  # or it would hold its place while it queues to send
            yield KEEP_ALIVE if view == sent else b"id: %d\ndata: %b\n\n" % (tournament.version, view)
            if tournament.is_over:
                yield END
                return
            if view != sent:  # a rest, which their own next table cuts short
                own.wait(min(QUIET_SECONDS, len(tournament.entrants) / _VIEWS_A_SECOND))
            sent = view
            changes.wait(QUIET_SECONDS)


def _has_table(director: Director, tournament: Tournament, player: str | None) -> bool:
    """The game itself is asked, since the tournament hears of its end a moment later."""
    number = tournament.numbers.get(player or "")
    lineup = None if number is None else tournament.table_of(number)
    table = lineup and director.tables.read(lineup)
    return bool(table and table.takes_people_back)


def _page(
    call: Call,
    tournaments: Tournaments,
    views: TournamentViews,
    name: str,
    is_shown: Callable[[Tournament], bool] = bool,
) -> Json:
    ids, cursor = tournaments.store.lists.page(name, call.query["limit"], call.query.get("cursor"))

    def items() -> Iterator[Json]:
        for id in ids:
            with suppress(
                Refused, Unreadable
            ):  # one that is gone or damaged does not spoil it for the others
                if is_shown(tournament := tournaments.get(id)):
                    yield views.view(tournament, call.caller)

    return {"items": items(), "next": cursor}
