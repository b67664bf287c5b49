"""Asking for hints and reviews, and reading what the workers have made of them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from cardshed.domain.moves import Json
from cardshed.domain.refusals import Refused
from cardshed.domain.table.state import PLAYING, Table
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.analyses.store import Analysis, Progress
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.limits import Caller, Limits, sizes
from cardshed.service.limits.usage import Owner
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.connection import Client
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.schedule.pending import LEASES, Schedule

REVIEW_SLICE = 200
"""After this many milliseconds a review is queued again."""


@dataclass
class Analyses:
    redis: Client
    streams: Streams
    limits: Limits
    schedule: Schedule

    def ask_hint(self, table: Table, seat: int, caller: Caller) -> Json:
        if not table.setup.hints:
            raise Refused("forbidden", "hints-off")
        if table.status != PLAYING:
            raise Refused("game_not_playing", "hint-no-move")
        if seat not in table.turn:
            raise Refused("not_your_turn", "hint-not-your-turn")
        job, moves = hint_job(table.id, caller.player or "", table.version), seat_view(table, seat)["moves"]
        return self._ask(job, caller, lambda: 1, sizes.HINTED_MOVE * len(moves))

    def ask_review(self, table: Table, round: int, caller: Caller) -> Json:
        history.require_finished(table, round, "review-too-soon")

        def count_moves() -> int:
            entries = self.streams.round_until(table.id, history.round_end(self.streams, table, round))
            return sum(1 for _ in history.played_moves(self.streams, *entries))

        return self._ask(review_job(table.id, round), caller, count_moves, sizes.REVIEWED_MOVE)

    def read(self, job: Job) -> Json:
        analysis = Analysis(self.redis, job)
        if (progress := analysis.progress()) is None:
            raise Refused("not_found", "analysis-not-asked")
        # An earlier release, or a request that was cut short, may have planned nothing.
        if progress.status == "running":
            with suppress(*UNAVAILABLE):
                self.schedule.plan(job, clock.now(), unless_planned=True)
        return _shown(analysis, progress)

    def queue_unless_done(self, job: Job, progress: Progress | None = None) -> None:
        progress = progress or Analysis(self.redis, job).progress()
        if progress and progress.status == "running":
            self.schedule.plan(job, clock.now() + LEASES[job.kind])
            self.schedule.queue.offer(job, [progress.asker], REVIEW_SLICE)
        else:
            self.schedule.finish(job)

    def _ask(self, job: Job, caller: Caller, count_parts: Callable[[], int], part_size: int) -> Json:
        analysis = Analysis(self.redis, job)
        progress = analysis.progress()
        if progress is None or progress.status == "failed":
            total, asker = count_parts(), Owner(caller.digest, caller.player or "")
            self.limits.spend(caller, {"stored_bytes": sizes.ANALYSIS + total * part_size})
            analysis.begin(total, asker)
            progress = Progress(total, progress.parts if progress else [], failed=False, asker=asker)
        self.queue_unless_done(job, progress)
        return _shown(analysis, progress)


def hint_job(id: str, player: str, version: int) -> Job:
    return Job(Kind.HINTS, f"{id} {player} {version}")


def review_job(id: str, round: int) -> Job:
    return Job(Kind.REVIEWS, f"{id} {round}")


def _shown(analysis: Analysis, progress: Progress) -> Json:
    parts = progress.parts
    if analysis.job.kind == Kind.HINTS:
        return {"status": progress.status, "version": analysis.number, "moves": parts[0] if parts else []}
    return {
        "status": progress.status,
        "round": analysis.number,
        "progress": {"done": len(parts), "total": progress.total},
        "decisions": [part for part in parts if part],
    }
