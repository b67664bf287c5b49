"""Creating, finding, joining and closing games."""

import secrets

from flask import Blueprint, Response

from domain.moves import Json
from domain.refusals import Refused
from domain.rulesets import RULESETS
from domain.table.commands import Close, Join, Leave, Occupant, Start, bot_occupant
from domain.table.events import Created
from domain.table.state import Table
from domain.table.view import player_view
from service import history
from service.api.call import Call
from service.api.routing import operation, reply
from service.schemas import requests
from service.schemas.responses import View, ViewPage
from service.store import lists
from service.store.appends import new_game_id

blueprint = Blueprint("games", __name__)

_HOST_ONLY = {"token": "required", "body": requests.Nothing(), "errors": ("forbidden", "game_not_playing")}


@blueprint.post("/v1/games")
@operation(
    View,
    status=201,
    token="required",
    body=requests.NewGame(),
    example={"game": "tienlen", "seats": ["me", "bot:normal", "bot:normal", "bot:expert"]},
    idempotent=True,
    errors=("rate_limited",),
)
def create_game(call: Call) -> Response:
    """Create a game

    You are its host and need not sit. The cards are dealt as soon as no seat is open.
    `rules` takes the options that `/v1/rulesets` lists; `deal` fixes the first round's cards.
    """
    ruleset = RULESETS[call.body["game"]]
    rules, deal = (
        ruleset.new_rules(requests.load_rules(ruleset, call.body["rules"])),
        requests.load_deal(ruleset, call.body["deal"]),
    )
    return open_table(call, {"game": ruleset.name, "rules": rules, "deal": deal})


@blueprint.get("/v1/games")
@operation(ViewPage, query=requests.GamesQuery())
def list_games(call: Call) -> Json:
    """Public games, newest first"""
    return page_of_games(call, lists.public(call.query.get("status"), call.query.get("game")))


@blueprint.post("/v1/games/<id>/seats")
@operation(
    View,
    token="required",
    body=requests.NewSeat(),
    example={"invite": "9f2c41d07a6be385"},
    idempotent=True,
    errors=("forbidden", "game_full", "game_not_playing", "rate_limited"),
)
def take_seat(call: Call, id: str) -> Json:
    """Take an open seat, or as host give it to a bot

    A game that is not public needs its `invite`. A `salt` goes into the next shuffle.
    """
    body, player = call.body, call.player
    occupant = bot_occupant(body["bot"]) if body.get("bot") else Occupant(player.name, player.id)
    invite = (body.get("invite") or "").lower()

    def join(table: Table) -> Join:
        if occupant.player and player.id != table.host:
            call.api.limits.check_room_for_game(player.id)
        return Join(player.id, occupant, body.get("seat"), invite, body.get("salt", ""))

    call.spend("seats")
    return call.api.games.run(id, join, call.retry(body)).view(player.id)


@blueprint.delete("/v1/games/<id>/seats/<int(max=99):seat>")
@operation(
    View,
    token="required",
    errors=("forbidden", "game_not_playing"),
)
def leave_seat(call: Call, id: str, seat: int) -> Json:
    """Leave, or as host remove someone

    During a round a bot plays on, and the seat opens when the round ends.
    """
    return call.api.games.run(id, lambda _: Leave(call.player.id, seat)).view(call.caller)


@blueprint.post("/v1/games/<id>/start")
@operation(View, **_HOST_ONLY)
def start_game(call: Call, id: str) -> Json:
    """As host, deal now, with normal bots in the open seats"""
    return call.api.games.run(id, lambda _: Start(call.player.id)).view(call.caller)


@blueprint.post("/v1/games/<id>/close")
@operation(View, **_HOST_ONLY)
def close_game(call: Call, id: str) -> Json:
    """As host, end the game

    A round that is cut short gives no points, and its cards stay hidden.
    """
    return call.api.games.run(id, lambda _: Close(call.player.id)).view(call.caller)


def open_table(call: Call, position: Json) -> Response:
    """Create a game with the seats and settings of the request's body."""
    body, player = call.body, call.player
    retry = call.retry(body)
    id = new_game_id(retry)
    step = call.api.games.recall(id, retry)
    if step is None:
        call.spend("games")
        call.api.limits.check_room_for_game(player.id)
        settings = {name: body[name] for name in requests.TableSettings().fields}
        setup = Created(
            id, seats=len(body["seats"]), host=player.id, invite=secrets.token_hex(8), **settings, **position
        )
        step = call.api.games.create(setup, [_occupant(call, seat) for seat in body["seats"]], retry)
    return reply(step.view(player.id), 201, call.location(f"/v1/games/{step.table.id}"))


def page_of_games(call: Call, name: str) -> Json:
    services = call.api.services
    ids, cursor = services.lists.page(name, call.query["limit"], call.query.get("cursor"))
    views = (player_view(table, call.caller) for table in history.readable(services.streams, ids))
    with call.holding():
        items = list(call.in_turns(views))
    return {"items": items, "next": cursor}


def seat_of(table: Table, player: str) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refused("not_seated", "not-seated")
    return seat


def _occupant(call: Call, seat: str) -> Occupant | None:
    if seat == "me":
        return Occupant(call.player.name, call.player.id)
    return None if seat == "open" else bot_occupant(seat.removeprefix("bot:"))
