"""Your player: becoming one, your games, your name and your end."""

from functools import partial
from hmac import compare_digest

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.erasure import ERASED_NAME
from cardshed.service.deletion import passes
from cardshed.service.games.live.player_stream import player_stream, unfinished_lists
from cardshed.service.games.routes.games import page_of_games
from cardshed.service.games.schemas.requests import MyGamesQuery, MyStreamQuery
from cardshed.service.games.schemas.view import ViewPage
from cardshed.service.games.store import lists
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.http.sse import EVENT_STREAM, event_stream
from cardshed.service.limits import sizes
from cardshed.service.players import schemas
from cardshed.service.players.store import PERSON, Player
from cardshed.service.schemas.text import tidy

blueprint = Blueprint("players", __name__)


@blueprint.post("/v1/players")
@operation(
    schemas.PlayerWithToken,
    status=201,
    token="none",
    body=schemas.NewPlayer(),
    example={"name": "North"},
    errors=("unauthorized",),
    cost={"players": 1, "stored_bytes": sizes.PLAYER},
)
def create_player(call: Call) -> Json:
    """Become a player

    A server that was started with `--sign-up-key` needs that key as the bearer token.
    """
    services, body = call.api.services, call.body
    key = services.settings.sign_up_key
    if key and not compare_digest(call.bearer().encode(), tidy(key).encode(errors="surrogateescape")):
        raise Refused("unauthorized", "sign-up-key-needed")
    player, token = services.players.create(body["name"], body.get("kind", PERSON), body.get("device"))
    return shown(player, token=token)


@blueprint.get("/v1/players/me")
@operation(schemas.Player, token="required")
def get_me(call: Call) -> Json:
    """Who you are"""
    return shown(call.player)


@blueprint.patch("/v1/players/me")
@operation(
    schemas.Player,
    token="required",
    body=schemas.NewName(),
    example={"name": "Nord"},
    errors=("not_found",),
    cost={"players": 1},
)
def rename_me(call: Call) -> Json:
    """Change your name

    Seats that you take from now on show the new one.
    """
    call.api.services.players.rename(call.player.id, call.body["name"])
    return shown(call.player._replace(name=call.body["name"]))


@blueprint.delete("/v1/players/me")
@operation(schemas.Player, token="required", errors=("not_found",))
def delete_me(call: Call) -> Json:
    """Delete your player

    Your tokens end at once. A worker then gives up your seats, deletes your chat and your imports, and takes
    your name out of every game. The games still verify, and still count for the others.
    """
    passes.delete(call.api.services, call.player.id)
    return shown(call.player._replace(name=ERASED_NAME))


@blueprint.get("/v1/players/me/games")
@operation(ViewPage, token="required", query=MyGamesQuery(), kind="heavy")
def list_my_games(call: Call) -> Json:
    """The games that you sit at, were dealt into, host or have imported, newest first"""
    player = call.player.id
    return page_of_games(
        call, unfinished_lists(player) if "status" in call.query else [lists.of_player(player)]
    )


@blueprint.get("/v1/players/me/stream")
@operation(media_type=EVENT_STREAM, token="required", query=MyStreamQuery(), kind="stream")
def stream_my_turns(call: Call) -> Response:
    """Follow your turns in all your games

    Server-sent events without ids. Each `data` is a view: first of every game that awaits you, then of each
    that comes to, or that changes while it does. `notices` adds named events, each with a view: `game_ended`,
    `matched` when a match of yours is dealt, and `rematch` with the new game in which a seat is kept for you.
    """
    api, notices = call.api, call.query.get("notices", False)
    in_turns = partial(api.shares.in_turns, call.origin)
    return event_stream(call, player_stream(api.services, api.hub, call.player.id, notices, in_turns))


def shown(player: Player, **more: str) -> Json:
    return {"id": player.id, "name": player.name, "kind": player.kind, **more}
