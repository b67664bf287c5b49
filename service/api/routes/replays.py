"""Replay files and forks."""

from flask import Response

from domain.moves import Json
from domain.refusals import Invalid
from domain.table.view import public_view
from service import history, imports
from service.api.call import Call
from service.api.routes.games import open_table
from service.api.routing import JSON, reply, route
from service.schemas import requests
from service.schemas.responses import Check, Replay, View


@route("GET", "/v1/games/<id>/replay", Replay, errors=("forbidden", "rate_limited"))
def get_replay(call: Call, id: str) -> Response:
    """The replay file: all finished rounds, with nothing hidden"""
    call.spend("replays")
    table = call.api.games.table(id)
    headers = {"Content-Disposition": f'attachment; filename="{table.setup.game}-{table.id}.json"'}
    return Response(imports.replay_of(call.api.services, table), headers=headers, content_type=JSON)


@route("GET", "/v1/games/<id>/check", Check, errors=("forbidden", "too_large", "rate_limited"))
def check_game(call: Call, id: str) -> Json:
    """Have the server verify the finished rounds

    If it is the server that you doubt, run `cardshed verify` on the replay file instead.
    """
    call.spend("imports")
    return imports.check(call.api.services, call.api.games.table(id))


@route(
    "POST",
    "/v1/replays",
    View,
    status=201,
    token="required",
    body="Replay",
    errors=("invalid_replay", "rate_limited"),
)
def import_replay(call: Call) -> Response:
    """Verify a replay file and keep it as a read-only game"""
    call.spend("imports")
    table = imports.import_replay(call.api.services, call.read(imports.LARGEST_REPLAY), call.player.id)
    return reply(public_view(table), 201, {"Location": f"/v1/games/{table.id}"})


@route(
    "POST",
    "/v1/games/<id>/forks",
    View,
    status=201,
    token="required",
    body=requests.NewFork(),
    example={"at": 40, "seats": ["me", "bot:expert"]},
    idempotent=True,
    errors=("forbidden", "rate_limited"),
)
def fork_game(call: Call, id: str) -> Response:
    """Play on from a position in a finished round"""
    table = call.api.games.table(id)
    position = history.position(call.api.services.streams, table, call.body["at"])
    if len(call.body["seats"]) != table.setup.seats:
        raise Invalid("seats", f"this position has {table.setup.seats} seats")
    return open_table(call, position)
