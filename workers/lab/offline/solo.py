"""A table of any number of rounds for one person and bots."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cardshed.domain.moves import Json
from cardshed.domain.table.commands import Close, Command, DealNext, Moment, Occupant, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.record import Record
from cardshed.domain.table.show import show_entry, show_round
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.games.levels import LEVELS
from cardshed.service.games.schemas.moves import load_act
from cardshed.service.replays.file import write_replay
from cardshed.workers.bots import REMEMBERING, analysis, choose, search
from cardshed.workers.lab.offline.setup import one_of

PLAYER = "you"
_SEAT = 0


class SoloTable:
    """The person has the first seat. What they cannot do raises Refused."""

    def __init__(self, setup: Created, name: str, levels: Sequence[str]) -> None:
        occupants = [
            Occupant(name, player=PLAYER),
            *(bot_occupant(one_of("bots", level, LEVELS)) for level in levels),
        ]
        self._record = Record(replace(setup, host=PLAYER), occupants, _moment())
        self._told = self._round_began = 0
        """How many entries the person has been shown, and which one dealt the latest round."""

    def view(self) -> Json:
        return seat_view(self._record.table, _SEAT)

    def play_on(self, before_a_wait: Callable[[], None]) -> Iterator[list[Json]]:
        """The events of each command that the person has not seen, while the bots play until they are awaited."""
        record = self._record
        while True:
            table = record.table
            for entry in record.entries[self._told :]:
                yield show_entry(table.ruleset, entry, _SEAT)
            self._told = len(record.entries)
            if table.is_over or _SEAT in table.turn:
                return
            self._run(DealNext() if table.can_deal else self._bots_move(table.turn[0], before_a_wait))

    def move(self, move: Json) -> None:
        self._run(load_act(self._record.table.ruleset, _SEAT, move))

    def close(self) -> None:
        self._run(Close(PLAYER))

    def hint(self) -> list[Json]:
        return analysis.rank_moves(self.view(), self._seen_from(_SEAT), seed=secrets.randbits(32))

    def replay(self) -> bytes | None:
        """None until a round has been finished."""
        table = self._record.table
        return b"".join(write_replay(table.ruleset, self._record.entries)) if table.rounds_finished else None

    def _bots_move(self, seat: int, before_a_wait: Callable[[], None]) -> Command:
        table = self._record.table
        level = table.seats[seat].bot or ""
        if level in REMEMBERING and not search.is_ready():
            before_a_wait()
            search.prepare()
        events = self._seen_from(seat) if level in REMEMBERING else []
        return load_act(table.ruleset, seat, choose(level, seat_view(table, seat), events))

    def _seen_from(self, seat: int) -> list[Json]:
        return show_round(self._record.table.ruleset, self._record.entries[self._round_began :], seat)

    def _run(self, command: Command) -> None:
        number = self._record.table.number
        self._record.run(command, _moment())
        if self._record.table.number > number:
            self._round_began = len(self._record.entries) - 1


def _moment() -> Moment:
    return Moment(clock.now(), secrets.token_hex(32))
