"""Asking for hints and reviews, and reading what the workers have made of them."""

from collections.abc import Callable

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import PLAYING, Table
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.analyses.store import Analysis, Progress
from cardshed.service.games import history
from cardshed.service.limits import Caller, sizes
from cardshed.service.limits.usage import Owner
from cardshed.service.schedule.jobs import BACKGROUND, HINTS, Task
from cardshed.service.wiring import Services

REVIEW_SLICE = 200
"""After this many milliseconds a review goes back in line."""
_HINT_COST = 250
_LOST_AFTER = 10_000
"""Work that has not moved for this many milliseconds is queued again when someone looks."""


def ask_hint(services: Services, table: Table, seat: int, caller: Caller) -> None:
    if not table.setup.hints:
        raise Refused("forbidden", "hints-off")
    if table.status != PLAYING:
        raise Refused("game_not_playing", "hint-no-move")
    if seat not in table.turn:
        raise Refused("not_your_turn", "hint-not-your-turn")
    asker = _owner(caller)
    analysis = Analysis.hint(services.redis, table.id, asker.player, table.version)
    if _needs_starting(analysis):
        size = sizes.ANALYSIS + sizes.HINTED_MOVE * len(seat_view(table, seat)["moves"])
        services.limits.spend(caller, {"stored_bytes": size})
        analysis.begin(1, clock.now(), asker)
        offer_hint(services, table.id, table.version, asker)


def read_hint(services: Services, table: Table, player: str, version: int) -> Json:
    analysis = Analysis.hint(services.redis, table.id, player, version)
    progress = _look(analysis, lambda asker: offer_hint(services, table.id, version, asker))
    return {
        "status": progress.status,
        "version": version,
        "moves": progress.parts[0] if progress.parts else [],
    }


def ask_review(services: Services, table: Table, round: int, caller: Caller) -> None:
    history.require_finished(table, round, "review-too-soon")
    analysis = Analysis.review(services.redis, table.id, round)
    if _needs_starting(analysis):
        entries = services.streams.round_until(table.id, history.round_end(services.streams, table, round))
        moves = sum(1 for _ in history.played_moves(services.streams, *entries))
        services.limits.spend(caller, {"stored_bytes": sizes.ANALYSIS + sizes.REVIEWED_MOVE * moves})
        analysis.begin(moves, clock.now(), _owner(caller))
        offer_review(services, table.id, round, _owner(caller))


def read_review(services: Services, table: Table, round: int) -> Json:
    progress = _look(
        Analysis.review(services.redis, table.id, round),
        lambda asker: offer_review(services, table.id, round, asker),
    )
    return {
        "status": progress.status,
        "round": round,
        "progress": {"done": len(progress.parts), "total": progress.total},
        "decisions": [part for part in progress.parts if part],
    }


def offer_hint(services: Services, id: str, version: int, asker: Owner) -> None:
    task = Task("cardshed.workers.jobs.analyses.hint", (id, asker.player, version))
    services.jobs.offer(HINTS, task, [asker], _HINT_COST)


def offer_review(services: Services, id: str, round: int, asker: Owner) -> None:
    services.jobs.offer(
        BACKGROUND, Task("cardshed.workers.jobs.analyses.review", (id, round)), [asker], REVIEW_SLICE
    )


def _owner(caller: Caller) -> Owner:
    assert caller.player
    return Owner(caller.digest, caller.player)


def _needs_starting(analysis: Analysis) -> bool:
    progress = analysis.progress()
    return progress is None or progress.status == "failed"


def _look(analysis: Analysis, offer_for: Callable[[Owner], None]) -> Progress:
    progress = analysis.progress()
    if progress is None:
        raise Refused("not_found", "analysis-not-asked")
    if progress.status == "running" and abs(clock.now() - progress.touched) > _LOST_AFTER:
        analysis.begin(progress.total, clock.now(), progress.asker)
        offer_for(progress.asker)
    return progress
