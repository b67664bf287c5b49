"""What clients send about tables, apart from moves."""

from typing import Any

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.domain.table.rounds import MAX_ROUNDS
from cardshed.domain.table.state import STATUSES
from cardshed.service.games.schemas.metadata import Metadata
from cardshed.service.games.schemas.rules import MAX_SEATS
from cardshed.service.levels import LEVELS
from cardshed.service.schemas.fields import Choice, Code, Flag, Items, Number, Seconds, Whole, salt
from cardshed.service.schemas.queries import PageQuery, switch, wait_until
from cardshed.service.schemas.shapes import Either

LONGEST_TURN = 14 * 86_400


def club_id(about: str, **settings: Any) -> Code:
    return Code("^.{1,64}$", allow_none=True, metadata={"description": about}, **settings)


class TableSettings(Schema):
    rounds = Whole(1, MAX_ROUNDS, "Null plays on until the game is closed.", load_default=1, allow_none=True)
    turn_seconds = Whole(1, LONGEST_TURN, "Null is no clock.", load_default=None)
    public = Flag(load_default=False)
    hints = Flag(load_default=False)
    # These have no default here, so that a request keeps the fingerprint under which an older release stored it.
    shuffle_seats = Flag(metadata={"description": "Draw the seats at the first deal."})
    bot_seconds = Seconds(0, 10, "The least time that a bot takes over a move. The default is 0.")
    metadata = Metadata()
    club = club_id("One of your clubs. Its members find this in its lists, and need no invite.")


class _NewTable(TableSettings):
    seats = Items(Choice(["me", "open", *(f"bot:{level}" for level in LEVELS)]), MAX_SEATS, required=True)


class NewGame(_NewTable):
    """What depends on `game` is read afterwards, by `service/games/schemas/rules.py`."""

    game = Choice(RULESETS, required=True)
    style = Either("StyleName", allow_none=True, metadata={"description": "A named set of `rules`."})
    rules = Either("NewRules", load_default=dict, metadata={"description": "These override the style's."})
    deal = Either("Deal", load_default=None, metadata={"description": "The first round's cards."})


class NewFork(_NewTable):
    at = Whole(1, about="The version to play on from.", required=True)


class NewSeat(Schema):
    seat = Whole(allow_none=True)
    invite = Code(allow_none=True)
    bot = Choice(LEVELS, allow_none=True)
    salt = salt()
    next_round = Flag(metadata={"description": "During a round, reserve a seat that will open."})


class NewStart(Schema):
    bots = Flag(load_default=True, metadata={"description": "False drops the open seats instead."})


class LeaveQuery(Schema):
    player = Code(metadata={"description": "Refuse unless this player has the seat, or has reserved it."})


class WaitQuery(Schema):
    wait = wait_until("you are in turn or the game is over")


class ViewQuery(WaitQuery):
    at = Number(1, about="The view as it was at this version, rounded down to the end of a command.")
    sight = Choice(
        ["all", *map(str, range(MAX_SEATS))],
        data_key="as",
        metadata={"description": "Whose cards to show. For finished rounds only."},
    )


class GamesQuery(PageQuery):
    status = Choice(STATUSES)
    game = Choice(RULESETS)
    joinable = switch("Only games with a seat to take or reserve. With `status`, a page can be short.")


class MyGamesQuery(PageQuery):
    status = Choice(["unfinished"], metadata={"description": "Leave out the games that are over."})


class MyStreamQuery(Schema):
    notices = switch("Also send `game_ended`, `rematch` and `matched`.")


class _AfterQuery(Schema):
    after = Number(about="Only events after this version.")


class StreamQuery(_AfterQuery):
    chat = switch("Also send each chat message that you may read, as `event: chat`, the kept ones first.")
    lean = switch("After a plain move that does not await you, send `brief` in the place of `view`.")


class EventsQuery(_AfterQuery):
    cursor = Number(about="A page's `next`.")
    limit = Number(1, 5_000, "The most items to return.", load_default=1_000)
