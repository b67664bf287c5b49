"""The messages of a game's stream."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import orjson

from cardshed.domain.events import Entry
from cardshed.domain.moves import Json
from cardshed.domain.sight import SPECTATOR
from cardshed.domain.table.show import show_entry, sight_of
from cardshed.domain.table.view import brief, is_plain_move, seated_brief
from cardshed.service.games.commands import Step


class Reader(NamedTuple):
    player: str | None
    is_lean: bool = False
    """A plain move comes without a view, unless the reader is awaited."""


def message(events: Sequence[object], view: Json, name: str = "view") -> bytes:
    return b"id: %d\ndata: %b\n\n" % (view["version"], orjson.dumps({"events": events, name: view}))


class Update:
    """A step as a message. What its readers share is built once."""

    def __init__(self, step: Step, entry: Entry, stored: int) -> None:
        table = step.table
        self.step = step
        self.size = 3_000 + 10 * stored + 200 * len(table.roster)
        """About how many bytes it holds, once its views and its messages have been made."""
        self.after = entry.version - len(entry.events)
        self.made = time.monotonic()
        self._entry = entry
        self._is_private = not table.ruleset.private_events.isdisjoint(map(type, entry.events))
        self._public_events = show_entry(table.ruleset, entry, SPECTATOR)
        self._seated = table.people
        # Someone who is absent at the end may still ask for a rematch.
        absent = [seat.held_for for seat in table.seats] if table.is_over else ()
        self._insiders = {*self._seated, table.host, *absent} - {None}
        self._awaited = table.awaited if is_plain_move(entry, table) else None
        self._for_spectators = b""
        self._briefs: dict[bool, bytes] = {}

    def message(self, reader: Reader) -> bytes:
        player = reader.player
        if reader.is_lean and self._awaited is not None and player not in self._awaited:
            return self._brief(player)
        if player in self._insiders:
            return message(self._events(player), self.step.view(player))
        self._for_spectators = self._for_spectators or message(self._public_events, self.step.view(None))
        return self._for_spectators

    def _brief(self, player: str | None) -> bytes:
        is_seated, table = player in self._seated, self.step.table
        if is_seated and self._is_private:
            return message(self._events(player), seated_brief(table), "brief")
        if is_seated not in self._briefs:
            shown = seated_brief(table) if is_seated else brief(table)
            self._briefs[is_seated] = message(self._public_events, shown, "brief")
        return self._briefs[is_seated]

    def _events(self, player: str | None) -> Sequence[Json]:
        table = self.step.table
        return (
            show_entry(table.ruleset, self._entry, sight_of(table, player))
            if self._is_private
            else self._public_events
        )
