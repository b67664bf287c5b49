"""Replay files and forks."""

from functools import partial

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import Table
from cardshed.domain.table.view import public_view
from cardshed.service.games import history
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.routes.games import open_table
from cardshed.service.games.schemas.requests import NewFork
from cardshed.service.games.schemas.view import View
from cardshed.service.games.store.codec import decode, stored_at
from cardshed.service.http.call import Call
from cardshed.service.http.routing import JSON, operation, reply
from cardshed.service.limits import sizes
from cardshed.service.limits.usage import Usages
from cardshed.service.outages import DatabaseDown
from cardshed.service.replays import stored
from cardshed.service.replays.imports import LARGEST_REPLAY, Imports
from cardshed.service.replays.saved_page import can_draw, saved_page
from cardshed.service.replays.schemas import Check, PositionQuery, Replay
from cardshed.service.replays.verify import NO_ID, Finding
from cardshed.service.replays.verifying import verify_file
from cardshed.service.words import word

blueprint = Blueprint("replays", __name__)


def _all_events(call: Call, id: str) -> int:
    table = call.games.table(id)
    history.require_finished(table, 1, "replay-too-soon")
    return table.version


def _events_to_check(call: Call, id: str) -> int:
    if (events := _all_events(call, id)) > stored.MAX_EVENTS:
        raise Refused("too_large", "check-too-long")
    return events


def _verified(call: Call, table: Table) -> Finding:
    file = b"".join(filter(None, call.in_turns(stored.replay_of(call.games.streams, table))))
    return verify_file(call.api.shares, call.origin, file, NO_ID, {})


@blueprint.get("/v1/games/<id>/replay")
@operation(Replay, errors=("forbidden",), kind="heavy", cost={"replays": 1, "events_read": _all_events})
def get_replay(call: Call, id: str) -> Response:
    """The replay file: all finished rounds, with nothing hidden"""
    table = call.games.table(id)
    headers = {"Content-Disposition": f'attachment; filename="{table.setup.game}-{table.id}.json"'}
    return Response(stored.replay_of(call.games.streams, table), headers=headers, content_type=JSON)


@blueprint.get("/v1/games/<id>/replay.html")
@operation(
    media_type="text/html",
    query=PositionQuery(),
    errors=("forbidden", "too_large", "invalid_replay"),
    kind="heavy",
    cost={"replays": 1, "events_checked": _events_to_check},
)
def get_replay_page(call: Call, id: str) -> Response:
    """One page that holds the replay and its viewer, and needs no server

    `cardshed replay FILE --html OUT` makes the same page of the replay file.
    """
    table = call.games.table(id)
    if not can_draw(table.setup.game):
        raise Refused("forbidden", "page-no-such-game")
    found = _verified(call, table)
    found.require_sound()
    entries = (decode(stored_at(*entry), table.setup.game) for entry in found.entries)
    headers = {
        "Content-Disposition": f'attachment; filename="{table.setup.game}-{table.id}.html"',
        "Content-Security-Policy": "frame-ancestors 'none'",
    }
    return Response(saved_page(entries, call.query, call.language), headers=headers, mimetype="text/html")


@blueprint.get("/v1/games/<id>/check")
@operation(
    Check,
    errors=("forbidden", "too_large"),
    kind="heavy",
    cost={"imports": 1, "events_checked": _events_to_check},
)
def check_game(call: Call, id: str) -> Json:
    """Have the server verify the finished rounds

    If it is the server that you doubt, run `cardshed verify` on the replay file instead.
    """
    table = call.games.table(id)
    problem = _verified(call, table).problem
    return {
        "valid": problem is None,
        "rounds": table.rounds_finished,
        "preset": table.setup.deal is not None,
        "problem": problem and word(problem, call.language),
    }


@blueprint.post("/v1/replays")
@operation(
    View,
    status=201,
    token="required",
    body="Replay",
    errors=("invalid_replay",),
    kind="heavy",
    cost={"imports": 1, "stored_bytes": sizes.GAME},
)
def import_replay(call: Call, *, imports: Imports, usages: Usages) -> Response:
    """Verify a replay file and keep it as a read-only game

    It is deleted at its `expires_at`, after 30 days.
    """
    file = call.read(LARGEST_REPLAY, "bytes_imported")
    call.ticket.keep_charges()
    table = imports.add(
        call.player.id, file, call.in_turns, partial(verify_file, call.api.shares, call.origin)
    )
    size = sizes.of_import(usages.stream_size(table.id))  # which is known only once it is packed
    try:
        call.spend({"stored_bytes": size})
    except Refused:
        try:
            imports.delete(table, call.player.id)
        except DatabaseDown:  # so it stays
            call.games.budgets.charge(call.origin.digest, size)
        else:
            raise
    return reply(public_view(table), 201, call.location(f"/v1/games/{table.id}"))


@blueprint.delete("/v1/replays/<id>")
@operation(View, token="required", errors=("forbidden",))
def delete_import(call: Call, id: str, *, imports: Imports) -> Json:
    """Delete a replay that you imported, which frees its part of your quota"""
    table = call.games.table(id)
    with call.ticket.writing():
        imports.delete(table, call.player.id)
    return public_view(table)


@blueprint.post("/v1/games/<id>/forks")
@operation(
    View,
    status=201,
    token="required",
    body=NewFork(),
    example={"at": 40, "seats": ["me", "bot:expert"]},
    idempotent=True,
    errors=("forbidden",),
    kind="heavy",
    cost={"games": 1},
)
def fork_game(call: Call, id: str, *, hooks: Hooks) -> Response:
    """Play on from a position in a finished round"""
    call.ticket.keep_charges()
    streams, table = call.games.streams, call.games.table(id)
    position = history.position(streams, table, call.body["at"], len(call.body["seats"]))
    return open_table(call, hooks, position)
