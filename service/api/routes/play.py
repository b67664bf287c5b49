"""Looking at a game, moving in it, and following it."""

from flask import Response

from domain.moves import Json
from domain.refusals import Invalid
from domain.sight import ALL
from domain.table.commands import Act
from domain.table.state import Table
from domain.table.view import player_view
from service import history
from service.api.call import Call
from service.api.problems import standard
from service.api.routes.games import seat_of
from service.api.routing import route
from service.api.sse import EVENT_STREAM, event_stream
from service.live.feeds import game_feed, wait_for_turn
from service.schemas import requests
from service.schemas.fields import load, read_json
from service.schemas.moves import load_act
from service.schemas.responses import EventPage, View

_STREAM_QUERY = requests.StreamQuery()


@route("GET", "/v1/games/<id>", View, query=requests.ViewQuery(), errors=("forbidden", "rate_limited"))
def get_game(call: Call, id: str) -> Json:
    """Your view of a game, now or as it was"""
    query, now = call.query, call.api.games.table(id)
    if query.get("wait") and "at" not in query and not (now.is_over or call.caller in now.awaited):
        with call.holding():
            now = _wait(call, now)
    then = history.table_at(call.api.services.streams, now, query.get("at"))
    if "sight" in query:
        return history.view_as(
            now, then, call.caller, ALL if query["sight"] == "all" else int(query["sight"])
        )
    return player_view(then, call.caller)


@route(
    "POST",
    "/v1/games/<id>/moves",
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
    player, body = call.player.id, read_json(call.read())

    def act(table: Table) -> Act:
        return load_act(table.ruleset, seat_of(table, player), body)

    if not call.query.get("wait"):
        return call.api.games.run(id, act, call.retry(body)).view(player)
    with call.holding():  # first, because a refused request must change nothing
        return player_view(_wait(call, call.api.games.run(id, act, call.retry(body)).table), player)


@route("GET", "/v1/games/<id>/events", EventPage, query=requests.EventsQuery())
def list_events(call: Call, id: str) -> Json:
    """A game's events, as you may see them"""
    after = call.query.get("cursor") or call.query.get("after") or 0
    now = call.api.games.table(id)
    return history.events_page(call.api.services.streams, now, call.caller, after, call.query["limit"])


@route("GET", "/v1/games/<id>/stream", media_type=EVENT_STREAM, query=_STREAM_QUERY, errors=("rate_limited",))
def stream_game(call: Call, id: str) -> Response:
    """Follow a game

    Server-sent events: `id: VERSION` and `data: {"events": […], "view": {…}}`. The first comes at once, with the
    events after `Last-Event-ID` or `after`. `event: end` closes a game that is over.
    """
    now = call.api.games.table(id)
    resumed = call.environ.get("HTTP_LAST_EVENT_ID")
    after = (load(_STREAM_QUERY, {"after": resumed}) if resumed else call.query).get("after", now.version)
    if after > now.version:
        raise Invalid("after", f"this game has only reached version {now.version}")
    return event_stream(call, game_feed(call.api.services, call.api.hub, now, call.caller, after))


def _wait(call: Call, table: Table) -> Table:
    table = wait_for_turn(call.api.hub, table, call.caller, call.query["wait"])
    if not call.token_still_holds():
        raise standard("unauthorized")
    return table
