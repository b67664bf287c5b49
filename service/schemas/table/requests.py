"""What clients send about tables, apart from moves."""

from marshmallow import Schema

from domain.rulesets import RULESETS
from domain.table.rounds import MOST_ROUNDS
from domain.table.state import STATUSES
from service.levels import LEVELS
from service.schemas.fields import Code, Flag, Items, Number, Whole, Word, salt
from service.schemas.queries import PageQuery, wait_until
from service.schemas.rules import MOST_SEATS
from service.schemas.shapes import Either

LONGEST_TURN = 86_400


class TableSettings(Schema):
    rounds = Whole(1, MOST_ROUNDS, "Null plays on until the game is closed.", load_default=1, allow_none=True)
    turn_seconds = Whole(1, LONGEST_TURN, "Null is no clock.", load_default=None)
    public = Flag(load_default=False)
    hints = Flag(load_default=False)


class _NewTable(TableSettings):
    seats = Items(Word(["me", "open", *(f"bot:{level}" for level in LEVELS)]), MOST_SEATS, required=True)


class NewGame(_NewTable):
    """What depends on `game` is read afterwards, by `service/schemas/rules.py`."""

    game = Word(RULESETS, required=True)
    style = Either("StyleName", allow_none=True, metadata={"description": "A named set of `rules`."})
    rules = Either("NewRules", load_default=dict, metadata={"description": "These override the style's."})
    deal = Either("Deal", load_default=None, metadata={"description": "The first round's cards."})


class NewFork(_NewTable):
    at = Whole(1, about="The version to play on from.", required=True)


class NewSeat(Schema):
    seat = Whole(allow_none=True)
    invite = Code(allow_none=True)
    bot = Word(LEVELS, allow_none=True)
    salt = salt()


class WaitQuery(Schema):
    wait = wait_until("you are in turn or the game is over")


class ViewQuery(WaitQuery):
    at = Number(1, about="The view as it was at this version, rounded down to the end of a command.")
    sight = Word(
        ["all", *map(str, range(MOST_SEATS))],
        data_key="as",
        metadata={"description": "Whose cards to show. For finished rounds only."},
    )


class GamesQuery(PageQuery):
    status = Word(STATUSES)
    game = Word(RULESETS)


class MyGamesQuery(PageQuery):
    status = Word(["unfinished"], metadata={"description": "Leave out the games that are over."})


class StreamQuery(Schema):
    after = Number(about="Only events after this version.")


class EventsQuery(StreamQuery):
    cursor = Number(about="A page's `next`.")
    limit = Number(1, 5_000, "The most items to return.", load_default=1_000)
