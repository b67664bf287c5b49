"""The bots that a table can seat, weakest first. The catalogue has their titles and summaries."""

LEVELS = {"random": 4, "greedy": 4, "normal": 4, "hard": 50, "expert": 300}
"""Each level's milliseconds. At a table with a person, every move is stored this long after the turn began, so
that its time tells nothing of the cards. It is well above the level's longest thinking on an idle core."""
_FOR_UNKNOWN = "normal"


def level_for(stored: str) -> str:
    """The level that plays for a name in stored data, which may be older or newer than this release."""
    return stored if stored in LEVELS else _FOR_UNKNOWN
