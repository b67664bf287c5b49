"""Games and bots on offer."""

from typing import Any

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.service.games.schemas.catalogue import BotPage, RulesetPage
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.levels import LEVELS
from cardshed.service.schemas.queries import PageQuery, page_from
from cardshed.service.words import say

blueprint = Blueprint("catalogue", __name__)


@blueprint.get("/v1/rulesets")
@operation(RulesetPage, query=PageQuery())
def list_rulesets(call: Call) -> Json:
    """The games, with their options, defaults and styles"""
    return page_from([_described(ruleset, call.language) for ruleset in RULESETS.values()], call.query)


@blueprint.get("/v1/bots")
@operation(BotPage, query=PageQuery())
def list_bots(call: Call) -> Json:
    """The bot levels, weakest first"""
    return page_from([_named("level", name, call.language) for name in LEVELS], call.query)


def _described(ruleset: Ruleset[Any], language: str) -> Json:
    game = ruleset.name
    return {
        "name": game,
        "title": ruleset.title,
        "players": {"min": ruleset.players[0], "max": ruleset.players[-1]},
        "options": [
            _named(f"{game}-option", option.name, language)
            | {"choices": option.choices, "default": option.default, "needs": option.needs}
            for option in ruleset.options
        ],
        "defaults": ruleset.defaults,
        "styles": [
            _named(f"{game}-style", name, language) | {"rules": rules}
            for name, rules in ruleset.styles.items()
        ],
    }


def _named(kind: str, name: str, language: str) -> Json:
    return {
        "name": name,
        "title": say(f"{kind}-{name}", language),
        "summary": say(f"{kind}-{name}-summary", language),
    }
