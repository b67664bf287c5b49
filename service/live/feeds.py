"""What followers get: a game's stream, a player's stream, and the wait for one's turn."""

import time
from collections.abc import Generator, Iterator

import orjson

from domain.moves import Json
from domain.table.state import Table
from domain.table.view import player_view
from service import history
from service.live.channel import QUIET_SECONDS, message
from service.live.hub import Hub
from service.services import Services
from service.store import lists

Feed = Generator[bytes, None, None]
KEEP_ALIVE = b": still here\n\n"
END = b"event: end\ndata: {}\n\n"
_EVENTS_PER_MESSAGE = 2_000
_RESCAN_SECONDS = 10


def game_feed(services: Services, hub: Hub, table: Table, player: str | None, after: int) -> Feed:
    with hub.channel(table.id) as channel:
        channel.poke(table.version)
        yield from _catch_up(services, table, player, after)
        while not table.is_over and not channel.closed:
            if update := channel.update_after(table.version):
                table = update.step.table
                yield update.message(player)
            elif channel.table.version > table.version:
                after, table = table.version, channel.table
                yield from _catch_up(services, table, player, after)
            else:
                channel.wait()
                if channel.table.version <= table.version:
                    yield KEEP_ALIVE
    if table.is_over:
        yield END


def player_feed(services: Services, hub: Hub, player: str) -> Feed:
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


def wait_for_turn(hub: Hub, table: Table, player: str | None, seconds: float) -> Table:
    """The table once it awaits the player or is over, or as it stands when the time is up."""
    end = time.monotonic() + seconds
    with hub.channel(table.id) as channel:
        channel.poke(table.version)
        while True:
            # A table that comes from an idempotency key may be long out of date, so only the channel's counts.
            if channel.table.version >= table.version:
                table = channel.table
                if table.is_over or player in table.awaited:
                    return table
            if channel.closed or time.monotonic() >= end:
                return table
            channel.wait(end - time.monotonic())


def _catch_up(services: Services, table: Table, player: str | None, after: int) -> Iterator[bytes]:
    events: list[Json] = []
    for shown, then in history.shown_steps(services.streams, table, player, after):
        events += shown
        if len(events) >= _EVENTS_PER_MESSAGE and then.version < table.version:
            yield message(events, player_view(then, player))
            events = []
    yield message(events, player_view(table, player))


def _unfinished_games(services: Services, player: str) -> Iterator[str]:
    cursor = None
    while True:
        ids, cursor = services.lists.page(lists.of_player(player, unfinished=True), 100, cursor)
        yield from ids
        if cursor is None:
            return
