"""Queueing whatever is overdue: clocks, idle tables, and turns whose job was lost."""

import logging
import time

from service import clock, schedule
from service.logs import log
from service.schemas.requests import LONGEST_TURN
from service.services import Services
from service.store import heartbeat

SWEEP_SECONDS = 0.25


def sweep(services: Services, now: int) -> None:
    _enqueue(services, services.due.claim(now, now + schedule.GRACE))


def keep_sweeping(services: Services) -> None:
    next_beat, up_since = 0.0, 0
    while True:
        try:
            if time.monotonic() >= next_beat:
                up_since = _beat(services, up_since)
                next_beat = time.monotonic() + heartbeat.BEAT_SECONDS
            sweep(services, clock.now())
        except Exception as error:
            log(logging.WARNING, "a sweep failed", cause=type(error).__name__)
            time.sleep(1)
        time.sleep(SWEEP_SECONDS)


def _beat(services: Services, known: int) -> int:
    now = clock.now()
    services.heartbeat.beat(heartbeat.WORKERS, now)
    services.metrics.flush()
    up_since = services.heartbeat.up_since(now) or known
    if up_since != known:  # an outage has ended, so every clock that may be running starts afresh
        _enqueue(services, list(services.due.before(up_since + LONGEST_TURN * 1_000)))
    return up_since


def _enqueue(services: Services, ids: list[str]) -> None:
    waiting = services.jobs.games_waiting() if ids else set()
    for id in ids:
        if id not in waiting:
            services.jobs.attend(id)
