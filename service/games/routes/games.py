"""Creating, finding and closing games."""

import secrets
from collections.abc import Sequence

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Close, Occupant, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import player_view
from cardshed.service.games import history
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.schemas.requests import GamesQuery, NewGame, TableSettings
from cardshed.service.games.schemas.rules import load_deal, load_new_rules, load_style
from cardshed.service.games.schemas.view import View, ViewPage
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.lists import Lists, joinable, public
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.players import names
from cardshed.service.schemas.queries import Nothing

blueprint = Blueprint("games", __name__)

_SETTINGS = tuple(TableSettings().fields)


@blueprint.post("/v1/games")
@operation(
    View,
    status=201,
    token="required",
    body=NewGame(),
    example={"game": "tienlen", "seats": ["me", "bot:normal", "bot:normal", "bot:expert"]},
    idempotent=True,
    errors=("not_found",),
    cost={"games": 1},
)
def create_game(call: Call, *, hooks: Hooks) -> Response:
    """Create a game

    You are its host and need not sit. The cards are dealt as soon as no seat is open.
    `style` and `rules` take what `/v1/rulesets` lists; `deal` fixes the first round's cards.
    """
    body, ruleset = call.body, RULESETS[call.body["game"]]
    rules, deal = load_new_rules(ruleset, body), load_deal(ruleset, body["deal"])
    style = load_style(ruleset, body)
    return open_table(call, hooks, {"game": ruleset.name, "rules": rules, "style": style, "deal": deal})


@blueprint.get("/v1/games")
@operation(ViewPage, query=GamesQuery(), kind="heavy")
def list_games(call: Call, *, lists: Lists) -> Json:
    """Public games, newest first"""
    status, game = call.query.get("status"), call.query.get("game")
    if not call.query.get("joinable"):
        return page_of_games(call, lists, [public(status, game)])
    page = page_of_games(call, lists, [joinable(game)])
    return page | {"items": (view for view in page["items"] if status in (None, view["status"]))}


@blueprint.post("/v1/games/<id>/close")
@operation(View, token="required", body=Nothing(), errors=("game_not_playing",))
def close_game(call: Call, id: str) -> Json:
    """As host, end the game

    A round that is cut short gives no points, and its cards stay hidden.
    """
    return call.games.run(id, lambda _: Close(call.player.id)).view(call.caller)


def open_table(call: Call, hooks: Hooks, position: Json) -> Response:
    """Create a game with the seats and settings of the request's body."""
    body, player = call.body, call.player
    retry = call.retry(body)
    id = new_game_id(retry)
    step = call.games.recall(id, retry)
    if step is None:
        hooks.require_member(body.get("club"), player.id)
        call.games.budgets.require_room_for_game(call.origin)
        settings = {name: body[name] for name in _SETTINGS if name in body}
        setup = Created(
            id, seats=len(body["seats"]), host=player.id, invite=secrets.token_hex(8), **settings, **position
        )
        step = call.games.create(setup, [_occupant(call, seat) for seat in body["seats"]], retry)
    return reply(step.view(player.id), 201, call.location(f"/v1/games/{step.table.id}"))


def page_of_games(call: Call, lists: Lists, list_names: Sequence[str]) -> Json:
    """For a heavy route, which makes the items."""
    ids, cursor = lists.page(list_names, call.query["limit"], call.query.get("cursor"))
    views = (player_view(table, call.caller) for table in history.readable(call.games.streams, ids))
    return {"items": views, "next": cursor}


def seat_of(table: Table, player: str) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refused("not_seated", "not-seated")
    return seat


def _occupant(call: Call, seat: str) -> Occupant | None:
    if seat == "me":
        return names.occupant(call.player)
    return None if seat == "open" else bot_occupant(seat.removeprefix("bot:"))
