"""Attending a table: bots' moves, the clock, the next deal, and its end."""

import time
from contextlib import AbstractContextManager
from functools import partial

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Refused
from cardshed.domain.table.commands import Act, Command
from cardshed.domain.table.decide import decide
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import expiry, work
from cardshed.service.games.commands import Games
from cardshed.service.games.levels import LEVELS
from cardshed.service.games.store.appends import Steps
from cardshed.service.games.store.streams import Head
from cardshed.service.schedule.jobs import TURNS
from cardshed.service.wiring import Services
from cardshed.workers import bots
from cardshed.workers.bots import search
from cardshed.workers.jobs import later, pace
from cardshed.workers.jobs.faults import on_fault
from cardshed.workers.jobs.turns import BotTurn, agenda_of, bot_move, next_step

OUTAGE_PAUSE = 1_000
BROKEN_PAUSE = 300_000


def attend(services: Services, id: str, line: str) -> None:
    games = Games(services)
    with _guarded(services, id):
        try:
            head = services.streams.head(id)
        except Refused:
            services.due.forget(id)
            return
        table = head.table
        if line == TURNS and work.line_for(table) != line and work.needs_worker_now(table):
            games.call_worker(table)
        elif not (step := next_step(services, table, clock.now())):
            _put_back(services, table)
        elif isinstance(step, BotTurn) and step.level in bots.REMEMBERING and not search.is_ready():
            later.after(later.SEARCH_PAUSE, partial(games.call_worker, table))
        elif isinstance(step, BotTurn) and _is_paced(table):
            _choose_and_hold(services, games, head, step)
        else:
            _play_on(services, games, head, step)


def _play_on(services: Services, games: Games, head: Head, step: Command | BotTurn | None) -> None:
    """Do all that needs no waiting, for a slice of time, and store it in one append."""
    table, end, moves = head.table, time.monotonic() + work.SLICE / 1_000, 0
    steps: list[tuple[Entry, Table]] = []
    while step:
        if not isinstance(step, BotTurn):
            command, entry = step, decide(table, step, games.moment_at(table))
        elif steps and (step.level in bots.REMEMBERING or _is_paced(table)):
            break  # a bot's memory is read from the store, and a paced move is held by itself
        else:
            command, entry = bot_move(services, table, step, 0 if table.deserted else 1)
        table, moves = evolve(table, entry), moves + isinstance(command, Act)
        steps.append((entry, table))
        step = next_step(services, table, clock.now()) if time.monotonic() < end else None
    _store(games, head, steps, moves)


def _put_back(services: Services, table: Table) -> None:
    if not expiry.delete_if_expired(services, table):
        due, now = work.first_due(agenda_of(services, table)), clock.now()
        services.whole_games.file(table, due and (due if due > now else now + OUTAGE_PAUSE))


def _is_paced(table: Table) -> bool:
    return bool(table.people or table.bot_milliseconds)


def _choose_and_hold(services: Services, games: Games, head: Head, turn: BotTurn) -> None:
    table, began, now = head.table, time.monotonic(), clock.now()
    effort = pace.effort(max(0, now - max(table.at, turn.due))) if table.attended or not table.people else 0
    act, _ = bot_move(services, table, turn, effort)
    until_due = min(turn.due - now, table.bot_milliseconds)  # no longer, if the system clock has stepped back
    seconds = max(pace.hold(turn.level, began), began + until_due / 1_000 - time.monotonic())

    def store() -> None:
        with _guarded(services, table.id):
            if entry := _store_held(services, games, head, act):
                late = entry.at - max(turn.due, table.at + LEVELS[turn.level].milliseconds)
                services.metrics.observe(f"bot_lateness_seconds {turn.level}", max(0, late) / 1_000)
                if effort < 1 and turn.level in bots.REMEMBERING:
                    services.metrics.count(f"bot_hurried {turn.level}")

    later.after(seconds, store)


def _store_held(services: Services, games: Games, head: Head, act: Act) -> Entry | None:
    """A move stands while others only come and go, or they could keep a slow bot from ever making it."""
    chosen_at = _position(head.table, act.seat)
    while _position(head.table, act.seat) == chosen_at:
        entry = decide(head.table, act, games.moment_at(head.table))
        if _store(games, head, [(entry, evolve(head.table, entry))], moves=1):
            return entry
        head = services.streams.head(head.table.id)
    return None


def _position(table: Table, seat: int) -> tuple[object, ...]:
    return table.status, table.number, table.round, table.wait_began, table.seats[seat].player


def _store(games: Games, head: Head, steps: Steps, moves: int) -> bool:
    """False if the table has moved meanwhile. Whoever moved it has then called a worker."""
    if stored := games.store(head, steps):
        games.count_moves(stored.table, moves)
        games.call_worker(stored.table)
    return bool(stored)


def _guarded(services: Services, id: str) -> AbstractContextManager[None]:
    return on_fault(lambda: services.due.put_off(id, clock.now() + BROKEN_PAUSE), game=id)
