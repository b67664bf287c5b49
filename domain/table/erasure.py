"""Taking a person's name out of a game's events. Nothing else changes, so the game folds and verifies as before."""

from dataclasses import replace
from typing import Any

from domain.events import Entry, Event
from domain.table import events
from domain.table.state import Table

ERASED_NAME = "Deleted player"


def knows(table: Table, player: str) -> bool:
    """Whether there is anything of theirs left to erase."""
    member = table.member(player)
    return bool(member and member.name != ERASED_NAME) or bool(
        table.setup.host == player and table.setup.metadata
    )


def erased(entry: Entry, player: str) -> Entry:
    return entry._replace(events=tuple(_erased(event, player) for event in entry.events))


def _erased(event: Event, player: str) -> Event:
    match event:
        case events.Created() if event.host == player:
            return replace(event, metadata=None)
        case events.HostChanged() if event.host == player and event.name:
            return replace(event, name=ERASED_NAME)
        case events.Left() | events.SeatOpened() if event.player == player:
            return replace(event, who=ERASED_NAME)
        case (
            events.Seated()
            | events.Returned()
            | events.Reserved()
            | events.ReservationEnded()
            | events.RematchOffered()
        ) if event.player == player:
            return replace(event, name=ERASED_NAME)
        case events.RoundBegan():
            roster = event.roster and _erased_rows(event.roster, player)
            return replace(event, lineup=_erased_rows(event.lineup, player), roster=roster)
    return event


def _erased_rows(rows: tuple[tuple[Any, ...], ...], player: str) -> tuple[tuple[Any, ...], ...]:
    """A seat and a member both start with the name and the player."""
    return tuple((ERASED_NAME, *row[1:]) if row[1] == player else row for row in rows)
