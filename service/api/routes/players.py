"""Players."""

from flask import Blueprint, Response

from domain.moves import Json
from service.api.call import Call
from service.api.routes.games import page_of_games
from service.api.routing import operation
from service.api.sse import EVENT_STREAM, event_stream
from service.live.player_stream import player_stream
from service.schemas import requests, responses
from service.store import lists

blueprint = Blueprint("players", __name__)


@blueprint.post("/v1/players")
@operation(
    responses.PlayerWithToken,
    status=201,
    token="none",
    body=requests.NewPlayer(),
    example={"name": "North"},
    errors=("rate_limited",),
)
def create_player(call: Call) -> Json:
    """Become a player"""
    call.spend("players")
    player, token = call.api.services.players.create(call.body["name"])
    return {**player._asdict(), "token": token}


@blueprint.get("/v1/players/me")
@operation(responses.Player, token="required")
def get_me(call: Call) -> Json:
    """Who you are"""
    return call.player._asdict()


@blueprint.post("/v1/players/me/token")
@operation(
    responses.PlayerWithToken,
    token="required",
    body=requests.Nothing(),
    errors=("rate_limited",),
)
def replace_token(call: Call) -> Json:
    """Replace your token

    The old one stops working, and its streams end. You keep your id and your seats.
    """
    call.spend("players")
    return {**call.player._asdict(), "token": call.api.services.players.replace_token(call.player)}


@blueprint.get("/v1/players/me/games")
@operation(responses.ViewPage, token="required", query=requests.MyGamesQuery())
def list_my_games(call: Call) -> Json:
    """The games that you sit at, host or have imported, newest first"""
    return page_of_games(call, lists.of_player(call.player.id, unfinished="status" in call.query))


@blueprint.get("/v1/players/me/stream")
@operation(media_type=EVENT_STREAM, token="required", errors=("rate_limited",))
def stream_my_turns(call: Call) -> Response:
    """Follow your turns in all your games

    Server-sent events without ids. Each `data` is a view: first of every game that awaits you, then of each
    that comes to, or that changes while it does.
    """
    return event_stream(call, player_stream(call.api.services, call.api.hub, call.player.id))
