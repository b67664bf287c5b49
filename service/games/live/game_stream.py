"""The stream of one game."""

import time
from collections.abc import Generator, Iterator

import orjson

from cardshed.domain.table.state import Table
from cardshed.domain.table.view import player_view
from cardshed.service.games import history
from cardshed.service.games.hooks import ChatReader
from cardshed.service.games.live.channel import KEEP_ALIVE, Channel
from cardshed.service.games.live.hub import Hub
from cardshed.service.games.live.update import Reader, message
from cardshed.service.games.store.streams import Streams
from cardshed.service.limits import InTurns

END = b"event: end\ndata: {}\n\n"
_EVENTS_PER_MESSAGE = 2_000


def game_stream(
    streams: Streams,
    hub: Hub,
    table: Table,
    reader: Reader,
    after: int,
    in_turns: InTurns,
    chat: ChatReader | None = None,
) -> Generator[bytes, None, None]:
    with hub.channel(table.id) as channel:
        channel.poke(table.version)
        yield from _catch_up(streams, table, reader.player, after, in_turns)
        while not table.is_over and not channel.closed:
            if channel.version <= table.version:
                if chat and chat.is_behind(table, channel.chat_heard):
                    yield from chat.read(table, channel.chat_heard)
                    continue
                channel.wait()
            if channel.version <= table.version:
                yield KEEP_ALIVE
            elif (update := channel.update_after(table.version)) and channel.is_recent(update):
                table = update.step.table
                yield update.message(reader)
            elif update:  # a table of bots can move faster than its followers may be served
                for reached, sent in in_turns(_kept_after(channel, table, reader)):
                    table = reached
                    yield sent
            else:
                after, table = table.version, channel.table
                yield from _catch_up(streams, table, reader.player, after, in_turns)
        if chat:
            yield from chat.read(table, channel.chat_heard)
    if table.is_over:
        yield END


def _kept_after(channel: Channel, table: Table, reader: Reader) -> Iterator[tuple[Table, bytes]]:
    while update := channel.update_after(table.version):
        table = update.step.table
        yield table, update.message(reader)


def _catch_up(
    streams: Streams, table: Table, player: str | None, after: int, in_turns: InTurns
) -> Iterator[bytes]:
    events: list[orjson.Fragment] = []
    if after < table.version:
        last_sent = time.monotonic()
        for shown, then in in_turns(history.shown_steps(streams, table, player, after)):
            events += shown
            if len(events) >= _EVENTS_PER_MESSAGE and then.version < table.version:
                yield message(events, player_view(then, player))
                events, last_sent = [], time.monotonic()
            elif time.monotonic() > last_sent + 1:  # the wait for turns must not look like a dead connection
                yield KEEP_ALIVE
                last_sent = time.monotonic()
    yield message(events, player_view(table, player))
