"""What the feed tells of a game. It holds no card, token or name."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import msgpack

from cardshed.domain.table.state import Table

GAME_STARTED, ROUND_ENDED, GAME_ENDED = TYPES = ("game_started", "round_ended", "game_ended")


class Standing(NamedTuple):
    """It holds no name, so that renaming or deleting a player leaves nothing here to rewrite."""

    player: str | None
    bot: str | None
    seat: int | None
    score: int
    wins: int
    rank: int | None
    left: bool
    rounds: int
    rated_last: bool
    """Matches of the first edition ranked a quitter by their stand-in's play, but rated them last."""


class Summary(NamedTuple):
    """How a game stands. It is stored by position, so a new field goes last, with a default."""

    game_id: str
    game: str
    at: int
    version: int
    round: int
    rounds_finished: int
    rated: bool
    preset: bool
    finish_reason: str | None
    standings: tuple[Standing, ...]

    @classmethod
    def of(cls, table: Table) -> Self:
        setup = table.setup
        standings = tuple(
            Standing(
                one.player,
                one.bot,
                one.seat,
                one.score,
                one.wins,
                rank,
                one.left,
                one.rounds,
                rated_last=bool(one.forfeited) and not setup.quitting_forfeits,
            )
            for one, rank in table.standings
        )
        return cls(
            table.id,
            setup.game,
            table.at,
            table.version,
            table.number,
            table.rounds_finished,
            setup.rated and bool(table.rounds_finished or not table.is_over),
            setup.deal is not None,
            table.finish_reason,
            standings,
        )

    @classmethod
    def read(cls, fields: Sequence[Any]) -> Self:
        summary = cls(*fields)
        return summary._replace(standings=tuple(Standing(*standing) for standing in summary.standings))

    @property
    def people(self) -> list[str]:
        """Those who were dealt in."""
        return [standing.player for standing in self.standings if standing.player]


class News(NamedTuple):
    """One item of the feed."""

    type: str
    summary: Summary
    places: tuple[int, ...] = ()
    points: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.summary.game_id}-{self.summary.version}-{self.type}"

    def pack(self) -> bytes:
        packed: bytes = msgpack.packb(self)
        return packed

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        type, summary, *rest = msgpack.unpackb(packed, use_list=False)
        return cls(type, Summary.read(summary), *rest)
