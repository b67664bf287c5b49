"""Making hints and reviews."""

import time
from itertools import islice

from cardshed.domain.table.played import PlayedRound
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.analyses.requests import REVIEW_SLICE, Analyses
from cardshed.service.analyses.store import Analysis
from cardshed.service.games import history
from cardshed.service.games.store.streams import Streams
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.workers.bots import analysis, search
from cardshed.workers.jobs.faults import on_fault
from cardshed.workers.jobs.memory import seen_from
from cardshed.workers.jobs.tables import SEARCH_PAUSE


def work_on(analyses: Analyses, job: Job) -> None:
    """Make a hint, or some more of a review. One that Redis interrupts comes due again after its lease."""
    result = Analysis(analyses.redis, job)
    progress = result.progress()
    if not progress or progress.status != "running":
        analyses.schedule.finish(job)
    elif not search.is_ready():
        analyses.schedule.put_off(job, clock.now() + SEARCH_PAUSE)
    else:
        with on_fault(result.fail, game=result.game):
            if job.kind == Kind.HINTS:
                _rank(analyses.streams, result)
            else:
                _judge_some(analyses.streams, result, len(progress.parts))
            analyses.queue_unless_done(job)


def _rank(streams: Streams, result: Analysis) -> None:
    table = streams.table_at(result.game, result.number)
    seat = table.seat_of(result.player)
    assert seat is not None
    view, events = seat_view(table, seat), seen_from(streams, table, seat)
    result.add(0, analysis.rank_moves(view, events, seed=result.number))


def _judge_some(streams: Streams, result: Analysis, done: int) -> None:
    end, id = time.monotonic() + REVIEW_SLICE / 1_000, result.game
    last = history.round_end(streams, streams.head(id).table, result.number)
    round = PlayedRound(*streams.round_until(id, last))
    for index, move in islice(enumerate(round.moves()), done, None):
        was_first = result.add(index, analysis.review_move(round, move))
        if not was_first or time.monotonic() > end:
            return
