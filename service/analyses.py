"""Asking for hints and reviews, and reading what the workers have made of them."""

from collections.abc import Callable

from domain.moves import Json
from domain.refusals import Refused
from domain.table.state import PLAYING, Table
from service import clock, history
from service.services import Services
from service.store.analyses import Analysis, Progress

_LOST_AFTER = 10_000
"""Work that has not moved for this many milliseconds is queued again when someone looks."""


def ask_hint(services: Services, table: Table, seat: int, player: str) -> None:
    if not table.setup.hints:
        raise Refused("forbidden", "hints are off at this table")
    if table.status != PLAYING:
        raise Refused("game_not_playing", "there is no move to give a hint on")
    if seat not in table.turn:
        raise Refused("not_your_turn", "it is not your turn")
    analysis = Analysis.hint(services.redis, table.id, player, table.version)
    if _needs_starting(analysis):
        analysis.begin(1, clock.now())
        services.jobs.hint(table.id, player, table.version)


def read_hint(services: Services, table: Table, player: str, version: int) -> Json:
    analysis = Analysis.hint(services.redis, table.id, player, version)
    progress = _look(analysis, lambda: services.jobs.hint(table.id, player, version))
    return {
        "status": progress.status,
        "version": version,
        "moves": progress.parts[0] if progress.parts else [],
    }


def ask_review(services: Services, table: Table, round: int) -> None:
    history.require_finished(table, round, "a round can be reviewed")
    analysis = Analysis.review(services.redis, table.id, round)
    if _needs_starting(analysis):
        entries = services.streams.round_until(table.id, history.round_end(services.streams, table, round))
        analysis.begin(sum(1 for _ in history.played_moves(*entries)), clock.now())
        services.jobs.review(table.id, round)


def read_review(services: Services, table: Table, round: int) -> Json:
    progress = _look(
        Analysis.review(services.redis, table.id, round), lambda: services.jobs.review(table.id, round)
    )
    return {
        "status": progress.status,
        "round": round,
        "progress": {"done": len(progress.parts), "total": progress.total},
        "decisions": [part for part in progress.parts if part],
    }


def _needs_starting(analysis: Analysis) -> bool:
    progress = analysis.progress()
    return progress is None or progress.status == "failed"


def _look(analysis: Analysis, enqueue: Callable[[], None]) -> Progress:
    progress = analysis.progress()
    if progress is None:
        raise Refused("not_found", "this has not been asked for")
    if progress.status == "running" and clock.now() - progress.touched > _LOST_AFTER:
        analysis.begin(progress.total, clock.now())
        enqueue()
    return progress
