"""Looking at a game, moving in it, and following it."""

from itertools import islice

from flask import Blueprint, Response

from domain.moves import Json
from domain.refusals import Invalid, Refused
from domain.sight import ALL
from domain.table.commands import Act
from domain.table.state import Table
from domain.table.view import player_view
from service import history
from service.api.call import Call
from service.api.routes.games import seat_of
from service.api.routing import operation
from service.api.sse import EVENT_STREAM, event_stream
from service.live.game_stream import game_stream, wait_for_turn
from service.live.places import Place
from service.schemas.fields import load, read_json
from service.schemas.moves import read_act
from service.schemas.table import requests
from service.schemas.table.events import EventPage
from service.schemas.table.view import View

blueprint = Blueprint("play", __name__)

_STREAM_QUERY = requests.StreamQuery()


@blueprint.get("/v1/games/<id>")
@operation(View, query=requests.ViewQuery(), errors=("forbidden", "rate_limited"))
def get_game(call: Call, id: str) -> Json:
    """Your view of a game, now or as it was"""
    query, now = call.query, call.api.games.table(id)
    if query.get("wait") and "at" not in query and not (now.is_over or call.caller in now.awaited):
        with call.holding() as place:
            now = _wait(call, now, place)
    then = now
    if "at" in query:
        with call.holding(), call.turn():
            then = history.table_at(call.api.services.streams, now, query["at"])
    if "sight" in query:
        return history.view_as(
            now, then, call.caller, ALL if query["sight"] == "all" else int(query["sight"])
        )
    return player_view(then, call.caller)


@blueprint.post("/v1/games/<id>/moves")
@operation(
    View,
    token="required",
    query=requests.WaitQuery(),
    body="Move",
    example={"type": "play", "cards": ["9D", "9H"]},
    idempotent=True,
    errors=(
        "not_seated",
        "not_your_turn",
        "stale_version",
        "game_not_playing",
        "illegal_move",
        "rate_limited",
    ),
)
def make_move(call: Call, id: str) -> Json:
    """Make a move

    The reply follows once the move is on disk. With `version`, the move is refused if the game has gone on.
    """
    player, posted = call.player.id, call.read()
    retry = call.retry(read_json(posted))

    def act(table: Table) -> Act:
        return read_act(table.ruleset.name, seat_of(table, player), posted)

    if not call.query.get("wait"):
        return call.api.games.run(id, act, retry).view(player)
    with call.holding() as place:  # first, because a refused request must change nothing
        return player_view(_wait(call, call.api.games.run(id, act, retry).table, place), player)


@blueprint.get("/v1/games/<id>/events")
@operation(EventPage, query=requests.EventsQuery(), errors=("rate_limited",))
def list_events(call: Call, id: str) -> Json:
    """A game's events, as you may see them"""
    after = call.query.get("cursor") or call.query.get("after") or 0
    now = call.api.games.table(id)
    count = max(0, min(call.query["limit"], now.version - after))
    with call.gathering():
        call.spend("events_read", count)
        events = history.shown_events(call.api.services.streams, now, call.caller, after)
        items = list(call.in_turns(islice(events, count)))
    return {"items": items, "next": str(after + count) if after + count < now.version else None}


@blueprint.get("/v1/games/<id>/stream")
@operation(media_type=EVENT_STREAM, also=(204,), query=_STREAM_QUERY, errors=("rate_limited",))
def stream_game(call: Call, id: str) -> Response:
    """Follow a game

    Server-sent events: `id: VERSION` and `data: {"events": […], "view": {…}}`. The first comes at once, with the
    events after `Last-Event-ID` or `after`. `event: end` closes a game that is over, and a client that
    reconnects with its last id gets 204, which tells an `EventSource` to stop.
    """
    now = call.api.games.table(id)
    resumed = call.header("Last-Event-ID")
    after = (load(_STREAM_QUERY, {"after": resumed}) if resumed else call.query).get("after", now.version)
    if after > now.version:
        raise Invalid("after", "version-ahead", version=now.version)
    if now.is_over and resumed and after == now.version:
        return Response(status=204)
    call.spend("events_read", now.version - after)
    api, with_chat = call.api, call.query.get("chat", False)
    return event_stream(
        call, game_stream(api.services, api.hub, now, call.caller, after, call.in_turns, with_chat)
    )


def _wait(call: Call, table: Table, place: Place) -> Table:
    table = wait_for_turn(call.api.hub, table, call.caller, call.query["wait"], place)
    if not call.token_still_holds():
        raise Refused("unauthorized", "token-unknown")
    return table
