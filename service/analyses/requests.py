"""Asking for hints and reviews, and reading what the workers have made of them."""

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

    def ask_hint(self, table: Table, seat: int, caller: Caller) -> None:
        if not table.setup.hints:
            raise Refused("forbidden", "hints-off")
        if table.status != PLAYING:
            raise Refused("game_not_playing", "hint-no-move")
        if seat not in table.turn:
            raise Refused("not_your_turn", "hint-not-your-turn")
        asker = _owner(caller)
        analysis = self.result_of(job := _hint(table.id, asker.player, table.version))
        if _needs_starting(analysis):
            size = sizes.ANALYSIS + sizes.HINTED_MOVE * len(seat_view(table, seat)["moves"])
            self.limits.spend(caller, {"stored_bytes": size})
            analysis.begin(1, asker)
        self.queue_unless_done(job)

    def read_hint(self, table: Table, player: str, version: int) -> Json:
        progress = self._progress(_hint(table.id, player, version))
        return {
            "status": progress.status,
            "version": version,
            "moves": progress.parts[0] if progress.parts else [],
        }

    def ask_review(self, table: Table, round: int, caller: Caller) -> None:
        history.require_finished(table, round, "review-too-soon")
        analysis = self.result_of(job := _review(table.id, round))
        if _needs_starting(analysis):
            entries = self.streams.round_until(table.id, history.round_end(self.streams, table, round))
            moves = sum(1 for _ in history.played_moves(self.streams, *entries))
            self.limits.spend(caller, {"stored_bytes": sizes.ANALYSIS + sizes.REVIEWED_MOVE * moves})
            analysis.begin(moves, _owner(caller))
        self.queue_unless_done(job)

    def read_review(self, table: Table, round: int) -> Json:
        progress = self._progress(_review(table.id, round))
        return {
            "status": progress.status,
            "round": round,
            "progress": {"done": len(progress.parts), "total": progress.total},
            "decisions": [part for part in progress.parts if part],
        }

    def result_of(self, job: Job) -> Analysis:
        id, *player, number = job.subject.split()
        if job.kind == Kind.HINTS:
            return Analysis.hint(self.redis, id, player[0], int(number))
        return Analysis.review(self.redis, id, int(number))

    def queue_unless_done(self, job: Job) -> None:
        progress = self.result_of(job).progress()
        if progress and progress.status == "running":
            self.schedule.plan(job, clock.now() + LEASES[job.kind])
            self.schedule.queue.offer(job, [progress.asker], REVIEW_SLICE)
        else:
            self.schedule.finish(job)

    def _progress(self, job: Job) -> Progress:
        progress = self.result_of(job).progress()
        if progress is None:
            raise Refused("not_found", "analysis-not-asked")
        # An earlier release, or a request that was cut short, may have planned nothing.
        if progress.status == "running":
            with suppress(*UNAVAILABLE):
                self.schedule.plan(job, clock.now(), unless_planned=True)
        return progress


def _hint(id: str, player: str, version: int) -> Job:
    return Job(Kind.HINTS, f"{id} {player} {version}")


def _review(id: str, round: int) -> Job:
    return Job(Kind.REVIEWS, f"{id} {round}")


def _owner(caller: Caller) -> Owner:
    assert caller.player
    return Owner(caller.digest, caller.player)


def _needs_starting(analysis: Analysis) -> bool:
    progress = analysis.progress()
    return progress is None or progress.status == "failed"
