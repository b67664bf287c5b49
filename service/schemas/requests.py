"""What clients send, gathered from the subjects' files."""

from service.schemas.analyses import NewReview, ResultQuery
from service.schemas.players import NewPlayer
from service.schemas.queries import LONGEST_WAIT, Nothing, PageQuery
from service.schemas.rules import MOST_SEATS, load_deal, load_new_rules, load_rules, rules_schema
from service.schemas.table.requests import (
    LONGEST_TURN,
    EventsQuery,
    GamesQuery,
    MyGamesQuery,
    NewFork,
    NewGame,
    NewSeat,
    StreamQuery,
    TableSettings,
    ViewQuery,
    WaitQuery,
)

__all__ = [
    "LONGEST_TURN",
    "LONGEST_WAIT",
    "MOST_SEATS",
    "EventsQuery",
    "GamesQuery",
    "MyGamesQuery",
    "NewFork",
    "NewGame",
    "NewPlayer",
    "NewReview",
    "NewSeat",
    "Nothing",
    "PageQuery",
    "ResultQuery",
    "StreamQuery",
    "TableSettings",
    "ViewQuery",
    "WaitQuery",
    "load_deal",
    "load_new_rules",
    "load_rules",
    "rules_schema",
]
