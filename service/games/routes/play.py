"""Looking at a game, moving in it, and following it."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import orjson
from flask import Blueprint, Request, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.sight import ALL
from cardshed.domain.table.commands import Act
from cardshed.domain.table.state import WAITING, Table
from cardshed.domain.table.view import player_view
from cardshed.service.games import history
from cardshed.service.games.hooks import Hooks
from cardshed.service.games.live.game_stream import game_stream
from cardshed.service.games.live.update import Reader
from cardshed.service.games.routes.games import seat_of
from cardshed.service.games.schemas import requests
from cardshed.service.games.schemas.events import EventPage
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.games.schemas.view import View
from cardshed.service.http.call import Call
from cardshed.service.http.guard import Kind
from cardshed.service.http.routing import JSON, minimal_reply, operation, wants_minimal
from cardshed.service.http.sse import EVENT_STREAM, event_stream
from cardshed.service.http.waiting import looks
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.schemas.fields import load, read_json

blueprint = Blueprint("play", __name__)

_STREAM_QUERY = requests.StreamQuery()


def _heavy_if_past(request: Request) -> Kind:
    return "heavy" if "at" in request.args else "quick"


@blueprint.get("/v1/games/<id>")
@operation(View, query=requests.ViewQuery(), errors=("forbidden",), kind=_heavy_if_past)
def get_game(call: Call, id: str) -> Json | Response:
    """Your view of a game, now or as it was"""
    query, now = call.query, call.games.table(id)
    if query.get("wait") and "at" not in query and not (now.is_over or call.caller in now.awaited):
        if now.status == WAITING and now.setup.match and call.caller in now.people and "sight" not in query:
            return Response(_padded_wait(call, now), content_type=JSON, headers={"X-Accel-Buffering": "no"})
        now = _when_awaited(call, now)
    then = history.table_at(call.games.streams, now, query.get("at"))
    if "sight" in query:
        return history.view_as(
            now, then, call.caller, ALL if query["sight"] == "all" else int(query["sight"])
        )
    return player_view(then, call.caller)


@blueprint.post("/v1/games/<id>/moves")
@operation(
    View,
    token="required",
    query=requests.WaitQuery(),
    body="Move",
    example={"type": "play", "cards": ["9D", "9H"]},
    idempotent=True,
    minimal=True,
    errors=("not_seated", "not_your_turn", "stale_version", "game_not_playing", "illegal_move"),
)
def make_move(call: Call, id: str) -> Json | Response:
    """Make a move

    The reply follows once the move is on disk. With `version`, the move is refused if the game has gone on.
    """
    player, posted = call.player.id, read_json(call.read())
    retry = call.retry(posted, in_series=True)

    def act(table: Table) -> Act:
        return load_act(table.ruleset, seat_of(table, player), posted)

    step = call.games.run(id, act, retry)
    if call.query.get("wait"):
        return player_view(_when_awaited(call, step.table), player)
    return minimal_reply(step.table.version) if wants_minimal(call) else step.view(player)


def _page_of_events(call: Call, now: Table) -> range:
    """The version before each of its events."""
    after = call.query.get("cursor") or call.query.get("after") or 0
    return range(after, min(after + call.query["limit"], now.version))


def _events_in_page(call: Call, id: str) -> int:
    return len(_page_of_events(call, call.games.table(id)))


@blueprint.get("/v1/games/<id>/events")
@operation(EventPage, query=requests.EventsQuery(), kind="heavy", cost={"events_read": _events_in_page})
def list_events(call: Call, id: str) -> Json:
    """A game's events, as you may see them"""
    now = call.games.table(id)
    page = _page_of_events(call, now)
    events = history.shown_events(call.games.streams, now, call.caller, page.start)
    return {"items": islice(events, len(page)), "next": str(page.stop) if page.stop < now.version else None}


def _last_seen(call: Call, now: Table) -> int:
    resumed = call.header("Last-Event-ID")
    after: int = (load(_STREAM_QUERY, {"after": resumed}) if resumed else call.query).get(
        "after", now.version
    )
    if after > now.version:
        raise Invalid("after", "version-ahead", version=now.version)
    return after


def _events_in_backlog(call: Call, id: str) -> int:
    now = call.games.table(id)
    return now.version - _last_seen(call, now)


@blueprint.get("/v1/games/<id>/stream")
@operation(
    media_type=EVENT_STREAM,
    also=(204,),
    query=_STREAM_QUERY,
    kind="stream",
    cost={"events_read": _events_in_backlog},
)
def stream_game(call: Call, id: str, *, hooks: Hooks) -> Response:
    """Follow a game

    Server-sent events: `id: VERSION` and `data: {"events": […], "view": {…}}`. The first comes at once, with the
    events after `Last-Event-ID` or `after`. `event: end` closes a game that is over, and a client that
    reconnects with its last id gets 204, which tells an `EventSource` to stop.
    """
    now = call.games.table(id)
    after = _last_seen(call, now)
    if now.is_over and call.header("Last-Event-ID") and after == now.version:
        return Response(status=204)
    call.ticket.wake_with(now.setup.tournament)
    read_chat = call.query.get("chat") and hooks.chat_reader
    chat = read_chat(call.caller) if read_chat else None
    reader = Reader(call.caller, bool(call.query.get("lean")))
    messages = game_stream(call.games.streams, call.api.hub, now, reader, after, call.in_turns, chat)
    return event_stream(call, messages)


def _when_awaited(call: Call, table: Table) -> Table:
    return deque(_until_awaited(call, table), maxlen=1).pop()


def _until_awaited(call: Call, table: Table) -> Iterator[Table]:
    """The table at each look, until it awaits the caller or is over, or the wait ends."""
    call.ticket.wake_with(table.setup.tournament)
    with call.api.hub.channel(table.id) as channel:
        # A table that comes from an idempotency key may be long out of date, so only the channel's counts.
        def is_done() -> bool:
            now = channel.table
            return channel.closed or (
                now.version >= table.version and (now.is_over or call.caller in now.awaited)
            )

        channel.poke(table.version)
        for _ in looks(call, partial(channel.wait_until, is_done)):
            was_done = is_done()
            yield channel.table if channel.version >= table.version else table
            if was_done:
                return


def _padded_wait(call: Call, table: Table) -> Iterator[bytes]:
    """A wait keeps a seat at a match, and only a write shows that its client has gone. So spaces precede the JSON."""
    with suppress(Refused, *UNAVAILABLE):  # the status has been sent, and the next request will be told
        for latest in _until_awaited(call, table):
            call.ticket.pause()
            table = latest
            yield b" "
    call.ticket.pause()
    yield orjson.dumps(player_view(table, call.caller))
