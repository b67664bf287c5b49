"""Seating a player who wants a game at a waiting table that fits, or at a new one."""

import secrets
from collections.abc import Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import DealLate, Join, Leave, bot_occupant
from cardshed.domain.table.decide import create
from cardshed.domain.table.events import Created
from cardshed.domain.table.state import WAITING, Table
from cardshed.service import clock
from cardshed.service.database.facts import Moving
from cardshed.service.games import history
from cardshed.service.games.commands import Games, Step, moment
from cardshed.service.games.store import lists
from cardshed.service.games.store.appends import new_game_id
from cardshed.service.games.store.lists import Lists
from cardshed.service.games.store.retries import Retry
from cardshed.service.ladder import anchors
from cardshed.service.ladder.match_lock import MatchLock
from cardshed.service.ladder.presence import Presence
from cardshed.service.ladder.rating import Rating
from cardshed.service.ladder.records import Records
from cardshed.service.outages import DatabaseDown
from cardshed.service.players.names import occupant
from cardshed.service.players.store import Player

TURN_SECONDS = 30
_MAX_CHOICES = 50
_NEAR = 50
"""Ratings that differ by less count as equally near, and then the fuller table is chosen."""


class Wish(NamedTuple):
    game: str
    seats: int
    style: str | None
    rated: bool
    rules: Json
    bots_after_seconds: float | None
    bot_seconds: float


@dataclass
class Matchmaker:
    games: Games
    lists: Lists
    records: Moving[Records]
    lock: MatchLock
    presence: Presence

    def seat(self, player: Player, address: str, wish: Wish, retry: Retry | None) -> tuple[Step, bool]:
        """The player's table, and whether it was made for them."""
        setup, occupants = _setup(wish, new_game_id(retry)), [occupant(player), *[None] * (wish.seats - 1)]
        create(setup, occupants, moment())  # a wish that cannot be met must not cost the player their seat
        rating = self._rating(player.id, wish.game)
        with self.lock.held():
            if receipt := retry and self.games.appends.recall_anywhere(retry):
                is_new = receipt.version == self.games.streams.first(receipt.id).version
                return Step(self.games.streams.table_at(*receipt)), is_new
            self.presence.hear([player.id], clock.now())
            for table in self._waiting(lists.waiting_at(player.id)):
                if not _fits(table, wish):
                    self._leave(table.id, player.id)
                    continue
                if retry:
                    self.games.appends.keep_receipt(table.id, table.version, retry)
                return Step(table), False
            self.presence.asked(player.id, address, rating)
            waiting = self._waiting(lists.waiting_matches(wish.game, wish.seats, wish.style, wish.rated))
            # Whoever takes the last seat waits for nobody, so then their patience does not matter.
            fitting = [table for table in waiting if len(table.open_seats) == 1 or _fits(table, wish)]
            for table in self._best_first(
                player.id, self._fair(player.id, fitting) if wish.rated else fitting
            ):
                with suppress(_NoLongerWaiting):
                    return self._join(table.id, player, retry), False
            return self.games.create(setup, occupants, retry), True

    def keep_seats(self, heard: Set[str]) -> None:
        """Note that these players are still there, for those of them who wait at a match."""
        if heard and (waiting := heard & self.presence.waiting()):
            self.presence.hear(waiting, clock.now())

    def fill_with_bots(self, table: Table) -> DealLate:
        """The bots are of the level that is nearest to the people's ratings."""
        rating = fmean(self.presence.ratings(table.people))
        return DealLate(bot_occupant(anchors.nearest_level(table.setup.game, rating)))

    def _rating(self, player: str, game: str) -> float:
        """It only guides the seating, so without the database they count as a newcomer."""
        known: Mapping[tuple[str, str], Rating] = {}
        with suppress(DatabaseDown):
            known = self.records.ask(lambda records: records.ratings([player]))
        return known.get((player, game), Rating()).value

    def _waiting(self, name: str) -> list[Table]:
        ids, _ = self.lists.page(name, _MAX_CHOICES)
        return [table for table in history.readable(self.games.streams, ids) if table.status == WAITING]

    def _fair(self, player: str, tables: list[Table]) -> list[Table]:
        """An address has one seat or all the people's. Its players could otherwise share their cards."""
        known = self.presence.addresses([player, *(one for table in tables for one in table.people)])

        def is_fair(table: Table) -> bool:
            addresses = [known.get(one, one) for one in (player, *table.people)]
            return len(set(addresses)) in (1, len(addresses))

        return list(filter(is_fair, tables))

    def _best_first(self, player: str, tables: list[Table]) -> list[Table]:
        if len(tables) < 2:
            return tables
        people = [player, *(other for table in tables for other in table.people)]
        known = dict(zip(people, self.presence.ratings(people), strict=True))

        def distance(table: Table) -> tuple[float, int, int]:
            apart = abs(known[player] - fmean(known[other] for other in table.people))
            return apart // _NEAR, len(table.open_seats), table.created_at

        return sorted(tables, key=distance)

    def _join(self, id: str, player: Player, retry: Retry | None) -> Step:
        return self.games.run(
            id, lambda now: Join(player.id, occupant(player, now), invite=_if_waiting(now).invite), retry
        )

    def _leave(self, id: str, player: str) -> None:
        with suppress(_NoLongerWaiting, ValueError):  # dealt, or left, meanwhile
            self.games.run(
                id, lambda now: Leave(player, [seat.player for seat in _if_waiting(now).seats].index(player))
            )


def _fits(table: Table, wish: Wish) -> bool:
    """Nobody waits longer than they asked to, and nobody gets bots who wanted none."""
    setup, patience = table.setup, wish.bots_after_seconds
    if (setup.game, setup.seats, setup.style, setup.rated) != wish[:4]:
        return False
    if table.bots_at is None or patience is None:
        return table.bots_at is patience
    return patience >= (setup.bots_after_seconds or 0) or table.bots_at <= clock.now() + 1_000 * patience


def _setup(wish: Wish, id: str) -> Created:
    fixed: Json = {"host": None, "turn_seconds": TURN_SECONDS, "shuffle_seats": True, "match": True}
    return Created(id, invite=secrets.token_hex(8), **fixed, **wish._asdict())


class _NoLongerWaiting(Refused):
    pass


def _if_waiting(table: Table) -> Table:
    if table.status != WAITING:
        raise _NoLongerWaiting("game_full", "table-full")
    return table
