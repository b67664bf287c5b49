"""Moves as clients and bots write them."""

from functools import cache, lru_cache
from typing import Any

from marshmallow import Schema

from cardshed.domain.moves import Move
from cardshed.domain.refusals import Invalid
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.commands import Act
from cardshed.service.schemas.fields import CardField, Choice, Whole, cards, load, read_json, salt
from cardshed.service.schemas.shapes import Fields, shape, type_name

_LONGEST_REMEMBERED = 200
_FIELDS: Fields = {
    "cards": cards(required=True),
    "card": CardField(required=True),
    "seat": Whole(required=True),
    "position": Whole(required=True),
    "salt": salt(metadata={"description": "Between rounds: text that goes into the next shuffle."}),
    "version": Whole(about="Refuse the move if the game has gone on from this version.", allow_none=True),
}


@cache
def move_schemas(game: str) -> dict[str, Schema]:
    """By type. Every game has `ready`, between rounds."""
    return {
        type: shape(
            type_name(game, type, "move"),
            {"type": Choice([type], required=True), **{name: _FIELDS[name] for name in (*names, "version")}},
        )()
        for type, names in {**RULESETS[game].moves, "ready": ("salt",)}.items()
    }


def load_act(ruleset: Ruleset[Any], seat: int, body: Any) -> Act:
    """Read a posted move as a command for a seat. Raises Refused."""
    schemas = move_schemas(ruleset.name)
    type = body.get("type") if isinstance(body, dict) else None
    if not (isinstance(type, str) and type in schemas):
        type = _type_meant(type, Choice(schemas))
    data = load(schemas[type], body)
    chosen = (data["card"],) if "card" in data else data.get("cards", ())
    move = Move(type, chosen, data.get("seat", 0), data.get("position", 0))
    return Act(seat, move, data.get("version"), data.get("salt", ""))


def read_act(game: str, seat: int, posted: bytes | str) -> Act:
    """The same for a bot's move as JSON. Bots repeat their moves, and this cache wins a sixth of an offline step."""
    return (_remembered if len(posted) <= _LONGEST_REMEMBERED else _read_act)(game, seat, posted)


def _read_act(game: str, seat: int, posted: bytes | str) -> Act:
    return load_act(RULESETS[game], seat, read_json(posted))


_remembered = lru_cache(maxsize=8192)(_read_act)


def _type_meant(typed: Any, types: Choice) -> str:
    try:
        return str(types.find(typed))
    except KeyError:
        raise Invalid("type", "field-not-a-move", types=types.listed) from None
