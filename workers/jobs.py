"""The RQ jobs. Each reads the game as it stands, so it does no harm late or twice."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice

from domain.refusals import Refused
from domain.table.commands import Command
from domain.table.show import show_round
from domain.table.state import Table
from domain.table.view import seat_view
from service import clock, history, schedule
from service.games import Games
from service.logs import log
from service.services import Services
from service.settings import Settings
from service.store.analyses import Analysis
from service.store.connection import UNAVAILABLE
from service.store.jobs import EXHIBITIONS, TURNS
from workers.turns import next_command, seat_events

TURN_SLICE = 0.02
"""After this many seconds a table goes to the back of the queue, so that none can starve the others."""
REVIEW_SLICE = 0.3
OUTAGE_PAUSE = 1_000
BROKEN_PAUSE = 300_000


@cache
def process_services() -> Services:
    return Services(Settings.from_environment())


def attend(id: str) -> None:
    services = process_services()
    with _on_fault(id, lambda: services.due.put_off(id, clock.now() + BROKEN_PAUSE)):
        try:
            _attend(services, id)
        except Refused as refusal:
            if refusal.code != "not_found":
                raise
            services.due.forget(id)


def _attend(services: Services, id: str) -> None:
    games, end = Games(services), time.monotonic() + TURN_SLICE
    table = loaded = games.table(id)
    effort = _effort(services, table)
    while command := next_command(services, table, clock.now(), effort):
        table = _execute(games, table, command)
        if time.monotonic() > end and schedule.needs_worker_now(table):
            games.call_worker(table)
            return
    if table.is_over and schedule.has_expired(table, services.settings, clock.now()):
        services.due.delete_game(table)
    elif table is loaded:
        due = schedule.due_at(table, services.settings)
        services.due.file(table, due and (due if due > clock.now() else clock.now() + OUTAGE_PAUSE))


def _execute(games: Games, table: Table, command: Command) -> Table:
    """Run a command only on the table that it was chosen for."""

    def unless_moved(current: Table) -> Command:
        if current.version != table.version:
            raise Refused("stale_version", "the game has gone on")
        return command

    try:
        return games.execute(table.id, unless_moved).table
    except Refused as refusal:
        if refusal.code != "stale_version":
            raise
        return games.table(table.id)


def _effort(services: Services, table: Table) -> float:
    """Bots think less as others wait."""
    waiting = services.jobs.length(TURNS) + (0 if table.people else services.jobs.length(EXHIBITIONS))
    return max(0.01, 1 / (1 + waiting) ** 2)


def hint(id: str, player: str, version: int) -> None:
    from workers import analysis  # it needs numba, which a player loads in the background

    services = process_services()
    result = Analysis.hint(services.redis, id, player, version)
    with _on_fault(id, result.fail):
        table = services.streams.table_at(id, version)
        seat = table.seat_of(player)
        assert seat is not None
        ranked = analysis.rank_moves(seat_view(table, seat), seat_events(services, table, seat), seed=version)
        result.add(0, ranked, clock.now())


def review(id: str, round: int) -> None:
    from workers import analysis

    services, end = process_services(), time.monotonic() + REVIEW_SLICE
    result = Analysis.review(services.redis, id, round)
    with _on_fault(id, result.fail):
        progress, streams = result.progress(), services.streams
        if progress is None:
            return
        start, entries = streams.round_until(id, history.round_end(streams, streams.head(id).table, round))
        seen = cache(lambda seat: show_round(start.ruleset, entries, seat))
        for index, (before, seat, body) in islice(
            enumerate(history.played_moves(start, entries)), len(progress.parts), None
        ):
            events = [event for event in seen(seat) if event["version"] <= before.version]
            verdict = analysis.judge(seat_view(before, seat), events, body, seed=before.version)
            if not result.add(
                index, verdict and {"version": before.version, "seat": seat, **verdict}, clock.now()
            ):
                return
            if time.monotonic() > end:
                services.jobs.review(id, round)
                return


@contextmanager
def _on_fault(id: str, give_up: Callable[[], None]) -> Iterator[None]:
    """Keep faults from RQ, which would log their text. Work that Redis interrupts is queued again anyway."""
    try:
        yield
    except UNAVAILABLE as error:
        log(logging.WARNING, "a job was interrupted", cause=type(error).__name__, game=id)
    except Exception as error:
        log(logging.ERROR, "a job failed", error, game=id)
        give_up()
