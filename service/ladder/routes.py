"""Matches, results and ratings."""

from dataclasses import replace

from flask import Blueprint, Response

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.rulesets import RULESETS
from cardshed.service.games.schemas.rules import load_new_rules, load_style
from cardshed.service.games.schemas.view import View
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation, reply
from cardshed.service.http.waiting import looks
from cardshed.service.ladder import schemas
from cardshed.service.ladder.matches import Matchmaker, Wish
from cardshed.service.ladder.shown import Standings
from cardshed.service.limits import sizes
from cardshed.service.limits.shares import few_at_a_time
from cardshed.service.players.names import shown_name
from cardshed.service.schemas.fields import Choice
from cardshed.service.schemas.text import plain_code

blueprint = Blueprint("ladder", __name__)

_GAME = Choice(RULESETS)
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
    cost={"games": 1},
)
def find_match(call: Call, *, matchmaker: Matchmaker) -> Response:
    """Find a game

    You sit down at a waiting table that fits (200) or at a new one (201), and leave any other that you waited at.
    It is one round with a 30 s clock, shuffled seats, and no host or hints. While you wait, keep a stream or a
    `wait` open or make some request every few seconds, since your seat lapses 15 s after you were last heard from.
    """
    body, player = call.body, call.player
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
    call.games.budgets.require_room_for_game(call.origin)
    retry = call.retry(body)
    step, is_new = replace(matchmaker, games=call.games).seat(player, call.address, wish, retry)
    if retry and not step.entry:  # a player who already waits there stores only the key
        call.games.budgets.charge(call.origin.digest, sizes.RETRY_KEY)
    return reply(step.view(player.id), 201 if is_new else 200, call.location(f"/v1/games/{step.table.id}"))


@blueprint.get("/v1/players/<id>")
@operation(schemas.Profile)
def get_player(call: Call, id: str, *, standings: Standings) -> Json:
    """Anyone's statistics and ratings"""
    player = standings.players.get(id)
    if player is None:
        raise Refused("not_found", "no-such-profile")
    return {"id": id, "name": shown_name(player), "kind": player.kind, **standings.record(id)}


@blueprint.get("/v1/players/me/results")
@operation(schemas.ResultPage, token="required", query=schemas.ResultsQuery(), kind="heavy")
def list_my_results(call: Call, *, standings: Standings) -> Json:
    """Your finished games, newest first

    A result stays when its game is deleted.
    """
    query, me = call.query, call.player.id
    games = [query["game"]] if "game" in query else RULESETS
    ids, cursor = standings.finished(me, games, query["limit"], query.get("cursor"))
    return {
        "items": (item for some in few_at_a_time(ids) for item in standings.results(me, some)),
        "next": cursor,
    }


@blueprint.get("/v1/players/me/results/<game_id>")
@operation(schemas.Result, token="required", query=schemas.ResultQuery())
def get_my_result(call: Call, game_id: str, *, standings: Standings) -> Json:
    """Your result in one game

    It is written a moment after the game's end, so `wait` for it.
    """
    with call.api.hub.inbox(call.player.id) as inbox:
        for _ in looks(call, inbox.wait):
            found = standings.results(call.player.id, [plain_code(game_id)])
            if found and (found[0]["rating"] or not found[0]["rated"]):
                break
    if not found:
        raise Refused("not_found", "no-such-result")
    return found[0]


@blueprint.get("/v1/leaderboards/<game>")
@operation(schemas.LeaderPage, query=schemas.LeadersQuery(), kind="heavy")
def get_leaderboard(call: Call, game: str, *, standings: Standings) -> Json:
    """The players with a settled rating or twenty matches, best first

    The bot levels stand among them, unless `kind` is `person`.
    """
    try:
        name, query = _GAME.find(game), call.query
    except KeyError:
        raise Refused("not_found", "no-such-leaderboard", games=_GAME.listed) from None
    return standings.leaderboard(name, query.get("kind"), query["limit"], query.get("cursor"))
