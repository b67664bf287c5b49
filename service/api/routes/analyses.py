"""Hints and reviews."""

import time
from collections.abc import Callable

from flask import Blueprint, Response

from domain.moves import Json
from domain.table.state import Table
from service import analyses, history
from service.api.call import Call
from service.api.routes.games import seat_of
from service.api.routing import operation, reply
from service.schemas.analyses import Hint, NewReview, ResultQuery, Review
from service.schemas.queries import Nothing

blueprint = Blueprint("analyses", __name__)


@blueprint.post("/v1/games/<id>/hints")
@operation(
    Hint,
    status=202,
    token="required",
    body=Nothing(),
    errors=("forbidden", "not_seated", "not_your_turn", "game_not_playing", "rate_limited"),
)
def ask_hint(call: Call, id: str) -> Response:
    """Ask for your moves ranked by expected points

    For games created with `hints: true`. The result will be at `Location`.
    """
    call.spend("hints")
    services, player, table = call.api.services, call.player.id, call.api.games.table(id)
    analyses.ask_hint(services, table, seat_of(table, player), player)
    location = f"/v1/games/{id}/hints/{table.version}"
    return reply(analyses.read_hint(services, table, player, table.version), 202, call.location(location))


@blueprint.get("/v1/games/<id>/hints/<int:version>")
@operation(
    Hint,
    token="required",
    query=ResultQuery(),
    errors=("rate_limited",),
)
def get_hint(call: Call, id: str, version: int) -> Json:
    """A hint that you asked for in the last hour"""
    table = call.api.games.table(id)
    return _result(call, lambda: analyses.read_hint(call.api.services, table, call.player.id, version))


@blueprint.post("/v1/games/<id>/reviews")
@operation(
    Review,
    status=202,
    token="required",
    body=NewReview(),
    example={"round": 1},
    errors=("forbidden", "rate_limited"),
)
def ask_review(call: Call, id: str) -> Response:
    """Ask for a review of a finished round

    It is computed once, and will be at `Location`. Each move is judged only on what its seat knew then.
    """
    call.spend("reviews")
    table = call.api.games.table(id)
    round = call.body.get("round", table.rounds_finished)
    with call.turn():
        analyses.ask_review(call.api.services, table, round, call.player.id)
    review = _attributed(call, table, analyses.read_review(call.api.services, table, round))
    return reply(review, 202, call.location(f"/v1/games/{id}/reviews/{round}"))


@blueprint.get("/v1/games/<id>/reviews/<int:round>")
@operation(
    Review,
    query=ResultQuery(),
    errors=("rate_limited",),
)
def get_review(call: Call, id: str, round: int) -> Json:
    """A round's review, as far as it has come"""
    table = call.api.games.table(id)
    review = _result(call, lambda: analyses.read_review(call.api.services, table, round))
    return _attributed(call, table, review)


def _attributed(call: Call, table: Table, review: Json) -> Json:
    decisions = history.attributed(call.api.services.streams, table, review["decisions"])
    with call.holding():
        return review | {"decisions": list(call.in_turns(decisions))}


def _result(call: Call, read: Callable[[], Json]) -> Json:
    end, pause = time.monotonic() + call.query.get("wait", 0), 0.02
    result = read()
    if result["status"] == "running" and "wait" in call.query:
        with call.holding() as place:
            place.start_waiting()
            while result["status"] == "running" and time.monotonic() < end:
                if place.given_up or call.api.hub.closed:
                    break
                time.sleep(pause)
                result, pause = read(), min(pause * 1.25, 0.5)
    return result
