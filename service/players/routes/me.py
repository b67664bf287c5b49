"""Your player: becoming one, and your name."""

from hmac import compare_digest

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.limits import sizes
from cardshed.service.players import schemas
from cardshed.service.players.store import PERSON, Player, Players
from cardshed.service.schemas.text import tidy
from cardshed.service.settings import Settings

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
def create_player(call: Call, *, players: Players, settings: Settings) -> Json:
    """Become a player

    A server that was started with `--sign-up-key` needs that key as the bearer token.
    """
    body, key = call.body, settings.sign_up_key
    if key and not compare_digest(call.bearer().encode(), tidy(key).encode(errors="surrogateescape")):
        raise Refused("unauthorized", "sign-up-key-needed")
    player, token = players.create(body["name"], body.get("kind", PERSON), body.get("device"))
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
def rename_me(call: Call, *, players: Players) -> Json:
    """Change your name

    Seats that you take from now on show the new one.
    """
    players.rename(call.player.id, call.body["name"])
    return shown(call.player._replace(name=call.body["name"]))


def shown(player: Player, **more: str) -> Json:
    return {"id": player.id, "name": player.name, "kind": player.kind, **more}
