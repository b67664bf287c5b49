"""The shapes that differ by game, such as `TienlenSeat`, and the unions of them, such as `Seat`."""

from copy import deepcopy
from typing import Any

from apispec import APISpec
from marshmallow import Schema

from cardshed.domain.events import ROUND_EVENTS
from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.events import TABLE_EVENTS
from cardshed.service.api.openapi.converting import choice_of, link, linked, links_in, name_of
from cardshed.service.games.schemas.events import EVENTS, EVERY_EVENT, BriefUpdate, Update
from cardshed.service.games.schemas.moves import move_schemas
from cardshed.service.games.schemas.requests import NewGame
from cardshed.service.games.schemas.rules import deal_schema
from cardshed.service.games.schemas.rulesets import shapes_of
from cardshed.service.games.schemas.view import SEAT
from cardshed.service.schemas.shapes import SHAPES, Fields, one_of, shape, type_name
from cardshed.service.words import say

_BY_GAME = ("Table", "Seat", "Move", "Event", "Rules", "PartialRules", "NewRules", "StyleName", "Deal")


def add_shapes(spec: APISpec) -> None:
    for ruleset in RULESETS.values():
        _add_game(spec, ruleset)
    for part in _BY_GAME:
        spec.components.schema(part, {"anyOf": [link(type_name(game) + part) for game in RULESETS]})
    reasons = sorted({reason for ruleset in RULESETS.values() for reason in ruleset.reasons})
    spec.components.schema("Reason", choice_of(reasons))
    _add(spec, Update)
    _add(spec, BriefUpdate)


def tell_apart(shapes: Json) -> None:
    """Make each shape that has a `game`, and parts that depend on it, a union with one shape for each game."""
    general = [name for name, one in shapes.items() if _depends_on_its_game(one)]
    for name in general:
        by_game = {game: type_name(game) + name for game in RULESETS}
        for game, own in by_game.items():
            shapes[own] = deepcopy(shapes[name])
            shapes[own]["properties"]["game"] = choice_of([game])
            _narrow(shapes[own], game, _BY_GAME)
            if name == NewGame.__name__ and not RULESETS[game].styles:
                del shapes[own]["properties"]["style"]
        shapes[name] = _union("game", by_game)
    for game in RULESETS:
        events = shapes[type_name(game, "event")]
        _narrow(events, game, tuple(general))
        events |= _union("type", dict(zip(events["discriminator"]["mapping"], _members(events), strict=True)))
    # Nothing in an event names its game. Clients take the first shape that fits, so the fullest goes first.
    every = dict.fromkeys(name for game in _members(shapes["Event"]) for name in _members(shapes[game]))
    shapes["Event"] = {"anyOf": [*map(link, sorted(every, key=lambda name: -len(shapes[name]["required"])))]}


def _add_game(spec: APISpec, ruleset: Ruleset[Any]) -> None:
    game, own, add = ruleset.name, shapes_of(ruleset.name), spec.components.schema
    _add(spec, shape(type_name(game, "table"), own.table))
    _add(spec, shape(type_name(game, "seat"), {**SEAT, **own.seat}))
    _add(spec, deal_schema(game))
    for part in ("rules", "partial_rules", "new_rules"):
        _add(spec, shape(type_name(game, part), _options(ruleset, always=part == "rules")))
    add(type_name(game, "style_name"), choice_of(list(ruleset.styles)))

    moves = {type: _add(spec, schema) for type, schema in move_schemas(game).items()}
    add(type_name(game, "move"), _union("type", moves))

    events = {}
    for kind in (*TABLE_EVENTS, *ROUND_EVENTS, *ruleset.events):
        type = kind.type
        name = type_name(game if type in own.events or kind in ruleset.events else "", type, "event")
        parts = own.events.get(type, {} if kind in ruleset.events else EVENTS.get(type, {}))
        events[type] = _add(spec, shape(name, {"type": one_of([type]), **EVERY_EVENT, **parts}))
    add(type_name(game, "event"), _union("type", events))


def _options(ruleset: Ruleset[Any], always: bool) -> Fields:
    return {
        option.name: one_of(
            option.choices,
            say(f"{ruleset.name}-option-{option.name}-summary"),
            always=always,
            null=None in option.choices,
        )
        for option in ruleset.options
    }


def _add(spec: APISpec, schema: Schema | type[Schema]) -> str:
    name = name_of(schema)
    if name not in spec.components.schemas:
        spec.components.schema(name, schema=schema)
    return name


def _union(field: str, names: dict[str, str]) -> Json:
    mapping = {value: SHAPES + name for value, name in names.items()}
    return {
        "oneOf": [*map(link, names.values())],
        "discriminator": {"propertyName": field, "mapping": mapping},
    }


def _members(union: Json) -> list[str]:
    return [*map(linked, links_in(union))]


def _depends_on_its_game(one: Json) -> bool:
    return "game" in one.get("required", ()) and any(name in _BY_GAME for name in _members(one))


def _narrow(one: Json, game: str, names: tuple[str, ...]) -> None:
    for found in links_in(one):
        if linked(found) in names:
            found |= link(type_name(game) + linked(found))
