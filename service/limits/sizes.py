"""What things take of Redis's memory, rounded up. `make bench ARGS=fairness` compares these with the real thing."""

from collections.abc import Iterable

PLAYER = 1_200
"""With the statistics, ratings and feed that their first games give them."""
GRANT = 300
"""A token or a code."""
GAME = 1_200
"""Its keys."""
SPARE_ROOM = 4_096
"""In a game's stream, until it is archived. It is not charged for, since the unfinished games are limited."""
TOURNAMENT = 8_000
"""Its keys, its places in the lists and its stream's spare room."""
ENTRANT = 700
RETURN = 320
"""An entrant's, with the pause before it and its idempotency key."""
RETRY_KEY = 220
CHAT_MESSAGE = 600
"""Without its text."""
CLUB, CLUB_MEMBER = 800, 400
"""These two are in the database."""
ANALYSIS = 700
HINTED_MOVE = 120
REVIEWED_MOVE = 300
_ENTRY, _LIST_MEMBER, _NEWS = 16, 120, 150


def allocated(size: int) -> int:
    """Redis's allocator rounds up by as much as a quarter."""
    return size + size // 4


def of_entries(payloads: Iterable[bytes]) -> int:
    return sum(allocated(len(payload)) + _ENTRY for payload in payloads)


def of_import(packed: int) -> int:
    """Each pack is a node of its own in the stream. The game is also listed, due to expire and in a quota."""
    return packed + packed // 2 + 3 * _LIST_MEMBER


def of_revival(archived: int) -> int:
    """Short chat messages take twice their bytes in a sorted set."""
    return GAME + 2 * archived


def of_list_changes(changes: Iterable[str]) -> int:
    """What leaves a list is not given back."""
    return sum(len(change) + _LIST_MEMBER for change in changes if change[0] == "+")


def of_news(items: Iterable[bytes]) -> int:
    """An item is kept in the feed's log, and may become a result."""
    return sum(2 * len(item) + _NEWS for item in items)
