"""The command behind each event of a replay file. The file may be a stranger's, so every field is checked."""

from datetime import UTC, datetime, timedelta
from typing import Any

from marshmallow import EXCLUDE, Schema, fields, validate

from domain.events import Readied
from domain.moves import Json
from domain.refusals import Invalid, Refused
from domain.ruleset import Ruleset
from domain.rulesets import RULESETS
from domain.table import events
from domain.table.commands import (
    Act,
    Command,
    DealNext,
    Join,
    Leave,
    Occupant,
    RestartClock,
    Start,
)
from domain.table.state import BETWEEN_ROUNDS, Table
from domain.table.view import EPOCH
from service.levels import LEVELS
from service.schemas.fields import Items, Name, Text, Whole, Word, load, salt
from service.schemas.moves import load_act
from service.schemas.requests import MOST_SEATS, TableSettings, load_deal, load_rules

MOST_PAST_MOVES = 20_000
_LATEST = datetime(2200, 1, 1, tzinfo=UTC)


def _seat(**settings: Any) -> Whole:
    return Whole(0, MOST_SEATS - 1, **settings)


class _PastMove(Schema):
    seat = _seat(required=True)
    move = fields.Dict(required=True)


class _Created(TableSettings):
    game = Word(RULESETS, required=True)
    seats = Whole(1, MOST_SEATS, required=True)
    host = Text(longest=64, required=True)
    rules = fields.Dict(required=True)
    deal = fields.Dict(load_default=None)
    opener = _seat(load_default=None)
    moves = Items(fields.Nested(_PastMove), MOST_PAST_MOVES, load_default=())


class _Seated(Schema):
    seat = _seat(required=True)
    name = Name(required=True)
    player = Text(longest=64, load_default=None)
    bot = Word(LEVELS, load_default=None)


class _Salted(Schema):
    salt = salt(required=True)


class _Seed(Schema):
    seed = fields.String(required=True, validate=validate.Regexp(r"[0-9a-f]{64}\Z"))


# Fields that are passed over here are still compared with the event that the rules give.
_CREATED, _SEATED, _SALTED, _SEED = (
    schema(unknown=EXCLUDE) for schema in (_Created, _Seated, _Salted, _Seed)
)


def read_time(event: Json) -> int:
    try:
        at = datetime.fromisoformat(event["at"])
        if EPOCH <= at < _LATEST:
            return (at - EPOCH) // timedelta(milliseconds=1)
    except (KeyError, TypeError, ValueError):
        pass
    raise Invalid("at", "must be a time such as 2027-01-01T12:00:00.000Z")


def read_seed(event: Json) -> str:
    seed: str = load(_SEED, event)["seed"]
    return seed


def read_setup(event: Json, id: str) -> events.Created:
    if event["type"] != events.Created.type:
        raise Invalid("type", "a game starts with a created event")
    data = load(_CREATED, event)
    ruleset = RULESETS[data["game"]]
    if (data["opener"] or 0) >= data["seats"]:
        raise Invalid("opener", "is not a seat at this table")
    acts = [load_act(ruleset, past["seat"], past["move"]) for past in data["moves"]]
    data |= {
        "rules": load_rules(ruleset, data["rules"]),
        "deal": load_deal(ruleset, data["deal"]),
        "moves": tuple((act.seat, *act.move) for act in acts),
    }
    return events.Created(id=id, invite="", importer="", **data)


def read_occupant(event: Json) -> tuple[int, Occupant]:
    data = load(_SEATED, event)
    if (data["player"] is None) == (data["bot"] is None):
        raise Invalid("player", "a seat holds either a player or a bot")
    return data["seat"], Occupant(data["name"], data["player"], data["bot"])


def read_command(table: Table, event: Json, following: list[Json]) -> Command:
    """`following` holds the next events, if any: they carry a salt, or the move after a timeout."""
    match event["type"]:
        case events.TimedOut.type if following:
            return _read_act(table, following[0], following[1:])._replace(timed_out=True)
        case events.Seated.type:
            seat, occupant = read_occupant(event)
            return Join(occupant.player or table.host, occupant, seat, table.setup.invite, _salt(following))
        case events.Left.type | events.SeatOpened.type:
            return Leave(table.host, _read_seat(table, event))
        case events.Started.type:
            return Start(table.host)
        case events.RoundBegan.type:
            return DealNext()
        case events.ClockRestarted.type:
            return RestartClock()
    return _read_act(table, event, following)


def _read_act(table: Table, event: Json, following: list[Json]) -> Act:
    if table.status == BETWEEN_ROUNDS and event["type"] == Readied.type:
        body: Json = {"type": "ready", "salt": _salt(following)}
    else:
        body = _move_behind(table.ruleset, event)
    return load_act(table.ruleset, _read_seat(table, event), body)


def _move_behind(ruleset: Ruleset[Any], event: Json) -> Json:
    try:
        move = ruleset.move_behind(event)
    except KeyError as field:
        raise Invalid(field.args[0], "is missing") from None
    if move is None:
        raise Refused("invalid_replay", "nothing that a player can do leads to this event here")
    return move


def _read_seat(table: Table, event: Json) -> int:
    if event.get("seat") not in range(len(table.seats)):
        raise Invalid("seat", "is not a seat at this table")
    return int(event["seat"])


def _salt(following: list[Json]) -> str:
    salted = following and following[0]["type"] == events.Salted.type
    return load(_SALTED, following[0])["salt"] if salted else ""
