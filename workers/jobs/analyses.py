"""Making hints and reviews."""

import time
from functools import cache
from itertools import islice

from cardshed.domain.table.show import show_round
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.analyses.requests import REVIEW_SLICE
from cardshed.service.analyses.store import Analysis
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.service.wiring import Services
from cardshed.workers.bots import analysis, search
from cardshed.workers.jobs.faults import on_fault
from cardshed.workers.jobs.memory import seen_from
from cardshed.workers.jobs.tables import SEARCH_PAUSE


def work_on(services: Services, job: Job) -> None:
    """Make a hint, or some more of a review. One that Redis interrupts comes due again after its lease."""
    result, (id, *player, number) = services.analyses.result_of(job), job.subject.split()
    progress = result.progress()
    if not progress or progress.status != "running":
        services.schedule.finish(job)
    elif not search.is_ready():
        services.schedule.put_off(job, clock.now() + SEARCH_PAUSE)
    else:
        with on_fault(result.fail, game=id):
            if job.kind == Kind.HINTS:
                _rank(services.streams, result, id, player[0], int(number))
            else:
                _judge_some(services.streams, result, id, int(number), len(progress.parts))
            services.analyses.queue_unless_done(job)


def _rank(streams: Streams, result: Analysis, id: str, player: str, version: int) -> None:
    table = streams.table_at(id, version)
    seat = table.seat_of(player)
    assert seat is not None
    result.add(0, analysis.rank_moves(seat_view(table, seat), seen_from(streams, table, seat), seed=version))


def _judge_some(streams: Streams, result: Analysis, id: str, round: int, done: int) -> None:
    end = time.monotonic() + REVIEW_SLICE / 1_000
    start, entries = streams.round_until(id, history.round_end(streams, streams.head(id).table, round))
    seen = cache(lambda seat: show_round(start.ruleset, entries, seat))
    for index, (before, seat, body) in islice(
        enumerate(history.played_moves(streams, start, entries)), done, None
    ):
        events = [event for event in seen(seat) if event["version"] <= before.version]
        verdict = analysis.judge(seat_view(before, seat), events, body, seed=before.version)
        was_first = result.add(index, verdict and {"version": before.version, "seat": seat, **verdict})
        if not was_first or time.monotonic() > end:
            return
