"""A table kept in memory with its history, for all that plays or checks a game without a store."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from cardshed.domain.events import Entry
from cardshed.domain.table.commands import Command, Moment, Occupant
from cardshed.domain.table.decide import create, decide
from cardshed.domain.table.events import Created, Reserved
from cardshed.domain.table.evolve import evolve, table_before


class Record:
    def __init__(
        self,
        setup: Created,
        occupants: Sequence[Occupant | None],
        moment: Moment,
        guests: Sequence[Reserved] = (),
    ) -> None:
        first = create(setup, occupants, moment, guests)
        self.entries = [first]
        self.table = evolve(table_before(first), first)

    def run(self, command: Command, moment: Moment) -> Entry:
        """Raises Refused, and then changes nothing."""
        entry = decide(self.table, command, moment)
        self.entries.append(entry)
        self.table = evolve(self.table, entry)
        return entry

    def copy(self) -> Self:
        other = copy(self)
        other.entries = self.entries.copy()
        return other
