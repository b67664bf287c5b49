"""Games and bots on offer."""

from domain.moves import Json
from domain.rulesets import RULESETS
from service.api.call import Call
from service.api.routing import route
from service.levels import LEVELS
from service.schemas import requests, responses
from service.words import say


@route("GET", "/v1/rulesets", responses.RulesetPage, query=requests.PageQuery())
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
                    "summary": say(f"{ruleset.name}-option-{option.name}-summary"),
                }
                for option in ruleset.options
            ],
            "defaults": ruleset.defaults,
        }
        for ruleset in RULESETS.values()
    ]
    return _page(call, rulesets)


@route("GET", "/v1/bots", responses.BotPage, query=requests.PageQuery())
def list_bots(call: Call) -> Json:
    """The bot levels, weakest first"""
    return _page(call, [{"name": name, "summary": summary} for name, summary in LEVELS.items()])


def _page(call: Call, items: list[Json]) -> Json:
    start = int(call.query.get("cursor", "0"), 16)
    end = start + call.query["limit"]
    return {"items": items[start:end], "next": f"{end:x}" if end < len(items) else None}
