"""From the fair queue to RQ, and the functions that RQ calls.

RQ spends about 65 Redis commands on a job, far more than a bot's turn costs. So tables are attended in a batch, which
is one RQ job of a few seconds. When a batch comes to any other job, it hands that to RQ and ends.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from threading import Event
from typing import TYPE_CHECKING

from cardshed.service import clock
from cardshed.service.outages import UNAVAILABLE
from cardshed.service.redis.heartbeat import BEAT_SECONDS, WORKERS
from cardshed.service.schedule.fair_queue import JOB_WORKER, TURN_WORKER
from cardshed.service.schedule.jobs import Job, Kind, rq_queue
from cardshed.service.settings import Settings
from cardshed.service.wiring import Services
from cardshed.workers.jobs import analyses, expiry, tables, turns
from cardshed.workers.jobs.faults import on_fault

if TYPE_CHECKING:
    from cardshed.workers.jobs.webhooks import Sender

WEBHOOK_WORKER = "webhook-worker"
"""A role of its own, so that a slow receiver delays only webhooks."""
KINDS = {
    TURN_WORKER: (Kind.TURNS,),
    JOB_WORKER: (
        Kind.TOURNAMENTS,
        Kind.HINTS,
        Kind.REVIEWS,
        Kind.DELETIONS,
        Kind.ARCHIVING,
        Kind.EXPIRY,
        Kind.TABLES,
    ),
    WEBHOOK_WORKER: (Kind.WEBHOOKS,),
}
"""The RQ queues of each role, in order. Its batch is in the last."""
BATCH_SECONDS = 10
_TIMEOUT_SECONDS, _SHOWN_SECONDS = 300, 60
stopping = Event()


@cache
def process_services() -> Services:
    return Services(Settings.from_environment())


def call_batch(services: Services, role: str) -> None:
    """See to it that a batch waits for the next worker of this role that is free."""
    _enqueue_one(services, KINDS[role][-1], batch, role)


def call_webhooks(services: Services) -> None:
    if services.settings.webhook and services.feed.webhooks.is_any_due(clock.now()):
        _enqueue_one(services, Kind.WEBHOOKS, run, Kind.WEBHOOKS, "")


def batch(role: str) -> None:
    services = process_services()
    end, next_beat = time.monotonic() + BATCH_SECONDS, 0.0
    with suppress(*UNAVAILABLE):  # RQ notices for itself, and waits for Redis
        call_batch(services, role)
        while not stopping.is_set() and time.monotonic() < end:
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + BEAT_SECONDS
                if role == TURN_WORKER:  # from inside the job, so that a heartbeat proves that jobs get done
                    services.heartbeat.beat(WORKERS, clock.now())
                _flush(services)
            if job := services.schedule.queue.take(role, BEAT_SECONDS / 2):
                if job.kind not in (Kind.TURNS, Kind.TABLES):
                    _enqueue(services, job.kind, run, job.kind, job.subject, *job.progress)
                    return
                attend(services, job)


def attend(services: Services, job: Job) -> None:
    tables.attend(
        turns.Parts(
            services.games, services.whole_games, services.expiry, services.heartbeat, services.matchmaker
        ),
        job,
    )


def run(kind: str, subject: str, *progress: str | bool) -> None:
    services = process_services()
    with on_fault(job=kind):
        _HANDLERS[Kind(kind)](services, Job(Kind(kind), subject, progress))
        _flush(services)


def _enqueue_one(services: Services, kind: Kind, function: Callable[..., None], *arguments: object) -> None:
    if not rq_queue(services.schedule.queue.redis, kind).count:
        _enqueue(services, kind, function, *arguments)


def _enqueue(services: Services, kind: Kind, function: Callable[..., None], *arguments: object) -> None:
    kept = 0 if function is batch else _SHOWN_SECONDS
    rq_queue(services.schedule.queue.redis, kind).enqueue_call(
        function,
        arguments,
        timeout=_TIMEOUT_SECONDS,
        result_ttl=kept,
        failure_ttl=_SHOWN_SECONDS,
        description=kind,
    )


def _flush(services: Services) -> None:
    services.metrics.flush()
    services.budgets.flush()


@cache
def _sender(services: Services) -> "Sender":
    from cardshed.workers.jobs.webhooks import Sender  # only a server with a webhook pays for loading httpx

    return Sender(services.feed, services.metrics)


_HANDLERS: dict[Kind, Callable[[Services, Job], object]] = {
    Kind.TOURNAMENTS: lambda services, job: services.director.attend(job.subject),
    Kind.HINTS: lambda services, job: analyses.work_on(services.analyses, job),
    Kind.REVIEWS: lambda services, job: analyses.work_on(services.analyses, job),
    Kind.ARCHIVING: lambda services, job: services.archiver.archive(job.subject.split()),
    Kind.EXPIRY: lambda services, job: expiry.delete_some(services.expiry, services.schedule.queue, job),
    Kind.DELETIONS: lambda services, job: services.deletion.carry_on(job.subject, *job.progress),
    Kind.WEBHOOKS: lambda services, _: _sender(services).send_for(BATCH_SECONDS),
}
