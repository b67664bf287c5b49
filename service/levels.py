"""The bots that a table can seat, weakest first. The catalogue has their titles and summaries."""

from typing import NamedTuple


class Level(NamedTuple):
    milliseconds: int
    """At a table with a person, every move is stored this long after the turn began, so that its time
    tells nothing of the cards. It is well above the level's longest thinking on an idle core."""


LEVELS = {
    "random": Level(milliseconds=4),
    "greedy": Level(milliseconds=4),
    "normal": Level(milliseconds=4),
    "hard": Level(milliseconds=50),
    "expert": Level(milliseconds=300),
}
RENAMED: dict[str, str] = {}
"""Today's name for each name that a level once had."""
_FOR_UNKNOWN = "normal"


def level_for(stored: str) -> str:
    """The level that plays for a name in stored data, which may be older or newer than this release."""
    name = RENAMED.get(stored, stored)
    return name if name in LEVELS else _FOR_UNKNOWN
