"""Sitting down, leaving, and getting a table going."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Hurry, Join, Leave, Start, bot_occupant
from cardshed.domain.table.seats import reservation_of
from cardshed.domain.table.state import Table
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.rematch import rematch, standing_invite
from cardshed.service.games.schemas.requests import LeaveQuery, NewSeat, NewStart
from cardshed.service.games.schemas.view import View
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.players import names
from cardshed.service.players.store import Players
from cardshed.service.schemas.queries import Nothing

blueprint = Blueprint("seats", __name__)


@blueprint.post("/v1/games/<id>/seats")
@operation(
    View,
    token="required",
    body=NewSeat(),
    example={"invite": "9f2c41d07a6be385"},
    idempotent=True,
    errors=("game_full", "game_not_playing"),
    cost={"seats": 1},
)
def take_seat(call: Call, id: str, *, hooks: Hooks) -> Json:
    """Take an open seat, come back to your own, or as host give one to a bot

    A game that is not public needs its `invite`, unless you have played in it or are in its `club`. A `salt` goes
    into the next shuffle. During a round, `next_round` reserves a seat that will open.
    """
    body, player = call.body, call.player

    def join(table: Table) -> Join:
        if not body.get("bot"):
            _check_room(call, table)
            for check in hooks.before_seating:
                check(table, player.id)
        occupant = bot_occupant(body["bot"]) if body.get("bot") else names.occupant(player, table)
        wishes = body.get("seat"), body.get("invite"), body.get("salt", ""), body.get("next_round", False)
        return Join(player.id, occupant, *wishes)

    def join_as_member(table: Table) -> Join:
        return replace(join(table), invite=standing_invite(table, player.id))

    try:
        return call.games.run(id, join, call.retry(body)).view(player.id)
    except Refused as refusal:
        # Only now is the database asked, so that all who have an invite or a seat get in while it is down.
        is_uninvited = refusal.message.id in ("table-private", "table-old-invite")
        club = is_uninvited and call.games.table(id).setup.club
        if not (club and hooks.is_member(club, player.id)):
            raise
    return call.games.run(id, join_as_member, call.retry(body)).view(player.id)


@blueprint.delete("/v1/games/<id>/seats/<int(max=99):seat>")
@operation(View, token="required", query=LeaveQuery(), errors=("game_not_playing", "stale_version"))
def leave_seat(call: Call, id: str, seat: int) -> Json:
    """Leave or give up a reservation, or as host remove someone

    During a round a bot plays on, and the seat opens when the round ends. A removal replaces the invite.
    """

    def leave(table: Table) -> Leave:
        meant = call.query.get("player")
        if meant and seat not in (table.find_seat(meant), reservation_of(table, meant)):
            raise Refused("stale_version", "seat-has-changed").adding(version=table.version)
        return Leave(call.player.id, seat)

    return call.games.run(id, leave).view(call.caller)


@blueprint.post("/v1/games/<id>/start")
@operation(View, token="required", body=NewStart(), errors=("game_not_playing",))
def start_game(call: Call, id: str) -> Json:
    """As host, deal now, with normal bots in the open seats or without those seats"""
    command = Start(call.player.id) if call.body["bots"] else Start(call.player.id, filler=None)
    return call.games.run(id, lambda _: command).view(call.caller)


@blueprint.post("/v1/games/<id>/hurry")
@operation(
    View,
    token="required",
    body=Nothing(),
    idempotent=True,
    errors=("not_seated", "game_not_playing"),
    cost={"seats": 1},
)
def hurry(call: Call, id: str) -> Json:
    """Give a deadline to those whom a table without a clock waits for

    It is 60 seconds from now, and at least two minutes from when the wait began. Whoever misses it is absent.
    """
    return call.games.run(id, lambda _: Hurry(call.player.id), call.retry({})).view(call.caller)


@blueprint.post("/v1/games/<id>/rematch")
@operation(
    View,
    status=201,
    also=(200,),
    token="required",
    body=Nothing(),
    idempotent=True,
    errors=("not_seated", "game_not_playing", "game_full"),
    cost={"games": 1},
)
def ask_rematch(call: Call, id: str, *, players: Players, hooks: Hooks) -> Response:
    """Take your old seat in the one game that follows this one

    For those seated at the end, or absent then. The first to ask creates it and is its host.
    It deals when all are back. It stays in the game's `club` if its host is a member.
    """
    with call.ticket.writing():
        old, admit = call.games.table(id), partial(_check_room, call)
        step, made = rematch(players, call.games, hooks, old, call.player, call.retry({}), admit)
    return reply(step.view(call.caller), 201 if made else 200, call.location(f"/v1/games/{step.table.id}"))


def _check_room(call: Call, table: Table | None) -> None:
    """A game that the caller hosts or has a reservation in is counted already."""
    player, budgets = call.player.id, call.games.budgets
    if not table:
        budgets.require_room_for_game(call.origin)
    elif player != table.host and reservation_of(table, player) is None:
        budgets.require_room_for_seat(call.origin, is_new_to_table=table.member(player) is None)
