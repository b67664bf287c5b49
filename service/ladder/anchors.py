"""The fixed ratings of the bot levels, which make a rating mean the same on every server."""

import json
from pathlib import Path

from cardshed.service.levels import LEVELS, level_for

MIDDLE = "normal"
MIDDLE_RATING = 1500
FITTED = Path(__file__).with_name("anchors.json")
"""`python -m cardshed.workers.lab.ladder_fit` writes it."""
_USUAL_STEP = 100
_FITTED: dict[str, dict[str, int]] = json.loads(FITTED.read_text())["ratings"]


def level_ratings(game: str) -> dict[str, int]:
    """In a game that has not been fitted, the levels are spaced evenly."""
    middle, fitted = list(LEVELS).index(MIDDLE), _FITTED.get(game, {})
    return {
        level: fitted.get(level, MIDDLE_RATING + _USUAL_STEP * (step - middle))
        for step, level in enumerate(LEVELS)
    }


def rating_of(game: str, level: str) -> int:
    return level_ratings(game)[level_for(level)]


def nearest_level(game: str, rating: float) -> str:
    ratings = level_ratings(game)
    return min(ratings, key=lambda level: abs(ratings[level] - rating))
