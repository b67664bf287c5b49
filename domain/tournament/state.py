"""A tournament as it stands between two commands."""

from collections.abc import Mapping
from typing import NamedTuple

from cardshed.domain.tournament.events import Created
from cardshed.domain.tournament.scoring import Placing, Tally, placings
from cardshed.domain.tournament.seating import KNOCKOUT

WAITING, PLAYING, FINISHED = STATUSES = ("waiting", "playing", "finished")
ACTIVE, PAUSED, REMOVED = "active", "paused", "removed"
PAUSE_SECONDS = 15
"""Between stages, unless the organiser chooses otherwise."""


class Entrant(NamedTuple):
    id: str
    """A person's is their player's."""
    player: str | None
    bot: str | None
    status: str = ACTIVE
    returns: int = 0


class Lineup(NamedTuple):
    """One table of a stage."""

    game_id: str
    entrants: tuple[int, ...]
    """By seat."""
    is_play_off: bool = False
    ranks: tuple[int, ...] = ()
    """By seat, once it has ended."""


class Stage(NamedTuple):
    number: int = 0
    began: int = 0
    tables: tuple[Lineup, ...] = ()
    table_of: Mapping[int, int] = {}
    """Each seated entrant's latest table."""
    unseated: frozenset[int] = frozenset()
    """Those who cannot sit at that table again. They are not paused for being gone from it."""
    bye: int | None = None
    dealt: int = 0
    """How many of the tables, from the first, exist as games."""
    ended: int | None = 0
    """When. Before the first stage, this stands for one that has ended."""
    tallies_before: tuple[Tally, ...] = ()

    @property
    def playing(self) -> list[Lineup]:
        """The tables that have no result yet."""
        return [table for table in self.tables if not table.ranks]


class Tournament(NamedTuple):
    version: int
    at: int
    """When the latest event happened."""
    setup: Created
    created_at: int
    invite: str
    stages: int | None
    status: str = WAITING
    entrants: tuple[Entrant, ...] = ()
    numbers: Mapping[str, int] = {}
    """By entrant's id."""
    tallies: tuple[Tally, ...] = ()
    progress: tuple[int, ...] = ()
    """In a knockout: a step for each stage that an entrant went on from, and for each finalist that they beat."""
    stage: Stage = Stage()
    """The latest."""
    called_at: int | None = None
    """When the organiser called the next stage, if they have."""
    has_organiser: bool = True
    finish_reason: str | None = None

    @property
    def id(self) -> str:
        return self.setup.id

    @property
    def is_over(self) -> bool:
        return self.status == FINISHED

    @property
    def is_knockout(self) -> bool:
        return self.setup.format == KNOCKOUT

    @property
    def in_stage(self) -> bool:
        return self.stage.ended is None

    @property
    def stages_finished(self) -> int:
        return self.stage.number - self.in_stage

    @property
    def people(self) -> list[str]:
        """Those who have entered, and have not been removed."""
        return [entrant.player for entrant in self.entrants if entrant.player and entrant.status != REMOVED]

    @property
    def field(self) -> list[int]:
        """Those whom a stage would seat if it began now."""
        active = (number for number, entrant in enumerate(self.entrants) if entrant.status == ACTIVE)
        return [number for number in active if not self.is_out(number)]

    @property
    def next_stage_at(self) -> int | None:
        """None during a stage, and if the next waits for the organiser."""
        if self.is_over or self.in_stage:
            return None
        rested = self.stage.ended or 0
        if self.called_at:
            return max(self.called_at, rested)
        if not self.stage.number:
            return self.setup.starts_at
        if (seconds := self.setup.pause_seconds) is None and self.has_organiser:
            return None
        return rested + round(1_000 * (PAUSE_SECONDS if seconds is None else seconds))

    def is_out(self, number: int) -> bool:
        """Of a knockout. Nobody is put out by the final."""
        return self.is_knockout and self.progress[number] < self.stages_finished - (
            self.is_over and not self.in_stage and self.is_final
        )

    @property
    def is_final(self) -> bool:
        """Whether the latest stage is the last."""
        stage = self.stage
        if self.is_knockout:
            return len(stage.tables) == 1 and stage.bye is None
        return stage.number == self.stages

    def is_entered(self, player: str | None) -> bool:
        number = self.numbers.get(player or "")
        return number is not None and self.entrants[number].status != REMOVED

    def table_of(self, number: int) -> Lineup | None:
        """Where an entrant is to play now."""
        index = self.stage.table_of.get(number, self.stage.dealt)
        if self.is_over or index >= self.stage.dealt or number in self.stage.unseated:
            return None
        return None if (table := self.stage.tables[index]).ranks else table

    def standings(self) -> list[Placing]:
        """Someone who was removed before they had a result is left out."""
        listed = [
            number
            for number, (entrant, tally) in enumerate(zip(self.entrants, self.tallies, strict=True))
            if entrant.status != REMOVED or tally.played or tally.byes
        ]
        return placings(self.tallies, listed, self.progress)
