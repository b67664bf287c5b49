"""The reference lists all that the server sends, in forms that generated clients can use."""

import random
from functools import partial

import fakeredis
import pytest
from jsonschema_rs import ValidationError

from cardshed.domain.rulesets import RULESETS
from cardshed.service.api.openapi import reference
from tests.service.conftest import Shed
from tests.support.api import at, check_against_reference, ok, validator_of

SHAPES = reference()["components"]["schemas"]


@pytest.fixture
def shed(monkeypatch):
    """Its replies may hold no field that the reference leaves out."""
    shed = Shed(fakeredis.FakeRedis(protocol=2), monkeypatch)
    shed.http.event_hooks["response"] = [partial(check_against_reference, strict=True)]
    return shed


def parts_of(shape):
    if isinstance(shape, dict):
        yield shape
    if isinstance(shape, dict | list):
        for inner in shape.values() if isinstance(shape, dict) else shape:
            yield from parts_of(inner)


@pytest.mark.parametrize(
    ("name", "style"), [(name, style) for name, game in RULESETS.items() for style in (None, *game.styles)]
)
def test_no_reply_about_a_game_has_an_undocumented_field(shed, name, style):
    people = [shed.player(one) for one in ("North", "South")]
    north, south = people
    game = north.create(
        ["me", "open"], name, rules=dict(RULESETS[name].styles.get(style, {})), rounds=2, public=True
    )
    view, chance = south.join(game), random.Random(1)
    while view["status"] == "playing":
        mover = people[view["turn"][0]]
        moves = mover.view(game)["moves"]
        view = ok(
            mover.move(game, chance.choice([move for move in moves if move["type"] == "play"] or moves))
        )
    ok(north.get(at(game), as_="all", at=view["version"] // 2))
    for path in (at(game, "replay"), "/v1/games", "/v1/players/me/games", "/v1/players/me"):
        ok(north.get(path))
    ok(north.post(at(game, "reviews"), {}))
    ok(north.post(at(game, "start"), {}))
    south.leave(game, 1)  # refused, if the deal has won the last round at once
    north.post(at(game, "close"), {})
    assert {"dealt", "round_ended"} <= {event["type"] for event in north.events(game)}


def test_no_catalogue_or_refusal_has_an_undocumented_field(shed):
    north = shed.player()
    assert ok(north.get("/v1/rulesets"))["items"]
    assert ok(north.get("/v1/bots"))["items"]
    assert north.post("/v1/games", {"game": "poker"}).json()["errors"]


def test_a_reply_may_gain_a_field_which_only_the_strict_check_notices():
    health, reply = {"$ref": "#/components/schemas/Health"}, {"status": "ok", "mood": "fine"}
    validator_of(health).validate(reply)
    with pytest.raises(ValidationError, match="mood"):
        validator_of(health, strict=True).validate(reply)


def test_a_request_takes_no_unknown_field_and_no_other_games_rule():
    new_game = validator_of({"$ref": "#/components/schemas/NewGame"})
    body = {"game": "tienlen", "seats": ["me", "open"]}
    assert new_game.is_valid(body | {"rules": {"pass_locks_out": True}})
    assert not new_game.is_valid(body | {"colour": "red"})
    assert not new_game.is_valid(body | {"rules": {"stacking": False}})


def test_every_field_has_a_type_and_none_has_a_default_that_would_make_it_required():
    for name, shape in SHAPES.items():
        for field, described in shape.get("properties", {}).items():
            assert described.keys() & {"type", "$ref", "anyOf"}, (name, field)
            assert "default" not in described, (name, field)
            if described.get("type") == "object" and field != "metadata":
                assert described["additionalProperties"] not in ({}, True), (name, field)
    assert all("type" in part for part in parts_of(SHAPES) if "enum" in part)


def test_the_reference_finds_the_api_beside_itself():
    assert reference()["servers"] == [{"url": "."}]
