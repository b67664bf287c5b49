"""What a deal restates, so that a table can be folded without reading its earlier rounds."""

from operator import attrgetter
from typing import Any, TypeAlias

from cardshed.domain.table.roster import Member, Roster
from cardshed.domain.table.state import Seat, Table

Rows: TypeAlias = tuple[tuple[Any, ...], ...]

# Rows are stored by position. A new field goes last, and has a default.
_SEAT = ("name", "player", "bot", "score", "stand_in", "held_for", "timeouts")
_MEMBER = (
    *("name", "player", "bot", "seat", "dealt_in", "score", "wins"),
    *("left", "forfeited", "removed", "rounds", "absent", "timeouts"),
)
_EVENTS_PER_LEAVER = 10


def lineup_rows(table: Table) -> Rows:
    return tuple(map(attrgetter(*_SEAT), table.seats))


def roster_rows(table: Table) -> Rows | None:
    """The more people have come and gone, the more seldom they are restated. Or they would fill the stream."""
    leavers = len(table.roster) - len(table.seats)
    if table.version - table.checkpoint < _EVENTS_PER_LEAVER * leavers:
        return None
    return tuple(map(attrgetter(*_MEMBER), table.roster))


def seats_in(rows: Rows) -> list[Seat]:
    return [Seat(**dict(zip(_SEAT, row, strict=False))) for row in rows]


def members_in(rows: Rows) -> Roster:
    return tuple(Member(id, **dict(zip(_MEMBER, row, strict=False))) for id, row in enumerate(rows))
