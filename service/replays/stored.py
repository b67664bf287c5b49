"""Checking a stored game the way a replay file is checked."""

from collections import deque
from collections.abc import Iterator

from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import Table
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.replays.file import write_replay
from cardshed.service.replays.verify import BadReplay, verify
from cardshed.service.words import word

MAX_EVENTS = 200_000


def replay_of(streams: Streams, table: Table) -> Iterator[bytes]:
    history.require_finished(table, 1, "replay-too-soon")
    return write_replay(table.ruleset, streams.entries(table))


def require_checkable(table: Table) -> None:
    history.require_finished(table, 1, "replay-too-soon")
    if table.version > MAX_EVENTS:
        raise Refused("too_large", "check-too-long")


def problem_with(streams: Streams, table: Table) -> str | None:
    """The operator's check: of any length, and in this process."""
    try:
        deque(verify(b"".join(replay_of(streams, table))), maxlen=0)
    except BadReplay as bad:
        return word(bad.message)
    return None
