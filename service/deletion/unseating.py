"""Taking a player who is shut out away from their tables, so that none is left waiting for them."""

from contextlib import suppress

from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Close, Command, Leave
from cardshed.domain.table.seats import reservation_of
from cardshed.domain.table.state import Table
from cardshed.service.games import history
from cardshed.service.games.commands import Games
from cardshed.service.games.store import lists


class _AlreadyGone(Refused):
    pass


def leave_all_tables(games: Games, game_lists: lists.Lists, player: str) -> None:
    ids = game_lists.every(lists.of_player(player, unfinished=True))
    for table in history.readable(games.streams, ids):
        with suppress(_AlreadyGone):
            while True:
                games.run(table.id, lambda now: _way_out(now, player))


def _way_out(table: Table, player: str) -> Command:
    """A host without a seat leaves a table with people to them: they can take the role over by a hurry."""
    if not table.is_over:
        for seat in (table.find_seat(player), reservation_of(table, player)):
            if seat is not None:
                return Leave(player, seat)
        if table.host == player and not table.people and not table.deserted:
            return Close(player)
    raise _AlreadyGone("not_seated", "table-not-seated")
