"""A player's own games."""

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.service.games.live.player_stream import player_stream, unfinished_lists
from cardshed.service.games.routes.games import page_of_games
from cardshed.service.games.schemas.requests import MyGamesQuery, MyStreamQuery
from cardshed.service.games.schemas.view import ViewPage
from cardshed.service.games.store.lists import Lists, of_player
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.http.sse import EVENT_STREAM, event_stream

blueprint = Blueprint("my_games", __name__)


@blueprint.get("/v1/players/me/games")
@operation(ViewPage, token="required", query=MyGamesQuery(), kind="heavy")
def list_my_games(call: Call, *, lists: Lists) -> Json:
    """The games that you sit at, were dealt into, host or have imported, newest first"""
    player = call.player.id
    names = unfinished_lists(player) if "status" in call.query else [of_player(player)]
    return page_of_games(call, lists, names)


@blueprint.get("/v1/players/me/stream")
@operation(media_type=EVENT_STREAM, token="required", query=MyStreamQuery(), kind="stream")
def stream_my_turns(call: Call, *, lists: Lists) -> Response:
    """Follow your turns in all your games

    Server-sent events without ids. Each `data` is a view: first of every game that awaits you, then of each
    that comes to, or that changes while it does. `notices` adds named events, each with a view: `game_ended`,
    `matched` when a match or a tournament's table of yours is dealt, and `rematch` with the new game in which a
    seat is kept for you.
    """
    notices = call.query.get("notices", False)
    messages = player_stream(call.games.streams, lists, call.api.hub, call.player.id, notices, call.in_turns)
    return event_stream(call, messages)
