"""Attending a table: bots' moves, the clock, the next deal, and its end."""

import time
from contextlib import AbstractContextManager, suppress
from functools import partial

from domain.refusals import Refused
from domain.table.commands import Command
from domain.table.state import Table
from service import clock, retention, schedule
from service.games import Games
from service.levels import LEVELS
from service.services import Services
from service.store.jobs import TURNS
from workers import bots, search
from workers.tasks import later, pace
from workers.tasks.faults import on_fault
from workers.turns import BotTurn, bot_move, next_step

OUTAGE_PAUSE = 1_000
BROKEN_PAUSE = 300_000


def attend(services: Services, id: str, line: str) -> None:
    games = Games(services)
    with _guarded(services, id):
        try:
            table = games.table(id)
        except Refused:
            services.due.forget(id)
            return
        if line == TURNS and schedule.line_for(table) != line and schedule.needs_worker_now(table):
            games.call_worker(table)
        else:
            _attend(services, games, table)


def _attend(services: Services, games: Games, loaded: Table) -> None:
    table, end = loaded, time.monotonic() + schedule.SLICE / 1_000
    while step := next_step(services, table, clock.now()):
        if isinstance(step, BotTurn):
            if step.level in bots.REMEMBERING and not search.is_ready():
                later.after(later.SEARCH_PAUSE, partial(games.call_worker, table))
                return
            if _is_paced(table):
                _choose_and_hold(services, games, table, step)
                return
            step = bot_move(services, table, step, 0 if table.deserted else 1)
        if not (moved := _execute(games, table, step)):
            return
        table = moved
        if schedule.needs_worker_now(table) and (_is_paced(table) or time.monotonic() > end):
            games.call_worker(table)
            return
    if not retention.delete_if_expired(services, table) and table is loaded:
        due, now = schedule.due_at(table, services.retention.current()), clock.now()
        services.whole_games.file(table, due and (due if due > now else now + OUTAGE_PAUSE))


def _is_paced(table: Table) -> bool:
    return bool(table.people or schedule.bot_milliseconds(table))


def _choose_and_hold(services: Services, games: Games, table: Table, turn: BotTurn) -> None:
    began, waited = time.monotonic(), max(0, clock.now() - turn.since)
    effort = pace.effort(waited) if table.attended or not table.people else 0
    act = bot_move(services, table, turn, effort)
    least = 0 if turn.timed_out else schedule.bot_milliseconds(table)
    seconds = max(pace.hold(turn.level, began), began + (least - waited) / 1_000 - time.monotonic())

    def store() -> None:
        with _guarded(services, table.id):
            if moved := _execute(games, table, act):
                games.call_worker(moved)
                late = moved.at - turn.since - max(least, LEVELS[turn.level].milliseconds)
                services.metrics.observe(f"bot_lateness_seconds {turn.level}", max(0, late) / 1_000)
                if effort < 1 and turn.level in bots.REMEMBERING:
                    services.metrics.count(f"bot_hurried {turn.level}")

    later.after(seconds, store)


def _execute(games: Games, table: Table, command: Command) -> Table | None:
    """Run a command only on the table that it was chosen for. Whoever moved that table has called a worker."""

    def unless_moved(current: Table) -> Command:
        if current.version != table.version:
            raise _Overtaken("stale_version", "usual-stale-version")
        return command

    with suppress(_Overtaken):
        return games.execute(table.id, unless_moved).table
    return None


class _Overtaken(Refused):
    pass


def _guarded(services: Services, id: str) -> AbstractContextManager[None]:
    return on_fault(lambda: services.due.put_off(id, clock.now() + BROKEN_PAUSE), game=id)
