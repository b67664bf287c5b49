"""The stream of one game."""

import time
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Any

import orjson

from cardshed.domain.table.state import Table
from cardshed.domain.table.view import player_view
from cardshed.service.chat.reader import ChatReader
from cardshed.service.games import history
from cardshed.service.games.live.channel import KEEP_ALIVE, Channel, message
from cardshed.service.games.live.hub import Hub
from cardshed.service.wiring import Services

END = b"event: end\ndata: {}\n\n"
_EVENTS_PER_MESSAGE = 2_000
InTurns = Callable[[Iterable[Any]], Iterator[Any]]


def game_stream(
    services: Services,
    hub: Hub,
    table: Table,
    player: str | None,
    after: int,
    in_turns: InTurns,
    with_chat: bool = False,
) -> Generator[bytes, None, None]:
    with hub.channel(table.id) as channel:
        chat = ChatReader(services, channel, player)
        channel.poke(table.version)
        yield from _catch_up(services, table, player, after, in_turns)
        while not table.is_over and not channel.closed:
            if channel.version <= table.version:
                if with_chat and chat.is_behind(table):
                    yield from chat.read(table)
                    continue
                channel.wait()
            if channel.version <= table.version:
                yield KEEP_ALIVE
            elif (update := channel.update_after(table.version)) and channel.is_recent(update):
                table = update.step.table
                yield update.message(player)
            elif update:  # a table of bots can move faster than its followers may be served
                for reached, sent in in_turns(_kept_after(channel, table, player)):
                    table = reached
                    yield sent
            else:
                after, table = table.version, channel.table
                yield from _catch_up(services, table, player, after, in_turns)
        if with_chat:
            yield from chat.read(table)
    if table.is_over:
        yield END


def _kept_after(channel: Channel, table: Table, player: str | None) -> Iterator[tuple[Table, bytes]]:
    while update := channel.update_after(table.version):
        table = update.step.table
        yield table, update.message(player)


def _catch_up(
    services: Services, table: Table, player: str | None, after: int, in_turns: InTurns
) -> Iterator[bytes]:
    events: list[orjson.Fragment] = []
    if after < table.version:
        last_sent = time.monotonic()
        for shown, then in in_turns(history.shown_steps(services.streams, table, player, after)):
            events += shown
            if len(events) >= _EVENTS_PER_MESSAGE and then.version < table.version:
                yield message(events, player_view(then, player))
                events, last_sent = [], time.monotonic()
            elif time.monotonic() > last_sent + 1:  # the wait for turns must not look like a dead line
                yield KEEP_ALIVE
                last_sent = time.monotonic()
    yield message(events, player_view(table, player))
