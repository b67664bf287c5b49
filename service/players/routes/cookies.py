"""The page's way back to its players when the browser has cleared its storage: a cookie for each of them.

A cookie holds a sealed token, and only these routes read it. They are the page's own, and no part of the API.
"""

import re
from typing import NamedTuple

from flask import Blueprint, Response
from marshmallow import Schema, fields, validate

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.service import clock
from cardshed.service.http.call import Call
from cardshed.service.http.routing import JSON, operation, reply
from cardshed.service.players.sealed_tokens import seal, unseal
from cardshed.service.players.store import Players
from cardshed.service.schemas.fields import Flag
from cardshed.service.settings import DAY

MAX_PLAYERS = 10
_COOKIE_SECONDS = 400 * DAY
"""The longest that browsers allow. Every visit renews it."""
_NAME = re.compile(r"cardshed-([0-9a-f]{16})")
"""Servers on different ports of one host share their cookies, so each player's has a name of its own."""
_VALUE = re.compile(r"([0-9]{1,15})\.([0-9a-f]{86})")

blueprint = Blueprint("browsers", __name__)


class _Held(Schema):
    token = fields.String(load_default="")
    """That of the player whom the browser plays as."""
    others = fields.List(fields.String(), validate=validate.Length(max=MAX_PLAYERS), load_default=list)
    secure = Flag(load_default=False)
    """The page came over HTTPS. Behind a proxy only the page knows."""


class _Forgotten(Schema):
    player = fields.String(required=True)


class _Cookie(NamedTuple):
    renewed_at: int
    player: str
    sealed: str


@blueprint.post("/web/browser/players")
@operation(token="none", body=_Held())
def find_players(call: Call, *, players: Players) -> Response:
    """Renews the cookie for `token`, and lists the tokens that work: those sent, then those in the cookies."""
    _require_own_page(call)
    token, cookies = call.body["token"], _cookies(call)
    opened = [unseal(cookie.sealed, players.access(cookie.player)) for cookie in cookies[:MAX_PLAYERS]]
    working: list[Json] = [
        {"id": player.id, "name": player.name, "token": each}
        for each in dict.fromkeys([token, *call.body["others"], *opened])
        if each and (player := players.authenticate(each))
    ]
    response = reply({"items": working})
    if working and working[0]["token"] == token:
        value = f"{clock.now()}.{seal(token)}"
        _set(response, working[0]["id"], value, _COOKIE_SECONDS, call.body["secure"])
        # A cookie that does not open stays, as the server may only have the wrong data for now. But proxies
        # refuse long headers, so the oldest have to go.
        for cookie in [cookie for cookie in cookies if cookie.player != working[0]["id"]][MAX_PLAYERS - 1 :]:
            _set(response, cookie.player, "", 0)
    return response


@blueprint.post("/web/browser/forget")
@operation(token="none", body=_Forgotten())
def forget_player(call: Call) -> Response:
    _require_own_page(call)
    response, id = reply({}), call.body["player"]
    if any(cookie.player == id for cookie in _cookies(call)):
        _set(response, id, "", 0)
    return response


def _require_own_page(call: Call) -> None:
    """Another site must not plant a player of its own here.

    Browsers send `Sec-Fetch-Site` only over HTTPS. But a form cannot send JSON, and another site's script can do
    so with cookies only if CORS allows credentials, which it never does here.
    """
    if call.request.mimetype != JSON or call.header("Sec-Fetch-Site") not in ("", "same-origin"):
        raise Refused("forbidden", "only-the-page")


def _cookies(call: Call) -> list[_Cookie]:
    """The latest first."""
    found = [
        _Cookie(int(value[1]), name[1], value[2])
        for key, text in call.request.cookies.items()
        if (name := _NAME.fullmatch(key)) and (value := _VALUE.fullmatch(text))
    ]
    return sorted(found, reverse=True)


def _set(response: Response, player: str, value: str, seconds: int, secure: bool = False) -> None:
    """Without a path, a cookie belongs to the folder that the browser asked in, wherever a proxy mounts it."""
    response.set_cookie(
        f"cardshed-{player}", value, seconds, path=None, secure=secure, httponly=True, samesite="Strict"
    )
