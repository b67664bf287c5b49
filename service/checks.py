"""Checking a stored game the way a replay file is checked."""

from collections import deque
from collections.abc import Iterator

from domain.moves import Json
from domain.refusals import Refused
from domain.table.state import Table
from service import history
from service.examination import examine
from service.limits import Caller
from service.replays.file import write_replay
from service.replays.verify import BadReplay, verify
from service.services import Services
from service.shares import Shares
from service.words import word

MOST_EVENTS = 200_000


def replay_of(services: Services, table: Table) -> Iterator[bytes]:
    history.require_finished(table, 1, "replay-too-soon")
    return write_replay(table.ruleset, services.streams.entries(table))


def require_checkable(table: Table) -> None:
    history.require_finished(table, 1, "replay-too-soon")
    if table.version > MOST_EVENTS:
        raise Refused("too_large", "check-too-long")


def check(services: Services, shares: Shares, caller: Caller, table: Table, language: str) -> Json:
    file = b"".join(shares.in_turns(caller, replay_of(services, table)))
    problem = examine(shares, caller, file, table.id, {}).problem
    return {
        "valid": problem is None,
        "rounds": table.rounds_finished,
        "preset": table.setup.deal is not None,
        "problem": problem and word(problem, language),
    }


def problem_with(services: Services, table: Table) -> str | None:
    """The same check for the operator: of any length, and in this process."""
    try:
        deque(verify(b"".join(replay_of(services, table))), maxlen=0)
    except BadReplay as bad:
        return word(bad.message)
    return None
