"""A tournament's tables, which are ordinary games: making them, reading their results, and closing them."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from more_itertools import chunked

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Close, Join, Leave, Occupant, bot_occupant
from cardshed.domain.table.events import Created
from cardshed.domain.table.state import Table
from cardshed.domain.tournament.commands import SeatResult
from cardshed.domain.tournament.state import Lineup, Tournament
from cardshed.service import clock
from cardshed.service.games.commands import Games, IdTaken
from cardshed.service.games.store.codec import Unreadable
from cardshed.service.games.store.retries import Retry
from cardshed.service.games.summary import Summary
from cardshed.service.outages import DatabaseDown
from cardshed.service.players import names
from cardshed.service.players.store import Players
from cardshed.service.settings import DAY
from cardshed.service.tournaments.shown import names_of

_AT_ONCE = 50
_KEPT = ("turn_seconds", "public", "style", "bot_seconds", "club")


@dataclass
class Tables:
    games: Games
    players: Players

    def deal(self, tournament: Tournament) -> None:
        """Make the games that the stage lacks. Another worker may have made some, and those may be long over."""
        stage, known = tournament.stage, names_of(tournament, range(len(tournament.entrants)), self.players)
        for some in chunked(stage.tables[stage.dealt :], _AT_ONCE):
            made = self._made(tournament, some)
            for lineup in some:
                if lineup.game_id not in made:
                    # With a receipt, or a worker that stalls here could make a game again that is archived by now.
                    once = Retry.of(tournament.id, "table", lineup.game_id, None)
                    with suppress(IdTaken, Refused, Unreadable):  # the next look sees to one that is missing
                        self.games.create(
                            _setup(tournament, lineup), _occupants(tournament, lineup, known), once
                        )

    def read(self, lineup: Lineup) -> Table | None:
        """None if it is gone, or cannot be read."""
        with suppress(Refused, Unreadable):
            return self.games.table(lineup.game_id)
        return None

    def close(self, lineup: Lineup) -> None:
        with suppress(Refused, Unreadable):  # it is over already, or past help
            self.games.run(lineup.game_id, lambda _: Close(None))

    def unseat_removed(self, tournament: Tournament, lineup: Lineup) -> None:
        """A bot that is removed plays its table out, since a bot would stand in for it."""
        for seat, number in enumerate(lineup.entrants):
            if number in tournament.stage.unseated and tournament.entrants[number].player:
                with suppress(Refused, Unreadable):  # they have gone already
                    self.games.run(lineup.game_id, lambda _: Leave(None, seat))  # noqa: B023

    def seat_again(self, lineup: Lineup, player: str) -> None:
        def join(table: Table) -> Join:
            member = table.member(player)
            return Join(player, Occupant(member.name if member else "", player))

        with suppress(Refused, Unreadable):  # they sit there, or it is too late
            self.games.run(lineup.game_id, join)

    def _made(self, tournament: Tournament, lineups: Sequence[Lineup]) -> set[str]:
        try:
            return self.games.transfers.stored([lineup.game_id for lineup in lineups])
        except DatabaseDown:
            if clock.now() - tournament.stage.began < 1_000 * DAY // 2:  # their receipts still tell
                return set()
            raise


def result_of(tournament: Tournament, lineup: Lineup, summary: Summary | None) -> list[SeatResult]:
    """Without a summary, all are level."""
    by_who = {one.player or (one.bot, one.seat): one for one in summary.standings} if summary else {}
    entrants = (tournament.entrants[number] for number in lineup.entrants)
    found = (by_who.get(entrant.player or (entrant.bot, seat)) for seat, entrant in enumerate(entrants))
    return [SeatResult(one.rank, one.score, one.left) if one else SeatResult() for one in found]


def _setup(tournament: Tournament, lineup: Lineup) -> Created:
    setup = tournament.setup
    return Created(
        lineup.game_id,
        setup.game,
        setup.rules,
        len(lineup.entrants),
        host=None,
        invite=secrets.token_hex(8),
        rounds=1 if lineup.is_play_off else setup.rounds,
        tournament=setup.id,
        stage=tournament.stage.number,
        **{name: getattr(setup, name) for name in _KEPT},
    )


def _occupants(tournament: Tournament, lineup: Lineup, known: dict[int, str]) -> list[Occupant]:
    occupants: list[Occupant] = []
    for number in lineup.entrants:
        entrant, others = tournament.entrants[number], (occupant.name for occupant in occupants)
        occupants.append(
            bot_occupant(entrant.bot)
            if entrant.bot
            else Occupant(names.distinct(known[number], others), entrant.player)
        )
    return occupants
