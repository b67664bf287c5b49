"""Replay files, and the server's check of one."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.service.games.schemas.rules import MAX_SEATS
from cardshed.service.replays.file import FORMAT, FORMAT_VERSION
from cardshed.service.schemas.fields import Choice, Number
from cardshed.service.schemas.shapes import flag, list_of, one_of, ref, text, whole


class Replay(Schema):
    format = one_of([FORMAT])
    format_version = one_of([FORMAT_VERSION])
    game = one_of(RULESETS)
    events = list_of(ref("Event"))


class Check(Schema):
    valid = flag("Every finished round deals and plays again exactly as stored.")
    rounds = whole()
    preset = flag("The first deal was taken as given.")
    problem = text(null=True)


class PositionQuery(Schema):
    at = Number(1, about="The version at which the page opens.")
    seat = Number(0, MAX_SEATS - 1, "The seat at the near edge.")
    cards = Choice(["own"], metadata={"description": "Show only that seat's cards at first."})
