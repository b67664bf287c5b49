"""The RQ job: a few seconds of taking tasks from the lines."""

import time
from contextlib import suppress
from functools import cache
from threading import Event

from rq.utils import import_attribute

from cardshed.service import clock
from cardshed.service.redis.connection import UNAVAILABLE
from cardshed.service.redis.heartbeat import BEAT_SECONDS, WORKERS
from cardshed.service.schedule.jobs import PLAYER
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.workers.jobs.faults import on_fault

SECONDS = 10
stopping = Event()
_function_named = cache(import_attribute)


@cache
def process_services() -> Services:
    return Services(Settings.from_environment())


def work(role: str) -> None:
    services = process_services()
    end, next_beat = time.monotonic() + SECONDS, 0.0
    with suppress(*UNAVAILABLE):  # RQ notices for itself, and waits for Redis
        while not stopping.is_set() and time.monotonic() < end:
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + BEAT_SECONDS
                _beat(services, role)
            do_next(services, role, BEAT_SECONDS / 2)


def do_next(services: Services, role: str, patience: float) -> None:
    """Do a task, if one comes within some seconds."""
    if task := services.jobs.take(role, patience):
        with on_fault(task=task.function):
            _function_named(task.function)(services, *task.arguments)


def _beat(services: Services, role: str) -> None:
    # From inside the job, so that a heartbeat proves that jobs get done.
    if role == PLAYER:
        services.heartbeat.beat(WORKERS, clock.now())
    services.metrics.flush()
    services.budgets.flush()
