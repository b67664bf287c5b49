"""Matches, results, ratings and the feed."""

import time
from collections.abc import Iterator

from flask import Blueprint, Response

from domain.moves import Json
from domain.refusals import Refused
from domain.rulesets import RULESETS
from service import clock
from service.api.call import Call
from service.api.routing import operation, reply
from service.ladder import shown
from service.ladder.matches import Matchmaker, Wish
from service.live.channel import QUIET_SECONDS
from service.projections import history
from service.schemas import ladder as schemas
from service.schemas.fields import Word
from service.schemas.rules import load_new_rules, load_style
from service.schemas.table.view import View
from service.schemas.text import plain_code

blueprint = Blueprint("ladder", __name__)

_GAME = Word(RULESETS)
_BOT_SECONDS = {"person": 1.0, "bot": 0.0}
"""People need time to follow the bots' moves, and programs do not."""


@blueprint.post("/v1/matches")
@operation(
    View,
    status=201,
    also=(200,),
    token="required",
    body=schemas.NewMatch(),
    example={"game": "tienlen", "seats": 4},
    idempotent=True,
    errors=("rate_limited",),
)
def find_match(call: Call) -> Response:
    """Find a game

    You sit down at a waiting table that fits (200) or at a new one (201), and leave any other that you waited at.
    It is one round with a 30 s clock, shuffled seats, and no host or hints.
    """
    services, body, player = call.api.services, call.body, call.player
    ruleset = RULESETS[body["game"]]
    wish = Wish(
        game=ruleset.name,
        seats=body["seats"],
        style=load_style(ruleset, body),
        rated=body["rated"],
        rules=load_new_rules(ruleset, body),
        bots_after_seconds=body["bots_after_seconds"],
        bot_seconds=_BOT_SECONDS[player.kind],
    )
    call.spend("games")
    call.api.limits.check_room_for_game(player.id)
    step, is_new = Matchmaker(services, call.api.games).seat(player, wish, call.retry(body))
    return reply(step.view(player.id), 201 if is_new else 200, call.location(f"/v1/games/{step.table.id}"))


@blueprint.get("/v1/players/<id>")
@operation(schemas.Profile)
def get_player(call: Call, id: str) -> Json:
    """Anyone's statistics and ratings"""
    player = call.api.services.players.get(id)
    if player is None:
        raise Refused("not_found", "no-such-profile")
    return {"id": id, "name": player.name, "kind": player.kind, **shown.record(call.api.services, id)}


@blueprint.get("/v1/players/me/results")
@operation(schemas.ResultPage, token="required", query=schemas.ResultsQuery())
def list_my_results(call: Call) -> Json:
    """Your finished games, newest first

    A result stays when its game is deleted.
    """
    services, query, me = call.api.services, call.query, call.player.id
    games = [query["game"]] if "game" in query else RULESETS
    ids, cursor = history.page(services.ladder, me, games, query["limit"], query.get("cursor"))
    return {"items": shown.results(services, me, ids), "next": cursor}


@blueprint.get("/v1/players/me/results/<game_id>")
@operation(schemas.Result, token="required", query=schemas.ResultQuery(), errors=("rate_limited",))
def get_my_result(call: Call, game_id: str) -> Json:
    """Your result in one game

    It is written a moment after the game's end, so `wait` for it.
    """
    found = []
    for _ in _now_and_on_news(call):
        found = shown.results(call.api.services, call.player.id, [plain_code(game_id)])
        if found and (found[0]["rating"] or not found[0]["rated"]):
            break
    if not found:
        raise Refused("not_found", "no-such-result")
    return found[0]


@blueprint.get("/v1/leaderboards/<game>")
@operation(schemas.LeaderPage, query=schemas.LeadersQuery())
def get_leaderboard(call: Call, game: str) -> Json:
    """The players whose rating is settled, best first

    The bot levels stand among them, unless `kind` is `person`.
    """
    try:
        name, query = _GAME.find(game), call.query
    except KeyError:
        raise Refused("not_found", "no-such-leaderboard", games=_GAME.listed) from None
    return shown.leaderboard(call.api.services, name, query.get("kind"), query["limit"], query.get("cursor"))


@blueprint.get("/v1/feed")
@operation(
    schemas.FeedPage, token="required", query=schemas.FeedQuery(), errors=("cursor_expired", "rate_limited")
)
def get_feed(call: Call) -> Json:
    """What has happened in your games, oldest first

    Without a `cursor` it starts at the oldest item that is kept.
    """
    services, cursor = call.api.services, int(call.query["cursor"]) if "cursor" in call.query else None
    for _ in _now_and_on_news(call):
        news, cursor = services.ladder.player_feeds.page(
            call.player.id, cursor, call.query["limit"], clock.now()
        )
        if news:
            break
    return {"items": shown.news(services, news), "next": str(cursor)}


def _now_and_on_news(call: Call) -> Iterator[None]:
    """Yields at once and then, for as long as the query says to wait, whenever the caller may have news."""
    hub, end = call.api.hub, time.monotonic() + call.query.get("wait", 0)
    if not call.query.get("wait"):
        yield
        return
    with call.holding() as place, hub.inbox(call.player.id) as inbox:
        place.start_waiting()
        yield
        while (left := end - time.monotonic()) > 0 and not (hub.closed or place.given_up):
            inbox.filled.wait(min(left, QUIET_SECONDS))  # wake-ups can be lost
            inbox.filled.clear()
            if not call.token_still_holds():
                raise Refused("unauthorized", "token-unknown")
            yield
