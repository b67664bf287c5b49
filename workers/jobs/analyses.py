"""Making hints and reviews."""

import time
from functools import cache
from itertools import islice

from cardshed.domain.table.show import show_round
from cardshed.domain.table.view import seat_view
from cardshed.service import clock
from cardshed.service.analyses.requests import REVIEW_SLICE, offer_hint, offer_review
from cardshed.service.analyses.store import Analysis
from cardshed.service.games import history
from cardshed.service.wiring import Services
from cardshed.workers.bots import analysis, search
from cardshed.workers.jobs import later
from cardshed.workers.jobs.faults import on_fault
from cardshed.workers.jobs.memory import seen_from


def hint(services: Services, id: str, player: str, version: int) -> None:
    result = Analysis.hint(services.redis, id, player, version)
    if not search.is_ready():
        if progress := result.progress():
            later.after(later.SEARCH_PAUSE, lambda: offer_hint(services, id, version, progress.asker))
        return
    with on_fault(result.fail, game=id):
        table = services.streams.table_at(id, version)
        seat = table.seat_of(player)
        assert seat is not None
        events = seen_from(services.streams, table, seat)
        result.add(0, analysis.rank_moves(seat_view(table, seat), events, seed=version), clock.now())


def review(services: Services, id: str, round: int) -> None:
    """Judge some more of a round's moves, then go back in line."""
    result, end = Analysis.review(services.redis, id, round), time.monotonic() + REVIEW_SLICE / 1_000
    with on_fault(result.fail, game=id):
        progress, streams = result.progress(), services.streams
        if progress is None:
            return
        if not search.is_ready():
            later.after(later.SEARCH_PAUSE, lambda: offer_review(services, id, round, progress.asker))
            return
        start, entries = streams.round_until(id, history.round_end(streams, streams.head(id).table, round))
        seen = cache(lambda seat: show_round(start.ruleset, entries, seat))
        for index, (before, seat, body) in islice(
            enumerate(history.played_moves(streams, start, entries)), len(progress.parts), None
        ):
            events = [event for event in seen(seat) if event["version"] <= before.version]
            verdict = analysis.judge(seat_view(before, seat), events, body, seed=before.version)
            if not result.add(
                index, verdict and {"version": before.version, "seat": seat, **verdict}, clock.now()
            ):
                return
            if time.monotonic() > end:
                offer_review(services, id, round, progress.asker)
                return
