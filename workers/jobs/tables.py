"""Attending a table: bots' moves, the clock, the next deal, and its end."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from cardshed.domain.events import Entry
from cardshed.domain.refusals import Refused
from cardshed.domain.table.agenda import Need
from cardshed.domain.table.commands import Act, Command
from cardshed.domain.table.decide import decide
from cardshed.domain.table.evolve import evolve
from cardshed.domain.table.state import Table
from cardshed.service import clock
from cardshed.service.games import work
from cardshed.service.games.commands import Games
from cardshed.service.games.store import outbox
from cardshed.service.games.store.appends import Change, Steps
from cardshed.service.games.store.codec import Stored
from cardshed.service.games.store.streams import Head
from cardshed.service.levels import LEVELS
from cardshed.service.redis.wake_ups import GAME, WakeUp
from cardshed.service.schedule.jobs import Job, Kind
from cardshed.workers import bots
from cardshed.workers.bots import search
from cardshed.workers.jobs import later, pace
from cardshed.workers.jobs.faults import JobFailed, on_fault
from cardshed.workers.jobs.turns import BotTurn, Parts, agenda_of, bot_move, next_due, next_step

SEARCH_PAUSE = 500
"""How soon a job that needs the search looks again whether it is compiled."""
BROKEN_PAUSE = 300_000


def attend(parts: Parts, job: Job) -> None:
    games, id = parts.games, job.subject
    with _guarded(parts, id):
        try:
            head = games.streams.head(id, job.latest)
        except Refused:
            games.schedule.finish(job)
            return
        table = head.table
        if job.kind == Kind.TURNS and not table.attended and work.needs_worker_now(table):
            games.call_worker(table)
        elif job.kind == Kind.TURNS and parts.expiry.is_expired(table):  # deleting it needs the database
            games.schedule.queue.offer(Job(Kind.TABLES, id))
        elif not (step := next_step(parts, table, clock.now())):
            _put_back(parts, head)
        elif isinstance(step, BotTurn) and step.level in bots.REMEMBERING and not search.is_ready():
            games.schedule.put_off(job, clock.now() + SEARCH_PAUSE)
        elif isinstance(step, BotTurn) and _is_paced(table):
            _choose_and_hold(parts, head, step, job.latest)
        else:
            _play_on(parts, head, step)


def _play_on(parts: Parts, head: Head, step: Command | BotTurn | None) -> None:
    """Do all that needs no waiting, for a slice of time, and store it in one append."""
    table, end, moves = head.table, time.monotonic() + work.SLICE / 1_000, 0
    steps: list[tuple[Entry, Table]] = []
    while step:
        if not isinstance(step, BotTurn):
            command, entry = step, decide(table, step, parts.games.moment_at(table))
        elif steps and (step.level in bots.REMEMBERING or _is_paced(table)):
            break  # a bot's memory is read from the store, and a paced move is held by itself
        else:
            command, entry = bot_move(parts, table, step, 0 if table.deserted else 1)
        table, moves = evolve(table, entry), moves + isinstance(command, Act)
        steps.append((entry, table))
        step = next_step(parts, table, clock.now()) if time.monotonic() < end else None
    _store(parts.games, head, steps, moves)


def _put_back(parts: Parts, head: Head) -> None:
    table, now = head.table, clock.now()
    if parts.expiry.delete_if_expired(table):
        return
    items = agenda_of(parts, table)
    later_items = [item for item in items if item.need is not Need.REMINDER or item.at > now]
    # During an outage an overdue table comes here every second, and nobody could act on a reminder.
    if later_items == items or not parts.heartbeat.last_outage(now):
        parts.whole_games.file(table, next_due(parts, table, items, now))
    else:
        _remind(parts.games, head, next_due(parts, table, later_items, now))


def _remind(games: Games, head: Head, due: int | None) -> None:
    """It may be done many times in one wait, and the feed takes only the first."""
    table = head.table
    wake_up = WakeUp(GAME, table.id, table.version).for_all
    news = [outbox.reminder_for(table)]
    games.appends.write(Change(table.id, head.end, due, wake_up, news=news))


def _is_paced(table: Table) -> bool:
    return bool(table.people or table.bot_milliseconds)


def _choose_and_hold(parts: Parts, head: Head, turn: BotTurn, latest: Sequence[Stored]) -> None:
    table, began, now = head.table, time.monotonic(), clock.now()
    effort = pace.effort(max(0, now - max(table.at, turn.due))) if table.attended or not table.people else 0
    act, _ = bot_move(parts, table, turn, effort, latest)
    until_due = min(turn.due - now, table.bot_milliseconds)  # no longer, if the system clock has stepped back
    seconds = max(pace.hold(turn.level, began), began + until_due / 1_000 - time.monotonic())

    def store() -> None:
        with _guarded(parts, table.id):
            if entry := _store_held(parts, head, act):
                late = entry.at - max(turn.due, table.at + LEVELS[turn.level])
                parts.games.metrics.observe(f"bot_lateness_seconds {turn.level}", max(0, late) / 1_000)
                if effort < 1 and turn.level in bots.REMEMBERING:
                    parts.games.metrics.count(f"bot_hurried {turn.level}")

    later.after(seconds, store)


def _store_held(parts: Parts, head: Head, act: Act) -> Entry | None:
    """A move stands while others only come and go, or they could keep a slow bot from ever making it."""
    chosen_at = _position(head.table, act.seat)
    while _position(head.table, act.seat) == chosen_at:
        entry = decide(head.table, act, parts.games.moment_at(head.table))
        if _store(parts.games, head, [(entry, evolve(head.table, entry))], moves=1):
            return entry
        head = parts.games.streams.head(head.table.id)
    return None


def _position(table: Table, seat: int) -> tuple[object, ...]:
    return table.status, table.number, table.round, table.wait_began, table.seats[seat].player


def _store(games: Games, head: Head, steps: Steps, moves: int) -> bool:
    """False if the table has moved meanwhile. Whoever moved it has then called a worker."""
    if stored := games.store(head, steps):
        games.count_moves(stored.table, moves)
    return bool(stored)


@contextmanager
def _guarded(parts: Parts, id: str) -> Iterator[None]:
    """One table's fault must not end the batch."""
    job = Job(Kind.TURNS, id)
    with (
        suppress(JobFailed),
        on_fault(lambda: parts.games.schedule.put_off(job, clock.now() + BROKEN_PAUSE), game=id),
    ):
        yield
