"""What the API answers with, gathered from the subjects' files."""

from service.schemas.analyses import Hint, Review
from service.schemas.catalogue import BotPage, RulesetPage
from service.schemas.players import Player, PlayerWithToken
from service.schemas.problems import Health, Problem
from service.schemas.replays import Check, Replay
from service.schemas.table.events import EventPage
from service.schemas.table.view import View, ViewPage

__all__ = [
    "BotPage",
    "Check",
    "EventPage",
    "Health",
    "Hint",
    "Player",
    "PlayerWithToken",
    "Problem",
    "Replay",
    "Review",
    "RulesetPage",
    "View",
    "ViewPage",
]
