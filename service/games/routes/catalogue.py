"""Games and bots on offer."""

from flask import Blueprint

from cardshed.domain.moves import Json
from cardshed.domain.rulesets import RULESETS
from cardshed.service.games.offer import described, named
from cardshed.service.games.schemas.catalogue import BotPage, RulesetPage
from cardshed.service.http.call import Call
from cardshed.service.http.routing import operation
from cardshed.service.levels import LEVELS
from cardshed.service.schemas.queries import PageQuery, page_from

blueprint = Blueprint("catalogue", __name__)


@blueprint.get("/v1/rulesets")
@operation(RulesetPage, query=PageQuery())
def list_rulesets(call: Call) -> Json:
    """The games, with their options, defaults and styles"""
    return page_from([described(ruleset, call.language) for ruleset in RULESETS.values()], call.query)


@blueprint.get("/v1/bots")
@operation(BotPage, query=PageQuery())
def list_bots(call: Call) -> Json:
    """The bot levels, weakest first"""
    return page_from([named("level", name, call.language) for name in LEVELS], call.query)
