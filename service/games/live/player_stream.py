"""Following a player's turns in all their games, and what else they should hear of at once."""

import time
from collections.abc import Generator, Iterator

import orjson

from cardshed.domain.table.seats import reservation_of
from cardshed.domain.table.state import WAITING, Table
from cardshed.domain.table.view import player_view
from cardshed.service.games import history
from cardshed.service.games.live.channel import KEEP_ALIVE
from cardshed.service.games.live.hub import Hub
from cardshed.service.games.store import lists
from cardshed.service.games.store.streams import Streams
from cardshed.service.limits import InTurns
from cardshed.service.redis.wake_ups import QUIET_SECONDS

_RESCAN_SECONDS = 10
_FEW_GAMES = 3
"""Reading more at once is heavy work."""


def unfinished_lists(player: str) -> list[str]:
    """A game that they have left is still theirs, and they can come back to it."""
    return [lists.of_player(player, unfinished=True), lists.left_by(player)]


def player_stream(
    streams: Streams, game_lists: lists.Lists, hub: Hub, player: str, notices: bool, in_turns: InTurns
) -> Generator[bytes, None, None]:
    told = _Told(player, notices)
    with hub.turns(player) as inbox:
        unfinished = set(game_lists.every(unfinished_lists(player)))
        inbox.ids |= unfinished
        next_scan = time.monotonic() + _RESCAN_SECONDS
        yield KEEP_ALIVE
        while not hub.closed:
            if time.monotonic() >= next_scan:  # wake-ups can be lost
                before, unfinished = unfinished, set(game_lists.every(unfinished_lists(player)))
                inbox.ids |= before | unfinished
                told.keep_only(before | unfinished)
                next_scan = time.monotonic() + _RESCAN_SECONDS
            inbox.filled.clear()
            ids, inbox.ids = inbox.ids, set()
            tables = history.readable(streams, ids)
            for table in in_turns(tables) if len(ids) > _FEW_GAMES else tables:
                yield from told.news(table)
            if not hub.closed and not inbox.filled.wait(QUIET_SECONDS):
                yield KEEP_ALIVE


class _Told:
    """What one stream has sent. Each notice follows from a table as it stands, so none is lost with a wake-up."""

    def __init__(self, player: str, notices: bool) -> None:
        self._player = player
        self._with_notices = notices
        self._turns: dict[str, int] = {}
        self._notices: dict[str, str] = {}

    def keep_only(self, ids: set[str]) -> None:
        self._turns = {id: version for id, version in self._turns.items() if id in ids}
        self._notices = {id: notice for id, notice in self._notices.items() if id in ids}

    def news(self, table: Table) -> Iterator[bytes]:
        notice = self._with_notices and _notice(table, self._player)
        if notice and self._notices.get(table.id) != notice:
            self._notices[table.id] = notice
            yield b"event: %b\n%b" % (notice.encode(), self._data(table))
        if self._player in table.awaited and self._turns.get(table.id) != table.version:
            self._turns[table.id] = table.version
            yield self._data(table)

    def _data(self, table: Table) -> bytes:
        return b"data: %b\n\n" % orjson.dumps(player_view(table, self._player))


def _notice(table: Table, player: str) -> str | None:
    if table.is_over:
        return "game_ended"
    if table.status == WAITING:  # only a rematch starts with seats that are kept
        return None if reservation_of(table, player) is None else "rematch"
    return "matched" if table.setup.is_seated_by_server and player in table.people else None
