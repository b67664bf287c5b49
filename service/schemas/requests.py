"""What clients send, apart from moves."""

from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from domain.moves import Json
from domain.ruleset import Option, Ruleset
from domain.rulesets import RULESETS
from domain.table.rounds import MOST_ROUNDS
from domain.table.state import STATUSES
from service.levels import LEVELS
from service.schemas.fields import Flag, Items, Name, Text, Whole, Word, cards, load, ref, salt
from service.words import say

MOST_SEATS = max(ruleset.players[-1] for ruleset in RULESETS.values())
LONGEST_WAIT = 60
LONGEST_TURN = 86_400


class NewPlayer(Schema):
    name = Name(required=True)


class TableSettings(Schema):
    rounds = Whole(1, MOST_ROUNDS, load_default=1, allow_none=True)
    turn_seconds = Whole(1, LONGEST_TURN, load_default=None)
    public = Flag(load_default=False)
    hints = Flag(load_default=False)


class _NewTable(TableSettings):
    seats = Items(Word(["me", "open", *(f"bot:{level}" for level in LEVELS)]), MOST_SEATS, required=True)


class NewGame(_NewTable):
    game = Word(RULESETS, required=True)
    rules = ref("Rules", load_default=dict)
    deal = ref("Deal", load_default=None)


class NewFork(_NewTable):
    at = Whole(1, required=True)


class NewSeat(Schema):
    seat = Whole(allow_none=True)
    invite = Text(longest=64, shortest=0, allow_none=True)
    bot = Word(LEVELS, allow_none=True)
    salt = salt()


class NewReview(Schema):
    round = Whole(1, MOST_ROUNDS, metadata={"description": "By default the latest finished round."})


class Nothing(Schema):
    pass


def _number(least: int, most: int, description: str, **settings: Any) -> fields.Integer:
    return fields.Integer(
        validate=validate.Range(least, most), metadata={"description": description}, **settings
    )


def _wait(until: str) -> fields.Float:
    description = f"Hold the reply up to this many seconds, until {until}."
    return fields.Float(validate=validate.Range(0, LONGEST_WAIT), metadata={"description": description})


class WaitQuery(Schema):
    wait = _wait("you are in turn or the game is over")


class ViewQuery(WaitQuery):
    at = _number(1, 2**31, "The view as it was at this version, rounded down to the end of a command.")
    sight = Word(
        ["all", *map(str, range(MOST_SEATS))],
        data_key="as",
        metadata={"description": "Whose cards to show. For finished rounds only."},
    )


class PageQuery(Schema):
    cursor = fields.String(
        validate=validate.Regexp(r"^[0-9a-f]{1,40}$"), metadata={"description": "A page's `next`."}
    )
    limit = _number(1, 100, "The most items to return.", load_default=20)


class GamesQuery(PageQuery):
    status = Word(STATUSES)
    game = Word(RULESETS)


class MyGamesQuery(PageQuery):
    status = Word(["unfinished"], metadata={"description": "Leave out the games that are over."})


class ResultQuery(Schema):
    wait = _wait("the result is ready")


class StreamQuery(Schema):
    after = _number(0, 2**31, "Only events after this version.")


class EventsQuery(StreamQuery):
    cursor = _number(0, 2**31, "A page's `next`.")
    limit = _number(1, 5_000, "The most items to return.", load_default=1_000)


class _Choice(fields.Field[Any]):
    def __init__(self, game: str, option: Option) -> None:
        metadata = {"enum": list(option.choices), "description": say(f"{game}-option-{option.name}-summary")}
        super().__init__(allow_none=None in option.choices, metadata=metadata)
        self.choices = option.choices

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        for choice in self.choices:
            if value == choice and isinstance(value, bool) == isinstance(choice, bool):
                return choice
        raise ValidationError(
            "must be " + " or ".join(str(c).lower().replace("none", "null") for c in self.choices)
        )


@cache
def rules_schema(game: str) -> Schema:
    options: dict[str, fields.Field[Any]] = {
        option.name: _Choice(game, option) for option in RULESETS[game].options
    }
    return Schema.from_dict(options, name=f"{game.title()}Rules")()


@cache
def deal_schema(game: str) -> Schema:
    parts: dict[str, fields.Field[Any]] = {
        part: Items(cards(), MOST_SEATS) if per_seat else cards()
        for part, per_seat in RULESETS[game].deal_parts.items()
    }
    return Schema.from_dict(parts, name=f"{game.title()}Deal")()


def load_rules(ruleset: Ruleset[Any], rules: Any) -> Json:
    return load(rules_schema(ruleset.name), rules, under="rules")


def load_deal(ruleset: Ruleset[Any], deal: Any) -> Json | None:
    return None if deal is None else load(deal_schema(ruleset.name), deal, under="deal")
