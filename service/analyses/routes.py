"""Hints and reviews."""

import time
from itertools import accumulate, repeat

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.table.state import Table
from cardshed.service.analyses.requests import Analyses, hint_job, review_job
from cardshed.service.analyses.schemas import Hint, NewReview, ResultQuery, Review
from cardshed.service.games import history
from cardshed.service.games.routes.games import seat_of
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.http.waiting import looks
from cardshed.service.schedule.jobs import Job
from cardshed.service.schemas.queries import Nothing

blueprint = Blueprint("analyses", __name__)


@blueprint.post("/v1/games/<id>/hints")
@operation(
    Hint,
    status=202,
    token="required",
    body=Nothing(),
    errors=("forbidden", "not_seated", "not_your_turn", "game_not_playing"),
    cost={"hints": 1},
)
def ask_hint(call: Call, id: str, *, analyses: Analyses) -> Response:
    """Ask for your moves ranked by expected points

    For games created with `hints: true`. The result will be at `Location`.
    """
    table = call.games.table(id)
    hint = analyses.ask_hint(table, seat_of(table, call.player.id), call.origin)
    return reply(hint, 202, call.location(f"/v1/games/{id}/hints/{table.version}"))


@blueprint.get("/v1/games/<id>/hints/<int:version>")
@operation(Hint, token="required", query=ResultQuery())
def get_hint(call: Call, id: str, version: int, *, analyses: Analyses) -> Json:
    """A hint that you asked for in the last hour"""
    table = call.games.table(id)
    return _result(call, analyses, hint_job(table.id, call.player.id, version))


@blueprint.post("/v1/games/<id>/reviews")
@operation(
    Review,
    status=202,
    token="required",
    body=NewReview(),
    example={"round": 1},
    errors=("forbidden",),
    kind="heavy",
    cost={"reviews": 1},
)
def ask_review(call: Call, id: str, *, analyses: Analyses) -> Json:
    """Ask for a review of a finished round

    It is computed once, and will be at `Location` for a week. Each move is judged only on what its seat knew then.
    """
    call.ticket.keep_charges()
    table = call.games.table(id)
    round = call.body.get("round", table.rounds_finished)
    review = analyses.ask_review(table, round, call.origin)
    call.headers = call.location(f"/v1/games/{id}/reviews/{round}")
    return _attributed(call, table, review)


@blueprint.get("/v1/games/<id>/reviews/<int:round>")
@operation(Review, query=ResultQuery(), kind="heavy")
def get_review(call: Call, id: str, round: int, *, analyses: Analyses) -> Json:
    """A round's review, as far as it has come"""
    table = call.games.table(id)
    review = _result(call, analyses, review_job(table.id, round))
    return _attributed(call, table, review)


def _attributed(call: Call, table: Table, review: Json) -> Json:
    decisions = history.attributed(call.games.streams, table, review["decisions"])
    return review | {"decisions": decisions}


def _result(call: Call, analyses: Analyses, job: Job) -> Json:
    """Workers announce no results, so it looks again after pauses that grow."""
    pauses = accumulate(repeat(1.25), lambda pause, growth: min(pause * growth, 0.5), initial=0.02)
    for _ in looks(call, lambda left: time.sleep(min(left, next(pauses)))):
        if (result := analyses.read(job))["status"] != "running":
            break
    return result
