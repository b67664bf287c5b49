"""The games and the bots on offer."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.service.levels import LEVELS
from cardshed.service.schemas.shapes import either, list_of, nested, one_of, page_of, ref, text, whole

_VALUE = either("boolean", "integer", "string", null=True)


class TableCase(Schema):
    rules = ref("PartialRules", "The table has all of these.")
    seats = list_of(whole(), "It has one of these numbers of seats. Null is any number.", null=True)


class Option(Schema):
    name = text()
    title = text()
    summary = text()
    default = _VALUE
    choices = list_of(_VALUE)
    needs = text("The option that must be on for this one to be on.", null=True)
    void_at = list_of(nested(TableCase), "The tables at which this switch could never apply.")


class Style(Schema):
    name = text()
    title = text()
    summary = text()
    rules = ref("PartialRules", "The options that it sets.")


class PlayerRange(Schema):
    min = whole()
    max = whole()


class Ruleset(Schema):
    name = one_of(RULESETS)
    title = text()
    players = nested(PlayerRange)
    options = list_of(nested(Option))
    defaults = ref("Rules", "Each option's default.")
    styles = list_of(nested(Style))


class Bot(Schema):
    name = one_of(LEVELS)
    title = text()
    summary = text()


RulesetPage = page_of(Ruleset)
BotPage = page_of(Bot)
