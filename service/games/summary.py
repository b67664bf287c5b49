"""What the feed tells of a game or a tournament. It holds no card, token or player's name."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import msgpack

from cardshed.domain.table.state import Table

GAME_STARTED, ROUND_ENDED, GAME_ENDED, STAGE_BEGAN, TOURNAMENT_ENDED, TURN_BEGAN = TYPES = (
    *("game_started", "round_ended", "game_ended"),
    *("stage_began", "tournament_ended"),
    "turn_began",
)
"""A type is stored as its place here, so a new one goes last."""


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


class Wait(NamedTuple):
    """Whom a slow table awaits."""

    players: tuple[str, ...]
    began: int
    """Nothing but a new wait changes it."""
    deadline: int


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
    tournament: str | None = None
    club: str | None = None
    wait: Wait | None = None
    """Only with `turn_began`."""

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
            setup.tournament,
            setup.club,
        )

    @classmethod
    def read(cls, fields: Sequence[Any]) -> Self:
        summary = cls(*fields)
        return summary._replace(
            standings=tuple(Standing(*standing) for standing in summary.standings),
            wait=summary.wait and Wait(*summary.wait),
        )

    @property
    def subject(self) -> str:
        return self.game_id

    @property
    def people(self) -> list[str]:
        """Those who were dealt in, or are awaited."""
        dealt_in = [standing.player for standing in self.standings if standing.player]
        return list(dict.fromkeys([*dealt_in, *self.wait.players])) if self.wait else dealt_in


class Leader(NamedTuple):
    player: str | None
    bot: str | None
    rank: int
    score: float
    points: int
    wins: int
    left: bool


class TournamentSummary(NamedTuple):
    """How a tournament stands. It too is stored by position."""

    subject: str
    """Its id."""
    name: str
    game: str
    at: int
    version: int
    stage: int
    club: str | None
    finish_reason: str | None
    leaders: tuple[Leader, ...]

    @classmethod
    def read(cls, fields: Sequence[Any]) -> Self:
        summary = cls(*fields)
        return summary._replace(leaders=tuple(Leader(*leader) for leader in summary.leaders))

    @property
    def people(self) -> list[str]:
        return [leader.player for leader in self.leaders if leader.player]


def read_summary(type: str, fields: Sequence[Any]) -> Summary | TournamentSummary:
    return (TournamentSummary if type in (STAGE_BEGAN, TOURNAMENT_ENDED) else Summary).read(fields)


def feed_of_club(club: str) -> str:
    """It stands where a player's id does for their own feed."""
    return f"club.{club}"


class News(NamedTuple):
    """One item of the feed."""

    type: str
    summary: Summary | TournamentSummary
    places: tuple[int, ...] = ()
    points: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.summary.subject}-{self.summary.version}-{self.type}"

    def pack(self) -> bytes:
        packed: bytes = msgpack.packb(self)
        return packed

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        type, summary, *rest = msgpack.unpackb(packed, use_list=False)
        return cls(type, read_summary(type, summary), *rest)
