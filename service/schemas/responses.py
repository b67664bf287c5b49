"""What the API answers with. These describe replies for the reference and the tests; no request runs them."""

from collections.abc import Iterable
from typing import Any

from marshmallow import Schema, fields, validate

from domain.events import ROUND_EVENTS
from domain.rulesets import RULESETS
from domain.table.events import TABLE_EVENTS
from domain.table.state import STATUSES
from service.levels import LEVELS
from service.replays.file import FORMAT, FORMAT_VERSION
from service.schemas.fields import ref


def _field(kind: Any, about: str = "", *inner: Any, null: bool = False, always: bool = True) -> Any:
    return kind(*inner, required=always, allow_none=null, metadata={"description": about} if about else {})


def _text(about: str = "", **settings: bool) -> Any:
    return _field(fields.String, about, **settings)


def _int(about: str = "", **settings: bool) -> Any:
    return _field(fields.Integer, about, **settings)


def _flag(about: str = "") -> Any:
    return _field(fields.Boolean, about)


def _list(item: Any, about: str = "", **settings: bool) -> Any:
    return _field(fields.List, about, item, **settings)


def _cards(about: str = "", **settings: bool) -> Any:
    return _list(fields.String(), about, **settings)


def _one_of(choices: Iterable[Any], **settings: Any) -> Any:
    return fields.Raw(validate=validate.OneOf(list(choices)), **{"required": True, **settings})


class Player(Schema):
    id = _text()
    name = _text()


class PlayerWithToken(Player):
    token = _text("Shown only here. Send it as `Authorization: Bearer TOKEN`.")


class Option(Schema):
    name = _text()
    default = _field(fields.Raw, null=True)
    choices = _list(fields.Raw(allow_none=True))
    summary = _text()


class Ruleset(Schema):
    name = _one_of(RULESETS)
    title = _text()
    players = _field(fields.Dict, "`min` and `max`.")
    options = _list(fields.Nested(Option))
    defaults = _field(fields.Dict, "Each option's default.")


class Bot(Schema):
    name = _one_of(LEVELS)
    summary = _text()


class Seat(Schema):
    name = _text("Null while the seat is open.", null=True)
    player = _text("The person's id.", null=True)
    bot = _text("The bot's level.", null=True)
    stand_in = _flag("A bot plays for someone who left. The seat opens when the round ends.")
    score = _int()
    cards = _int("How many cards are in the hand.")
    hand = _cards("Null unless you may see it.", null=True)
    place = _int(null=True)
    face_up = _list(fields.List(fields.String()), "Vändtia: the piles by position.", always=False)
    face_down = _list(fields.Boolean(), "Vändtia: where a card lies.", always=False)
    face_down_cards = _list(fields.String(allow_none=True), "Vändtia, with `as=all`.", always=False)


class Play(Schema):
    seat = _int()
    kind = _text("single, pair, triple, quad, straight or pair_run.")
    cards = _cards()


class TienlenTable(Schema):
    to_beat = _field(fields.Nested, "", Play, null=True)
    passed = _list(fields.Integer())


class VandtiaTable(Schema):
    phase = _one_of(["swap", "stack", "play"])
    pile = _cards("From bottom to top.")
    stock = _int()
    burned = _int()
    stock_cards = _cards("With `as=all`, in the order they are drawn.", always=False)


class View(Schema):
    id = _text()
    game = _one_of(RULESETS)
    status = _one_of(STATUSES)
    version = _int("The number of the last event.")
    round = _int()
    rounds = _int("Null if the game goes on until it is closed.", null=True)
    rounds_finished = _int()
    rules = _field(fields.Dict)
    turn_seconds = _int(null=True)
    public = _flag()
    hints = _flag()
    preset = _flag("The first round's cards were chosen, not shuffled.")
    imported = _flag("Read from a replay file. Its names and times are the file's word.")
    host = _text("The host's player id.")
    invite = _text("For the host and seated players.", null=True)
    you = _int("Your seat.", null=True)
    turn = _list(fields.Integer(), "The seats that may act.")
    deadline = _text("When a bot moves for the people in turn.", null=True)
    commitment = _text("SHA-256 of the seed of the round being played, else of the next.", null=True)
    seats = _list(fields.Nested(Seat))
    table = ref("Table", required=True, allow_none=True)
    moves = _list(ref("Move"), "Your legal moves, one for each distinct strength.")
    playable = _cards("Your cards that are in some legal move.")
    must_open_with = _text("The card that your play must hold, if it is the round's first.", null=True)


_EVENT_KINDS = (*TABLE_EVENTS, *ROUND_EVENTS, *(kind for game in RULESETS.values() for kind in game.events))


class Event(Schema):
    """Each type has further fields, which the manual's page on replays lists."""

    class Meta:
        unknown = "include"

    version = _int()
    type = _one_of(sorted({kind.type for kind in _EVENT_KINDS}))
    at = _text()


class Replay(Schema):
    format = _one_of([FORMAT])
    format_version = _one_of([FORMAT_VERSION])
    game = _one_of(RULESETS)
    events = _list(fields.Nested(Event))


class Check(Schema):
    valid = _flag("Every finished round deals and plays again exactly as stored.")
    rounds = _int()
    preset = _flag("The first deal was taken as given.")
    problem = _text(null=True)


class RankedMove(Schema):
    move = ref("Move", required=True)
    expected_points = _field(fields.Float)


class Hint(Schema):
    status = _one_of(["running", "done", "failed"])
    version = _int()
    moves = _list(fields.Nested(RankedMove), "The best comes first.")


class Decision(Schema):
    version = _int("The position before the move.")
    seat = _int()
    played = ref("Move", required=True)
    best = ref("Move", required=True)
    played_points = _field(fields.Float)
    best_points = _field(fields.Float)
    loss = _field(fields.Float)
    mistake = _flag("The loss stands clear of sampling noise.")


class Review(Schema):
    status = _one_of(["running", "done", "failed"])
    round = _int()
    progress = _field(fields.Dict, "`done` and `total` moves.")
    decisions = _list(fields.Nested(Decision))


class Health(Schema):
    status = _one_of(["ok"])


class Problem(Schema):
    type = _text()
    title = _text()
    status = _int()
    code = _text()
    detail = _text("A sentence that a player can act on.")
    reason = _one_of(
        sorted({reason for game in RULESETS.values() for reason in game.reasons}), required=False
    )
    version = _int("With `stale_version`: the current one.", always=False)
    errors = _field(fields.Dict, "With `invalid_request`: messages by field.", always=False)
    event = _int("With `invalid_replay`: the first event that does not hold.", null=True, always=False)
    retry_after = _int("Seconds, as in the `Retry-After` header.", always=False)


def page_of(item: type[Schema]) -> type[Schema]:
    page = {"items": _list(fields.Nested(item)), "next": _text("The `cursor` of the next page.", null=True)}
    return Schema.from_dict(page, name=f"{item.__name__}Page")


ViewPage, EventPage, RulesetPage, BotPage = map(page_of, (View, Event, Ruleset, Bot))
