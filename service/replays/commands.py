"""The command behind each event of a replay file.

The file may be a stranger's, so every field is checked. It may also be old: its names, levels and salts are
text that is used byte for byte, whatever today's rules for new input are.
"""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from marshmallow import EXCLUDE, Schema, fields

from cardshed.domain.events import Readied
from cardshed.domain.moves import Json, Move
from cardshed.domain.refusals import Invalid, Refused
from cardshed.domain.ruleset import Ruleset
from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table import commands, events
from cardshed.domain.table.commands import Act, Command, Occupant
from cardshed.domain.table.state import BETWEEN_ROUNDS, MAX_ROUNDS, Table
from cardshed.domain.table.view import EPOCH
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.games.schemas.rules import MAX_SEATS, load_deal, load_rules
from cardshed.service.schemas.fields import Choice, Flag, Items, Seconds, Stored, Whole, load
from cardshed.service.schemas.text import printable

MAX_PAST_MOVES = 20_000
_LATEST = datetime(2200, 1, 1, tzinfo=UTC)
_SEED = re.compile("[0-9a-f]{64}")


def _seat(**settings: Any) -> Whole:
    return Whole(0, MAX_SEATS - 1, **settings)


def _id(**settings: Any) -> Stored:
    return Stored(longest=64, shortest=1, **settings)


class _PastMove(Schema):
    seat = _seat(required=True)
    move = fields.Dict(required=True)


class _Created(Schema):
    game = Choice(RULESETS, required=True)
    seats = Whole(1, MAX_SEATS, required=True)
    host = _id(required=True, allow_none=True)
    rules = fields.Dict(required=True)
    rounds = Whole(1, MAX_ROUNDS, allow_none=True)
    turn_seconds = Whole(1, allow_none=True)
    public = Flag()
    hints = Flag()
    deal = fields.Dict(load_default=None)
    opener = _seat(load_default=None)
    moves = Items(fields.Nested(_PastMove), MAX_PAST_MOVES, load_default=())
    style = _id(allow_none=True)
    shuffle_seats = Flag()
    bot_seconds = Seconds()
    match = Flag()
    rated = Flag()
    bots_after_seconds = Seconds(allow_none=True)
    edition = Whole(1, events.EDITION)
    quitting_forfeits = Flag()
    tournament = _id(allow_none=True)
    stage = Whole(1, allow_none=True)


class _Occupant(Schema):
    seat = _seat(required=True)
    name = Stored(longest=700, shortest=1, required=True)
    player = _id(load_default=None)
    bot = _id(load_default=None)


class _Salted(Schema):
    salt = Stored(longest=64, required=True)


# Fields that are passed over here are still compared with the event that the rules give.
_CREATED, _OCCUPANT, _SALTED = (schema(unknown=EXCLUDE) for schema in (_Created, _Occupant, _Salted))


def read_time(event: Json, field: str = "at") -> int:
    try:
        at = datetime.fromisoformat(event[field])
        if EPOCH <= at < _LATEST:
            return (at - EPOCH) // timedelta(milliseconds=1)
    except (KeyError, TypeError, ValueError):
        pass
    raise Invalid(field, "replay-bad-time")


def read_seed(event: Json) -> str:
    """Empty if it is none."""
    seed = event.get("seed")
    return seed if isinstance(seed, str) and _SEED.fullmatch(seed) else ""


def read_setup(event: Json, id: str) -> events.Created:
    if event["type"] != events.Created.type:
        raise Refused("invalid_replay", "replay-no-beginning")
    data = load(_CREATED, event)
    ruleset = RULESETS[data["game"]]
    if (data["opener"] or 0) >= data["seats"]:
        raise Invalid("opener", "replay-bad-seat")
    acts = [load_act(ruleset, past["seat"], past["move"]) for past in data["moves"]]
    data |= {
        "rules": load_rules(ruleset, data["rules"]),
        "deal": load_deal(ruleset, data["deal"]),
        "moves": tuple((act.seat, *act.move) for act in acts),
    }
    return events.Created(id=id, invite="", importer="", **data)


def read_occupant(event: Json) -> tuple[int, Occupant]:
    data = load(_OCCUPANT, event)
    if (data["player"] is None) == (data["bot"] is None):
        raise Invalid("player", "replay-player-or-bot")
    return data["seat"], Occupant(data["name"], data["player"], data["bot"])


def read_command(table: Table, event: Json, following: list[Json]) -> Command:
    """`following` holds the next events, if any: they carry a salt, a bot, or what came of a timeout."""
    host, after = table.host or "", following[0] if following else {"type": None}
    match event["type"]:
        case events.TimedOut.type if after.get("reason") == events.ABSENT:
            return _read_leaving(table, after)
        case events.TimedOut.type if following:
            return _read_act(table, after, following[1:])._replace(timed_out=True)
        case events.Seated.type if event.get("stand_in") or (table.setup.match and event.get("bot")):
            return commands.DealLate(_read_bot(event))
        case events.Seated.type | events.Returned.type | events.Reserved.type:
            seat, occupant = read_occupant(event)
            next_round = event["type"] == events.Reserved.type
            return commands.Join(
                occupant.player or host, occupant, seat, table.invite, _salt(following), next_round
            )
        case events.Left.type | events.SeatOpened.type | events.ReservationEnded.type:
            return _read_leaving(table, event)
        case events.HostChanged.type:
            return commands.MarkAbsent(host)
        case events.Hurried.type:
            return commands.Hurry(table.seats[_read_seat(table, event)].player or "")
        case events.Started.type:
            return commands.Start(host, _read_bot(after) if after["type"] == events.Seated.type else None)
        case events.RoundBegan.type:
            return commands.DealNext()
        case events.ClockRestarted.type:
            return commands.RestartClock()
    return _read_act(table, event, following)


def _read_leaving(table: Table, event: Json) -> Command:
    """Files of the first release do not say whether people left or were removed, and count as their leaving."""
    number, host = _read_seat(table, event), table.host or ""
    seat, reason = table.seats[number], event.get("reason")
    leaver = (seat.reserved or seat).player
    stand_in = {"stand_in": _read_bot(event)} if event["type"] == events.Left.type else {}
    if reason == events.ABSENT:
        return commands.MarkAbsent(leaver or "", **stand_in)
    remover = None if table.setup.tournament else host
    return commands.Leave(remover if reason == events.REMOVED else leaver or host, number, **stand_in)


def _read_bot(event: Json) -> Occupant:
    return read_occupant(event | {"player": None})[1]


def _read_act(table: Table, event: Json, following: list[Json]) -> Act:
    if table.status == BETWEEN_ROUNDS and event["type"] == Readied.type:
        return Act(_read_seat(table, event), Move("ready"), salt=_salt(following))
    body = _move_behind(table.ruleset, event)
    return load_act(table.ruleset, _read_seat(table, event), body)


def _move_behind(ruleset: Ruleset[Any], event: Json) -> Json:
    try:
        move = ruleset.move_behind(event)
    except KeyError as field:
        raise Refused(
            "invalid_replay", "replay-missing-field", type=event["type"], field=field.args[0]
        ) from None
    if move is None:
        raise Refused("invalid_replay", "replay-no-cause", type=printable(event["type"]))
    return move


def _read_seat(table: Table, event: Json) -> int:
    if event.get("seat") not in range(len(table.seats)):
        raise Invalid("seat", "replay-bad-seat")
    return int(event["seat"])


def _salt(following: list[Json]) -> str:
    salted = following and following[0]["type"] == events.Salted.type
    return load(_SALTED, following[0])["salt"] if salted else ""
