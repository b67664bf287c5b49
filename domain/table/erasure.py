"""Replacing a person's name in a game's events. Nothing else changes, so the game folds and verifies as before."""

from dataclasses import replace
from typing import Any

from cardshed.domain.events import Entry, Event
from cardshed.domain.table import events
from cardshed.domain.table.state import Table

ERASED_NAME = "Deleted player"
BANNED_NAME = "Banned player"


def knows(table: Table, player: str) -> bool:
    """Whether there is anything of theirs left to erase."""
    member = table.member(player)
    return bool(member and member.name != ERASED_NAME) or bool(
        table.setup.host == player and table.setup.metadata
    )


def erased(entry: Entry, player: str) -> Entry:
    """Without their name, and without the note that they wrote as its host."""
    match entry.events:
        case (events.Created() as created, *rest) if created.host == player:
            entry = entry._replace(events=(replace(created, metadata=None), *rest))
    return renamed(entry, player, ERASED_NAME)


def renamed(entry: Entry, player: str, name: str) -> Entry:
    return entry._replace(events=tuple(_renamed(event, player, name) for event in entry.events))


def _renamed(event: Event, player: str, name: str) -> Event:
    match event:
        case events.HostChanged() if event.host == player and event.name:
            return replace(event, name=name)
        case events.Left() | events.SeatOpened() if event.player == player:
            return replace(event, who=name)
        case (
            events.Seated()
            | events.Returned()
            | events.Reserved()
            | events.ReservationEnded()
            | events.RematchOffered()
        ) if event.player == player:
            return replace(event, name=name)
        case events.RoundBegan():
            roster = event.roster and _renamed_rows(event.roster, player, name)
            return replace(event, lineup=_renamed_rows(event.lineup, player, name), roster=roster)
    return event


def _renamed_rows(rows: tuple[tuple[Any, ...], ...], player: str, name: str) -> tuple[tuple[Any, ...], ...]:
    """A seat and a member both start with the name and the player."""
    return tuple((name, *row[1:]) if row[1] == player else row for row in rows)
