"""Moves as clients and bots write them."""

from typing import Any

from marshmallow import Schema, fields

from domain.moves import Move
from domain.refusals import Invalid
from domain.ruleset import Ruleset
from domain.rulesets import RULESETS
from domain.table.commands import Act
from service.schemas.fields import CardField, Whole, Word, cards, load, plain_word, salt


def _schema(type: str, names: tuple[str, ...]) -> Schema:
    available: dict[str, fields.Field[Any]] = {
        "cards": cards(required=True),
        "card": CardField(required=True),
        "seat": Whole(required=True),
        "position": Whole(required=True),
    }
    body: dict[str, fields.Field[Any]] = {
        "type": Word([type], required=True),
        "version": Whole(allow_none=True),
    }
    body |= {name: available[name] for name in names}
    if type == "ready":
        body["salt"] = salt()
    return Schema.from_dict(dict(body), name=type.title().replace("_", "") + "Move")()


# Every game has `ready`, between rounds.
MOVE_SCHEMAS = {
    type: _schema(type, names)
    for ruleset in RULESETS.values()
    for type, names in {**ruleset.moves, "ready": ()}.items()
}


def load_act(ruleset: Ruleset[Any], seat: int, body: Any) -> Act:
    """Read a posted move as a command for a seat. Raises Refused."""
    type = body.get("type") if isinstance(body, dict) else None
    if isinstance(type, str) and type not in MOVE_SCHEMAS:
        type = plain_word(type)
    if not isinstance(type, str) or (type not in ruleset.moves and type != "ready"):
        raise Invalid(
            "type", f"a move is an object whose type is one of {', '.join({**ruleset.moves, 'ready': ()})}"
        )
    data = load(MOVE_SCHEMAS[type], body)
    chosen = (data["card"],) if "card" in data else data.get("cards", ())
    move = Move(type, chosen, data.get("seat", 0), data.get("position", 0))
    return Act(seat, move, data.get("version"), data.get("salt", ""))
