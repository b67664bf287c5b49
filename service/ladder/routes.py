"""Matches, results, ratings and the feed."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.service import clock
from cardshed.service.games.schemas.rules import load_new_rules, load_style
from cardshed.service.games.schemas.view import View
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.http.waiting import looks
from cardshed.service.ladder import schemas, shown
from cardshed.service.ladder.matches import Matchmaker, Wish
from cardshed.service.ladder.projections import history
from cardshed.service.limits import sizes
from cardshed.service.players.names import shown_name
from cardshed.service.schemas.fields import Word
from cardshed.service.schemas.text import plain_code

blueprint = Blueprint("ladder", __name__)

_GAME = Word(RULESETS)
_BOT_SECONDS = {"person": 1.0, "bot": 0.0}
"""People need time to follow the bots' moves, and programs do not."""
_FEW = 20
T = TypeVar("T")


@blueprint.post("/v1/matches")
@operation(
    View,
    status=201,
    also=(200,),
    token="required",
    body=schemas.NewMatch(),
    example={"game": "tienlen", "seats": 4},
    idempotent=True,
    cost={"games": 1},
)
def find_match(call: Call) -> Response:
    """Find a game

    You sit down at a waiting table that fits (200) or at a new one (201), and leave any other that you waited at.
    It is one round with a 30 s clock, shuffled seats, and no host or hints. While you wait, keep a stream or a
    `wait` open or make some request every few seconds, since your seat lapses 15 s after you were last heard from.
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
    services.budgets.require_room_for_game(call.origin)
    retry = call.retry(body)
    step, is_new = Matchmaker(services, call.games).seat(player, call.address, wish, retry)
    if retry and not step.entry:  # a player who already waits there stores only the key
        services.budgets.charge(call.origin.digest, sizes.RETRY_KEY)
    return reply(step.view(player.id), 201 if is_new else 200, call.location(f"/v1/games/{step.table.id}"))


@blueprint.get("/v1/players/<id>")
@operation(schemas.Profile)
def get_player(call: Call, id: str) -> Json:
    """Anyone's statistics and ratings"""
    player = call.api.services.players.get(id)
    if player is None:
        raise Refused("not_found", "no-such-profile")
    return {"id": id, "name": shown_name(player), "kind": player.kind, **shown.record(call.api.services, id)}


@blueprint.get("/v1/players/me/results")
@operation(schemas.ResultPage, token="required", query=schemas.ResultsQuery(), kind="heavy")
def list_my_results(call: Call) -> Json:
    """Your finished games, newest first

    A result stays when its game is deleted.
    """
    services, query, me = call.api.services, call.query, call.player.id
    games = [query["game"]] if "game" in query else RULESETS
    ids, cursor = history.page(services.ladder, me, games, query["limit"], query.get("cursor"))
    return {
        "items": (item for some in _few_at_a_time(ids) for item in shown.results(services, me, some)),
        "next": cursor,
    }


@blueprint.get("/v1/players/me/results/<game_id>")
@operation(schemas.Result, token="required", query=schemas.ResultQuery())
def get_my_result(call: Call, game_id: str) -> Json:
    """Your result in one game

    It is written a moment after the game's end, so `wait` for it.
    """
    with call.api.hub.inbox(call.player.id) as inbox:
        for _ in looks(call, inbox.wait):
            found = shown.results(call.api.services, call.player.id, [plain_code(game_id)])
            if found and (found[0]["rating"] or not found[0]["rated"]):
                break
    if not found:
        raise Refused("not_found", "no-such-result")
    return found[0]


@blueprint.get("/v1/leaderboards/<game>")
@operation(schemas.LeaderPage, query=schemas.LeadersQuery(), kind="heavy")
def get_leaderboard(call: Call, game: str) -> Json:
    """The players with a settled rating or twenty matches, best first

    The bot levels stand among them, unless `kind` is `person`.
    """
    try:
        name, query = _GAME.find(game), call.query
    except KeyError:
        raise Refused("not_found", "no-such-leaderboard", games=_GAME.listed) from None
    return shown.leaderboard(call.api.services, name, query.get("kind"), query["limit"], query.get("cursor"))


@blueprint.get("/v1/feed")
@operation(
    schemas.FeedPage, token="required", query=schemas.FeedQuery(), errors=("cursor_expired",), kind="heavy"
)
def get_feed(call: Call) -> Json:
    """What has happened in your games, oldest first

    Without a `cursor` it starts at the oldest item that is kept.
    """
    services, cursor = call.api.services, int(call.query["cursor"]) if "cursor" in call.query else None
    with call.api.hub.inbox(call.player.id) as inbox:
        for _ in looks(call, inbox.wait):
            news, cursor = services.ladder.player_feeds.page(
                call.player.id, cursor, call.query["limit"], clock.now()
            )
            if news:
                break
    items = (item for some in _few_at_a_time(news) for item in shown.news(services, some))
    return {"items": items, "next": str(cursor)}


def _few_at_a_time(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each few cost a trip to Redis, and should fit in about one slice of heavy work."""
    return (items[start : start + _FEW] for start in range(0, len(items), _FEW))
