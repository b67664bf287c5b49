"""Checking a stored game the way a replay file is checked."""

from collections import deque
from collections.abc import Iterator

from cardshed.domain.table.state import Table
from cardshed.service.games.store.streams import Streams
from cardshed.service.replays.file import write_replay
from cardshed.service.replays.verify import BadReplay, verify
from cardshed.service.words import word

MAX_EVENTS = 200_000


def replay_of(streams: Streams, table: Table) -> Iterator[bytes]:
    return write_replay(table.ruleset, streams.entries(table))


def problem_with(streams: Streams, table: Table) -> str | None:
    """The operator's check: of any length, and in this process."""
    try:
        deque(verify(b"".join(replay_of(streams, table))), maxlen=0)
    except BadReplay as bad:
        return word(bad.message)
    return None
