"""A game's house rules, styles and chosen deals, as its Ruleset declares them."""

from functools import cache
from typing import Any

from marshmallow import Schema

from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.service.schemas.fields import Choice, Items, cards, load
from cardshed.service.schemas.shapes import Fields, shape, type_name

MAX_SEATS = max(ruleset.players[-1] for ruleset in RULESETS.values())


@cache
def rules_schema(game: str) -> Schema:
    options = {option.name: Choice(option.choices) for option in RULESETS[game].options}
    return shape(type_name(game, "new_rules"), options)()


@cache
def deal_schema(game: str) -> Schema:
    parts: Fields = {
        part: Items(cards(), MAX_SEATS) if per_seat else cards()
        for part, per_seat in RULESETS[game].deal_parts.items()
    }
    return shape(type_name(game, "deal"), parts)()


@cache
def _style_schema(game: str) -> Schema:
    return shape("Style", {"style": Choice(RULESETS[game].styles, allow_none=True)})()


def load_rules(ruleset: Ruleset[Any], rules: Any) -> Json:
    return load(rules_schema(ruleset.name), rules, under="rules")


def load_style(ruleset: Ruleset[Any], body: Json) -> str | None:
    style: str | None = load(_style_schema(ruleset.name), {"style": body.get("style")})["style"]
    return style


def load_new_rules(ruleset: Ruleset[Any], body: Json) -> Json:
    """Every option of a new game, from the `style` and the `rules` of a request."""
    return ruleset.new_rules(load_rules(ruleset, body.get("rules", {})), load_style(ruleset, body))


def load_deal(ruleset: Ruleset[Any], deal: Any) -> Json | None:
    return None if deal is None else load(deal_schema(ruleset.name), deal, under="deal")
