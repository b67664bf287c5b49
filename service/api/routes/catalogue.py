"""Games and bots on offer."""

from flask import Blueprint

from domain.moves import Json
from domain.rulesets import RULESETS
from service.api.call import Call
from service.api.routing import operation
from service.levels import LEVELS
from service.schemas import requests, responses
from service.words import say

blueprint = Blueprint("catalogue", __name__)


@blueprint.get("/v1/rulesets")
@operation(responses.RulesetPage, query=requests.PageQuery())
def list_rulesets(call: Call) -> Json:
    """The games, with their options and defaults"""
    rulesets = [
        {
            "name": ruleset.name,
            "title": ruleset.title,
            "players": {"min": ruleset.players[0], "max": ruleset.players[-1]},
            "options": [
                {
                    "name": option.name,
                    "choices": option.choices,
                    "default": option.default,
                    "summary": say(f"{ruleset.name}-option-{option.name}-summary", call.language),
                }
                for option in ruleset.options
            ],
            "defaults": ruleset.defaults,
        }
        for ruleset in RULESETS.values()
    ]
    return _page(call, rulesets)


@blueprint.get("/v1/bots")
@operation(responses.BotPage, query=requests.PageQuery())
def list_bots(call: Call) -> Json:
    """The bot levels, weakest first"""
    return _page(
        call, [{"name": name, "summary": say(f"level-{name}-summary", call.language)} for name in LEVELS]
    )


def _page(call: Call, items: list[Json]) -> Json:
    start = int(call.query.get("cursor", "0"), 16)
    end = start + call.query["limit"]
    return {"items": items[start:end], "next": f"{end:x}" if end < len(items) else None}
