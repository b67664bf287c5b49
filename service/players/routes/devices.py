"""A player's tokens, and the codes with which another device gets one."""

from textwrap import wrap

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.view import timestamp
from cardshed.service import clock
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.players import device_schemas as schemas
from cardshed.service.players.access import Grant, Request, hash_of
from cardshed.service.players.routes.me import shown
from cardshed.service.players.schemas import PlayerWithToken
from cardshed.service.players.store import Players, owner_of
from cardshed.service.schemas.queries import Nothing, PageQuery, page_from

blueprint = Blueprint("devices", __name__)


@blueprint.post("/v1/players/me/token")
@operation(
    PlayerWithToken,
    token="none",
    body=Nothing(),
    idempotent=True,
    errors=("unauthorized", "forbidden", "rate_limited"),
)
def replace_token(call: Call, *, players: Players) -> Json:
    """Replace your token

    The old one stops working, as do all your other tokens and codes, your recovery code too, and their streams
    end. You keep your id and your seats. If the reply is lost, the old token can repeat this request, with the
    same `Idempotency-Key`, for ten minutes.
    """
    if not (old := call.bearer()):
        raise Refused("unauthorized", "token-missing")
    call.who = players.authenticate(old)
    call.spend({"players": 1})
    player, token = players.change(owner_of(old), lambda access: access.replace_tokens(_request(call, old)))
    return shown(player, token=token)


@blueprint.post("/v1/players/me/codes")
@operation(
    schemas.SignInCode,
    status=201,
    token="required",
    body=schemas.NewCode(),
    idempotent=True,
    cost={"codes": 1},
)
def create_code(call: Call, *, players: Players) -> Json:
    """Make a code with which another device becomes you

    It works once, for ten minutes. With `lasting` it is a recovery code, which works any number of times, until
    a new one replaces it or the device that made it is signed out from another.
    """
    request = _request(call, call.token)
    if call.body.get("lasting"):
        _, code = players.change(call.player.id, lambda access: access.replace_recovery_code(request))
        return {"code": _grouped(code), "expires_at": None}
    code, grant = players.add_code(request)
    return {"code": _grouped(code), "expires_at": timestamp(grant.expires_at)}


@blueprint.get("/v1/players/me/codes")
@operation(schemas.WorkingCodePage, token="required", query=PageQuery())
def list_codes(call: Call, *, players: Players) -> Json:
    """Your codes that still work, the recovery code first

    The codes themselves are not stored, so they cannot be shown again.
    """
    access = players.access(call.player.id)
    lasting = [_code(grant, lasting=True) for grant in access.recovery]
    return page_from(
        lasting + [_code(grant, lasting=False) for grant in access.unused_codes(clock.now())], call.query
    )


@blueprint.post("/v1/tokens")
@operation(
    PlayerWithToken,
    status=201,
    token="none",
    body=schemas.NewToken(),
    example={"code": "7KQ2-M9XD-40TB", "device": "Phone"},
    idempotent=True,
    errors=("unauthorized", "forbidden"),
    cost={"codes": 1},
)
def sign_in(call: Call, *, players: Players) -> Json:
    """Trade a sign-in code or a recovery code for a token

    If the reply is lost, the same code and `Idempotency-Key` give the same token for ten minutes. When you have
    20 devices, a sign-in code is refused, and a recovery code signs out the oldest that did not make it.
    """
    player, token = players.redeem(_request(call, call.body["code"]), call.body.get("device"))
    return shown(player, token=token)


@blueprint.get("/v1/players/me/tokens")
@operation(schemas.DevicePage, token="required", query=PageQuery())
def list_devices(call: Call, *, players: Players) -> Json:
    """The devices that are signed in as you, oldest first"""
    grants = players.access(call.player.id).tokens
    return page_from([_device(call, grant) for grant in grants], call.query)


@blueprint.delete("/v1/players/me/tokens/<id>")
@operation(schemas.Device, token="required")
def sign_out(call: Call, id: str, *, players: Players) -> Json:
    """Sign a device out

    Your unused sign-in codes end too. So does your recovery code, if that device made it and another one asks.
    Once your only device is signed out, only a recovery code leads back to this player.
    """
    _, grant = players.change(call.player.id, lambda access: access.sign_out(call.token, id))
    return _device(call, grant)


def _grouped(code: str) -> str:
    return "-".join(wrap(code, 4))


def _code(grant: Grant, lasting: bool) -> Json:
    return {
        "lasting": lasting,
        "made_by": grant.device,
        "created_at": timestamp(grant.created_at or 0),
        "expires_at": None if lasting else timestamp(grant.expires_at),
    }


def _request(call: Call, secret: str) -> Request:
    return Request(secret, call.retry_key(), clock.now())


def _device(call: Call, grant: Grant) -> Json:
    return {
        "id": grant.id,
        "device": grant.device,
        "created_at": grant.created_at and timestamp(grant.created_at),
        "current": grant.hash == hash_of(call.token),
    }
