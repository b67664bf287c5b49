"""Following a player's turns in all their games."""

import time
from collections.abc import Generator, Iterator

import orjson

from domain.table.view import player_view
from service import history
from service.live.channel import KEEP_ALIVE, QUIET_SECONDS
from service.live.hub import Hub
from service.services import Services
from service.store import lists

_RESCAN_SECONDS = 10


def player_stream(services: Services, hub: Hub, player: str) -> Generator[bytes, None, None]:
    sent: dict[str, int] = {}
    next_scan = 0.0
    with hub.inbox(player) as inbox:
        yield KEEP_ALIVE
        while not hub.closed:
            if time.monotonic() >= next_scan:  # wake-ups can be lost
                unfinished = set(_unfinished_games(services, player))
                inbox.ids |= unfinished
                sent = {id: version for id, version in sent.items() if id in unfinished}
                next_scan = time.monotonic() + _RESCAN_SECONDS
            inbox.filled.clear()
            ids, inbox.ids = inbox.ids, set()
            for table in history.readable(services.streams, ids):
                if player in table.awaited and sent.get(table.id) != table.version:
                    sent[table.id] = table.version
                    yield b"data: %b\n\n" % orjson.dumps(player_view(table, player))
            if not hub.closed and not inbox.filled.wait(QUIET_SECONDS):
                yield KEEP_ALIVE


def _unfinished_games(services: Services, player: str) -> Iterator[str]:
    cursor = None
    while True:
        ids, cursor = services.lists.page(lists.of_player(player, unfinished=True), 100, cursor)
        yield from ids
        if cursor is None:
            return
