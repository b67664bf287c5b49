"""A player's tokens, and the codes with which another device gets one."""

from textwrap import wrap

from flask import Blueprint

from domain.moves import Json
from domain.refusals import Refused
from domain.table.view import timestamp
from service import clock
from service.api.call import Call
from service.api.routes.players import shown
from service.api.routing import operation
from service.schemas import devices as schemas
from service.schemas.players import PlayerWithToken
from service.schemas.queries import Nothing, PageQuery
from service.store.people.access import Grant, Request, hash_of

blueprint = Blueprint("devices", __name__)


@blueprint.post("/v1/players/me/token")
@operation(
    PlayerWithToken,
    token="none",
    body=Nothing(),
    idempotent=True,
    errors=("unauthorized", "forbidden", "rate_limited"),
)
def replace_token(call: Call) -> Json:
    """Replace your token

    The old one stops working, as do all your other tokens and codes, and their streams end. You keep your id and
    your seats. If the reply is lost, the old token can repeat this request, with the same `Idempotency-Key`, for
    ten minutes.
    """
    if not (old := call.bearer()):
        raise Refused("unauthorized", "token-missing")
    players = call.api.services.players
    call.who = players.authenticate(old)
    call.spend("players")
    player, token = players.replace_tokens(_request(call, old))
    return shown(player, token=token)


@blueprint.post("/v1/players/me/codes")
@operation(
    schemas.SignInCode,
    status=201,
    token="required",
    body=Nothing(),
    idempotent=True,
    errors=("rate_limited",),
)
def create_code(call: Call) -> Json:
    """Make a code with which another device becomes you

    It works once, for ten minutes.
    """
    call.spend("codes")
    code, grant = call.api.services.players.add_code(_request(call, call.token))
    return {"code": "-".join(wrap(code, 4)), "expires_at": timestamp(grant.expires_at)}


@blueprint.post("/v1/tokens")
@operation(
    PlayerWithToken,
    status=201,
    token="none",
    body=schemas.NewToken(),
    example={"code": "7KQ2-M9XD-40TB", "device": "Phone"},
    idempotent=True,
    errors=("unauthorized", "forbidden", "rate_limited"),
)
def sign_in(call: Call) -> Json:
    """Trade a sign-in code for a token"""
    call.spend("codes")
    player, token = call.api.services.players.redeem(
        _request(call, call.body["code"]), call.body.get("device")
    )
    return shown(player, token=token)


@blueprint.get("/v1/players/me/tokens")
@operation(schemas.DevicePage, token="required", query=PageQuery())
def list_devices(call: Call) -> Json:
    """The devices that are signed in as you, oldest first"""
    grants, start = call.api.services.players.devices(call.player.id), int(call.query.get("cursor", "0"), 16)
    end = start + call.query["limit"]
    items = [_device(call, grant) for grant in grants[start:end]]
    return {"items": items, "next": f"{end:x}" if end < len(grants) else None}


@blueprint.delete("/v1/players/me/tokens/<id>")
@operation(schemas.Device, token="required")
def sign_out(call: Call, id: str) -> Json:
    """Sign a device out

    Your unused codes end too. If it is your only device, nobody can become this player again.
    """
    return _device(call, call.api.services.players.sign_out(call.token, id))


def _request(call: Call, secret: str) -> Request:
    return Request(secret, call.retry_key(), clock.now())


def _device(call: Call, grant: Grant) -> Json:
    return {
        "id": grant.id,
        "device": grant.device,
        "created_at": grant.created_at and timestamp(grant.created_at),
        "current": grant.hash == hash_of(call.token),
    }
